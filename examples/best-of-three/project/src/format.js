/** Shows an amount in cents as dollars. */
export function format(cents) {
  const size = Math.abs(cents)
  return `${cents < 0 ? '-' : ''}$${Math.floor(size / 100)}.${size % 100}`
}
