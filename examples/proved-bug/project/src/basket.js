/** The cheapest item, which is free in a "3 for 2" offer. Prices are in cents. */
export function cheapest(prices) {
  return prices.toSorted()[0]
}

export function total(prices) {
  const sum = prices.reduce((subtotal, price) => subtotal + price, 0)
  return prices.length >= 3 ? sum - cheapest(prices) : sum
}
