export function parseAmount(text) {
  if (!/^\d+(\.\d{1,2})?$/.test(text)) throw new RangeError(`${text} is not an amount`)
  return Number(text)
}
