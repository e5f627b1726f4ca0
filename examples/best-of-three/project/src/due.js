/** An invoice falls due a month after it is issued. Dates are YYYY-MM-DD. */
export function due(issued) {
  const date = new Date(issued)
  date.setUTCMonth(date.getUTCMonth() + 1)
  return date.toISOString().slice(0, 10)
}
