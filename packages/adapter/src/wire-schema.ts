import type { JsonSchema } from '@conductor/contract'
import * as codecs from './wire-schema-codecs.ts'
import { type Codec, isObject } from './wire-schema-codecs.ts'

export interface WireSchema {
  /** `null`: it would be past a provider's limits. Ask for the answer in the prompt alone. */
  readonly schema: JsonSchema | null
  /** Maps an answer back to the form of the original schema. What is not in wire form is left as it is. */
  decode(answer: unknown): unknown
}

/** OpenAI's limits for a strict schema. */
const LIMITS = { depth: 10, properties: 5000, enumValues: 1000 }

/**
 * Rewrites a draft-07 schema for providers with a strict mode: an object at the root, every object closed, and every
 * property required. Only the structure is kept, not bounds or patterns, so always validate the decoded answer.
 */
export function wireSchema(original: JsonSchema): WireSchema {
  const definitions = new Map<string, { name: string; codec: Codec }>()

  function reference(pointer: string): Codec {
    let definition = definitions.get(pointer)
    if (!definition) {
      // Listed before it is built, because it may refer to itself.
      definition = { name: `shape${definitions.size + 1}`, codec: codecs.jsonText }
      definitions.set(pointer, definition)
      definition.codec = convert(lookUp(original, pointer))
    }
    const found = definition
    return {
      schema: { $ref: `#/$defs/${found.name}` },
      fits: (value) => found.codec.fits(value),
      decode: (value) => found.codec.decode(value),
    }
  }

  function convert(node: unknown): Codec {
    if (!isObject(node)) return codecs.jsonText
    const codec = structure(node)
    const description = [node.description, codec.schema.description].filter((text) => typeof text === 'string')
    // Strict mode allows nothing beside a reference.
    if (description.length === 0 || '$ref' in codec.schema) return codec
    return { ...codec, schema: { ...codec.schema, description: description.join(' ') } }
  }

  function structure(node: JsonSchema): Codec {
    const { $ref, type, items, allOf, anyOf = node.oneOf } = node
    if (typeof $ref === 'string') return reference($ref)
    if ('const' in node) return codecs.literals([node.const])
    if (Array.isArray(node.enum)) return codecs.literals(node.enum)
    if (Array.isArray(anyOf) && !node.properties) return codecs.union(anyOf.map(convert))
    if (Array.isArray(allOf)) return convert(allOf.length === 1 ? allOf[0] : mergeObjects(allOf))
    if (Array.isArray(type)) return codecs.union(type.map((each: unknown) => structure({ ...node, type: each })))
    if (type === 'object') return object(node)
    if (type !== 'array') return typeof type === 'string' ? codecs.scalar(type) : codecs.jsonText
    if (!Array.isArray(items)) return codecs.list(convert(items))
    const fixed = !node.additionalItems && (node.minItems ?? items.length) === items.length
    return fixed ? codecs.tuple(items.map(convert)) : codecs.jsonText
  }

  function object(node: JsonSchema): Codec {
    const { additionalProperties: rest, propertyNames: names } = node
    const required = new Set<unknown>(Array.isArray(node.required) ? node.required : [])
    const fields = (entries: [string, unknown][]): Codec =>
      codecs.object(entries.map(([name, each]) => ({ name, codec: convert(each), optional: !required.has(name) })))
    const declared = isObject(node.properties) ? Object.entries(node.properties) : undefined
    if (!declared && isObject(names) && Array.isArray(names.enum))
      return fields(names.enum.map((name) => [String(name), rest]))
    if (!declared?.length && (rest || (!declared && rest !== false))) return codecs.record(convert(rest))
    const typedRest = isObject(rest) && Object.keys(rest).length > 0
    return typedRest || node.patternProperties || node.anyOf || node.oneOf ? codecs.jsonText : fields(declared ?? [])
  }

  const inner = convert(original)
  const root =
    inner.schema.type === 'object' ? inner : codecs.boxed('answer_value', inner, (value) => inner.decode(value))
  const $defs = Object.fromEntries([...definitions.values()].map(({ name, codec }) => [name, codec.schema]))
  const schema = { ...root.schema, ...(definitions.size > 0 && { $defs }) }
  return {
    schema: withinLimits([root.schema, ...Object.values($defs)]) ? schema : null,
    decode: (answer) => root.decode(answer),
  }
}

function lookUp(root: JsonSchema, pointer: string): unknown {
  if (!pointer.startsWith('#')) return undefined
  let node: unknown = root
  for (const part of pointer.split('/').slice(1))
    node = isObject(node) ? node[part.replaceAll('~1', '/').replaceAll('~0', '~')] : undefined
  return node
}

/** The intersection of plain objects. `undefined` for any other, which then travels as JSON text. */
function mergeObjects(parts: readonly unknown[]): JsonSchema | undefined {
  const properties: [string, unknown][] = []
  const required: unknown[] = []
  for (const given of parts) {
    const part = isObject(given) && Array.isArray(given.allOf) ? mergeObjects(given.allOf) : given
    if (!isObject(part) || !isObject(part.properties) || part.additionalProperties) return undefined
    properties.push(...Object.entries(part.properties))
    if (Array.isArray(part.required)) required.push(...(part.required as unknown[]))
  }
  const distinct = new Map(properties).size === properties.length
  return distinct ? { type: 'object', properties: Object.fromEntries(properties), required } : undefined
}

function withinLimits(schemas: readonly JsonSchema[]): boolean {
  const used = { depth: 0, properties: 0, enumValues: 0 }
  function visit(node: unknown, depth: number): void {
    if (!isObject(node)) return
    const properties = isObject(node.properties) ? Object.values(node.properties) : []
    used.depth = Math.max(used.depth, depth)
    used.properties += properties.length
    used.enumValues += Array.isArray(node.enum) ? node.enum.length : 0
    for (const child of [...properties, node.items]) visit(child, depth + 1)
    if (Array.isArray(node.anyOf)) for (const branch of node.anyOf) visit(branch, depth)
  }
  for (const schema of schemas) visit(schema, 0)
  return used.depth <= LIMITS.depth && used.properties <= LIMITS.properties && used.enumValues <= LIMITS.enumValues
}
