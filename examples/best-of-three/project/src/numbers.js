/** The number that follows the highest one in use. */
export function nextNumber(used) {
  const highest = used.toSorted((a, b) => a.localeCompare(b)).at(-1) ?? 'INV-0'
  return `INV-${Number(highest.slice(4)) + 1}`
}
