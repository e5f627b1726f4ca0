/**
 * The dotted path of the first number that `JSON.parse` may have changed: one past 2^53 - 1, where whole numbers get
 * rounded, or one that is not finite. The path is empty if `value` is itself such a number.
 */
export function findInexactNumber(value: unknown): string | undefined {
  return findPath(value)?.join('.')
}

function findPath(value: unknown): string[] | undefined {
  if (typeof value === 'number') return Math.abs(value) <= Number.MAX_SAFE_INTEGER ? undefined : []
  if (typeof value !== 'object' || value === null) return undefined
  for (const [key, item] of Object.entries(value)) {
    const path = findPath(item)
    if (path) return [key, ...path]
  }
  return undefined
}
