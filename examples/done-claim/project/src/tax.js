import { parseAmount } from './amount.js'

export function withTax(net, percent) {
  return (parseAmount(net) * (100 + parseFloat(percent))) / 100
}
