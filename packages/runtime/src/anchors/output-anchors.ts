import type { Anchor, JsonSchema } from '@conductor/contract'
import { ANCHOR_MARK } from '@conductor/contract/internal'

type Node = Readonly<Record<string, unknown>>
const isNode = (value: unknown): value is Node => typeof value === 'object' && value !== null

/** Finds the objects in a value that stand where its schema has `evidence.anchor()`, under any branch of a union. */
export function anchorsIn(value: unknown, root: JsonSchema): { at: string; anchor: Anchor }[] {
  const found: { at: string; anchor: Anchor }[] = []
  const visit = (item: unknown, schemas: readonly unknown[], at: string): void => {
    if (!isNode(item)) return
    const branches = expand(schemas, root)
    if (branches.length === 0) return
    if (typeof item.quote === 'string' && typeof item.path === 'string' && branches.some(isAnchor))
      found.push({ at, anchor: item as unknown as Anchor })
    for (const [key, child] of Object.entries(item)) {
      const inner = branches.flatMap((schema) =>
        Array.isArray(item) ? forItem(schema, Number(key)) : forField(schema, key),
      )
      visit(child, inner, `${at}.${key}`)
    }
  }
  visit(value, [root], 'output')
  return found
}

const isAnchor = ({ properties }: Node): boolean =>
  isNode(properties) && isNode(properties.quote) && properties.quote.$comment === ANCHOR_MARK

/** Follows references and unions until only plain schemas are left. */
function expand(schemas: readonly unknown[], root: JsonSchema): Node[] {
  const seen = new Set(schemas.filter(isNode))
  for (const { $ref, anyOf, oneOf, allOf } of seen) {
    const target = typeof $ref === 'string' ? resolve($ref, root) : undefined
    for (const next of [target, anyOf, oneOf, allOf].flat()) if (isNode(next)) seen.add(next)
  }
  return [...seen]
}

const resolve = (ref: string, root: JsonSchema): unknown =>
  ref
    .split('/')
    .slice(1)
    .reduce<unknown>(
      (node, key) => (isNode(node) ? node[key.replaceAll('~1', '/').replaceAll('~0', '~')] : undefined),
      root,
    )

function forItem({ items, prefixItems, additionalItems }: Node, index: number): unknown[] {
  const tuple: unknown = prefixItems ?? items
  if (!Array.isArray(tuple)) return [items]
  return [tuple[index] ?? (prefixItems ? items : additionalItems)]
}

function forField({ properties, patternProperties, additionalProperties }: Node, key: string): unknown[] {
  if (isNode(properties) && Object.hasOwn(properties, key)) return [properties[key]]
  return [additionalProperties, ...Object.values(isNode(patternProperties) ? patternProperties : {})]
}
