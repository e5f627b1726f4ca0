// A program that reads one diff of tests, and prints how long that took and the longest wait of a timer meanwhile.
import { readDiff } from '@conductor/done/read-diff'

const [kind, lines] = process.argv.slice(2)

const writeTests = (lineCount: number, verb: string, argument: string): string =>
  Array.from({ length: lineCount / 5 }, (_, n) =>
    [
      `it('${verb} order ${n}', () => {`,
      `  const cart = makeCart(${n}${argument})`,
      `  expect(cart.total()).toBe(${n * 3})`,
      '  expect(cart.isOpen).toBe(true)',
      '})\n',
    ].join('\n'),
  ).join('')

async function read(lineCount: number): Promise<number> {
  const before = kind === 'added' ? '' : writeTests(lineCount, 'sums', '')
  const after = writeTests(lineCount, kind === 'edited' ? 'sums' : 'adds up', kind === 'renamed' ? '' : ', EUR')
  const began = performance.now()
  const { tests } = await readDiff([{ path: 'cart.test.js', change: 'modified', before, after }])
  if (tests.removed.length > 0) throw new Error(`${tests.removed.length} tests were not followed.`)
  return performance.now() - began
}

// Loading the parser is left out, since it would flatter the ratio.
await read(5)
let [last, stallMs] = [performance.now(), 0]
const tick = (): void => {
  stallMs = Math.max(stallMs, performance.now() - last)
  last = performance.now()
}
const timer = setInterval(tick, 1)
const ms = await read(Number(lines))
tick()
clearInterval(timer)
console.log(JSON.stringify({ ms, stallMs }))
