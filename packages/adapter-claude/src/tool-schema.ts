/** Keywords by what they hold: plain data, a schema or a list of them, or schemas by name. */
const DATA = /^(?:type|enum|const|required|description|\$ref|(?:min|max)(?:imum|Length|Items)|exclusiveM(?:in|ax)imum)$/
const SCHEMAS = /^(?:items|additionalItems|additionalProperties|propertyNames|anyOf|oneOf|allOf)$/
const NAMED = /^(?:properties|definitions|\$defs)$/

/**
 * Claude Code takes optional fields, unions and records as they are. But it exits on a dialect, keyword or pattern
 * that it cannot compile, so only the structure and the bounds are kept. Conductor checks the rest.
 */
export function toolSchema(node: unknown): unknown {
  if (typeof node !== 'object' || node === null) return node
  if (Array.isArray(node)) return node.map(toolSchema)
  const kept = Object.entries(node).flatMap(([key, value]: [string, unknown]): [string, unknown][] => {
    // Without the patterns, this would refuse the properties that they allow.
    if (key === 'additionalProperties' && 'patternProperties' in node) return []
    if (DATA.test(key)) return [[key, value]]
    if (SCHEMAS.test(key)) return [[key === 'oneOf' && !('anyOf' in node) ? 'anyOf' : key, toolSchema(value)]]
    if (!NAMED.test(key)) return []
    return [[key, Object.fromEntries(Object.entries(value ?? {}).map(([name, each]) => [name, toolSchema(each)]))]]
  })
  return Object.fromEntries(kept)
}
