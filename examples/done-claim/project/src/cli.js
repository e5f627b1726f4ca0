import { withTax } from './tax.js'

try {
  console.log(withTax(process.argv[2], process.argv[3]).toFixed(2))
} catch (error) {
  console.error(error.message)
  process.exitCode = 2
}
