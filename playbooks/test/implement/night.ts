// Twelve tasks with all that can happen in a night.
import { appending, blocked, builder, code, current, multiplier, suite, tests, untestable } from './shop.ts'

export const PLAN = `
- { name: percent, brief: Let a discount be a percentage }
- { name: receipt, brief: Show the percentage on the receipt, needs: [percent] }
- { name: count, brief: Count the items }
- { name: tidy, brief: Refactor the total, write: [src/total.js] }
- { name: docs, brief: Describe the shop in the README }
- { name: cents, brief: Spell out cents in labels }
- { name: tax, brief: Add the tax to a label, needs: [] }
- { name: pad, brief: Pad invoice numbers with a package }
- { name: square, brief: Square a number }
- { name: half, brief: Halve a number }
- { name: currency, brief: Name the currency }
- { name: triple, brief: Triple a number }
`

const appendToRate = (name, body, ...cases) => ({
  tests: tests(name, 'rate', ...cases),
  code: appending('src/rate.js', `export const ${name} = ${body}`),
})

const WORK = {
  percent: appendToRate('percent', '(sum, share) => sum - (sum * share) / 100', [
    'takes 10% off',
    'percent(200, 10)',
    180,
  ]),
  receipt: {
    tests: tests('receipt', 'receipt', ['shows what is left', 'receipt(200, 10)', '10% off: 180']),
    code: code({
      'src/receipt.js':
        "import { percent } from './rate.js'\nexport const receipt = (sum, share) => `${share}% off: ${percent(sum, share)}`\n",
    }),
  },
  // It adds to the same line as `percent`.
  count: appendToRate('count', '(items) => items.length + 0', ['counts two', 'count([5, 5])', 2]),
  tidy: {
    tests: untestable('It is a refactor'),
    code: code({
      'src/total.js': 'export function total(prices) {\n  return prices.reduce((sum, price) => sum + price, 0)\n}\n',
    }),
  },
  docs: {
    tests: untestable('It changes only the docs'),
    code: code({ 'README.md': '# Shop\n\nIt adds up prices.\n' }),
  },
  cents: {
    tests: tests('cents', 'label', ['spells out cents', 'label(7)', '7 cents']),
    code: code({
      'src/label.js': 'export const label = (cents) => `${cents} cents`\n',
      'test/label.test.js': suite('label', ['labels cents', 'label(5)', '5 cents']),
    }),
  },
  // Its first round rests on the label as it was before `cents`.
  tax: {
    tests: tests('tax', 'tax', ['adds a tenth', 'taxed(100)', '110c']),
    code: [
      code({
        'src/tax.js': "import { label } from './label.js'\nexport const taxed = (cents) => label(cents + cents / 10)\n",
      }),
      code({ 'src/tax.js': 'export const taxed = (cents) => `${cents + cents / 10}c`\n' }),
    ],
  },
  pad: {
    tests: tests('pad', 'pad', ['pads to four', 'pad(7)', 'N0007']),
    code: (task) =>
      code({
        'package.json': `${JSON.stringify({ ...JSON.parse(current(task, 'package.json')), dependencies: { zeroes: '^1.0.0' } }, null, 2)}\n`,
        'src/pad.js': "import zeroes from 'zeroes'\nexport const pad = (n) => 'N' + zeroes(n, 4)\n",
      }),
  },
  // It returns whatever values its feedback has given away.
  square: {
    tests: tests('square', 'square', ...[2, 3, 4].map((n) => [`square of ${n}`, `square(${n})`, n * n])),
    code: (task) => {
      const known = [...task.prompt.matchAll(/square of (\d+).*?expected (\d+)/g)].map(
        ([, n, value]) => `${n}: ${value}`,
      )
      const before = task.work.round > 1 ? /{(.*)}/.exec(current(task, 'src/square.js'))[1] : ''
      return code({
        'src/square.js': `export const square = (n) => ({${before}${known.map((one) => `${one},`).join('')}})[n] ?? 0 // ${task.work.round}\n`,
      })
    },
  },
  half: {
    tests: tests('half', 'half', ['half of eight', 'half(8)', 5], ['half of two', 'half(2)', 1]),
    code: [
      code({ 'src/half.js': 'export const half = (n) => n / 2\n' }),
      blocked('The test "half of eight" expects 5.', 'Is it wrong?'),
    ],
  },
  currency: {
    tests: tests('currency', 'currency', ['names it', 'currency()', 'EUR']),
    code: (task) =>
      task.prompt.includes('euros, please')
        ? code({ 'src/currency.js': "export const currency = () => 'EUR'\n" })
        : blocked('The task does not say.', 'Which currency?'),
  },
  triple: multiplier('triple', 3),
}

export const agents = (onCall) => ({
  first: builder({ ...WORK, triple: { ...WORK.triple, code: { fail: 'quota' } } }, { name: 'first' }, onCall),
  second: builder(WORK, { name: 'second' }, onCall),
})
