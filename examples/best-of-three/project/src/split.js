/** Splits an amount in cents into instalments. */
export function split(cents, parts) {
  return Array.from({ length: parts }, () => Math.floor(cents / parts))
}
