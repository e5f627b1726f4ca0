// zod skips, without a word, some keywords of a JSON Schema. A rule that is skipped would be a false pass.
import { messageOf, msg, type Text } from './text/index.ts'
import { z } from 'zod'
import type { WordedProblem } from './problems.ts'
import type { JsonSchema } from './types/answer.ts'

const words = (list: string): string[] => list.split(' ')

const ANNOTATIONS = words('$schema $id $comment id title description default examples deprecated readOnly writeOnly')
const CONTENT = words('format contentEncoding contentMediaType')
const UNTYPED = words('type enum const $ref $defs definitions anyOf oneOf allOf not nullable')
const KEYWORDS_OF: Readonly<Record<string, readonly string[]>> = {
  string: words('minLength maxLength pattern'),
  number: words('minimum maximum exclusiveMinimum exclusiveMaximum multipleOf'),
  array: words('items prefixItems additionalItems minItems maxItems uniqueItems contains minContains maxContains'),
  object: words('properties required additionalProperties patternProperties propertyNames minProperties maxProperties'),
}
const NUMERIC = /^(?:min|max|exclusive|multipleOf)/
const NAMED_SCHEMAS = words('properties patternProperties $defs definitions')
const SCHEMAS = words('items prefixItems additionalItems contains additionalProperties propertyNames anyOf oneOf allOf')

const isObject = (value: unknown): value is JsonSchema =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

/** The zod schema that enforces `schema`. Adds a problem for each part that it would not enforce. */
export function fromJsonSchema(schema: JsonSchema, problems: WordedProblem[]): z.ZodType | undefined {
  const known = problems.length
  try {
    inspect(schema, 'deliver.output', problems)
    if (problems.length > known) return undefined
    return z.fromJSONSchema(schema, { defaultTarget: '$defs' in schema ? 'draft-2020-12' : 'draft-7' })
  } catch (error) {
    problems.push({
      path: 'deliver.output',
      message: msg`cannot be enforced (${messageOf(error)})`,
      fix: msg`Use plain types, properties, items, enum and anyOf.`,
    })
    return undefined
  }
}

function inspect(schema: unknown, path: string, problems: WordedProblem[]): void {
  if (typeof schema === 'boolean') return
  if (!isObject(schema))
    return void problems.push({
      path,
      message: msg`is not a JSON Schema`,
      fix: msg`Give one such as { "type": "string" }.`,
    })
  for (const [keyword, value] of Object.entries(schema)) {
    const at = `${path}.${keyword}`
    const fix = fixFor(schema, keyword, value)
    if (fix) problems.push({ path: at, message: msg`would not be enforced`, fix })
    else if (NAMED_SCHEMAS.includes(keyword) && isObject(value))
      for (const [name, inner] of Object.entries(value)) inspect(inner, `${at}.${name}`, problems)
    else if (SCHEMAS.includes(keyword) && Array.isArray(value))
      for (const [index, inner] of value.entries()) inspect(inner, `${at}[${index}]`, problems)
    else if (keyword === 'propertyNames' && isObject(value)) inspect({ type: 'string', ...value }, at, problems)
    else if (SCHEMAS.includes(keyword)) inspect(value, at, problems)
  }
}

/** What to change so that the keyword is enforced. Undefined if it is, or if it only describes. */
function fixFor(schema: JsonSchema, keyword: string, value: unknown): Text | undefined {
  if ([...ANNOTATIONS, ...CONTENT, ...UNTYPED].includes(keyword) || keyword.startsWith('x-')) return undefined
  const type = Object.keys(KEYWORDS_OF).find((name) => KEYWORDS_OF[name]?.includes(keyword))
  if (!type) return msg`Correct its spelling, or use plain types, properties, items, enum and anyOf.`
  const overriding = ['enum', 'const', '$ref'].find((name) => name in schema)
  if (overriding) return msg`Remove it, or the "${overriding}" beside it.`
  if (![schema.type].flat().some((given) => (given === 'integer' ? 'number' : given) === type))
    return msg`Add "type": "${type}" beside it.`
  if (NUMERIC.test(keyword) && typeof value !== 'number') return msg`Give a number.`
  if (NAMED_SCHEMAS.includes(keyword) && !isObject(value)) return msg`Give an object of schemas.`
  if (/^m..Items$/.test(keyword) && !('items' in schema || 'prefixItems' in schema)) return msg`Add "items" beside it.`
  if (keyword === 'pattern' && /\\[pP]\{|\\u\{/.test(String(value))) return msg`Write it without \\p{…} and \\u{…}.`
  if (keyword !== 'required') return undefined
  if (!Array.isArray(value)) return msg`Give a list of property names.`
  const properties = isObject(schema.properties) ? schema.properties : {}
  const unlisted: unknown = value.find((name: string) => !Object.hasOwn(properties, name))
  if (unlisted !== undefined) return msg`Describe ${JSON.stringify(unlisted)} under "properties".`
  const defaulted: unknown = value.find((name: string) => isObject(properties[name]) && 'default' in properties[name])
  return defaulted === undefined
    ? undefined
    : msg`Remove the default of ${JSON.stringify(defaulted)}, or do not require it.`
}
