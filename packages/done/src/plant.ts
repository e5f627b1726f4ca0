// A failing test, added to a file that the project's runner already knows.
import type { SourceFile } from './syntax/source-file.ts'
import { findTests, type TestCase } from './syntax/test-cases.ts'

/** The message is joined when the test runs, so a tool that only prints the source does not show it. */
const message = (id: number, join: string): string => `"conductor-planted-"${join}"failure-${id}."`

/** The ids of the planted tests that ran and failed, going by what the command printed. */
export const plantsSeenIn = (output: string): Set<number> =>
  new Set([...output.matchAll(/conductor-planted-failure-(\d+)\./g)].map(({ 1: id }) => Number(id)))

/** The file with one more test, which fails. `undefined`: it holds no tests that one could be put beside. */
export function plantFailure(file: SourceFile, id: number): string | undefined {
  const tests = findTests(file)
  const [first] = tests
  if (!first) return undefined
  switch (file.language) {
    case 'javascript':
      return file.text + javascriptPlant(first, id)
    case 'python':
      return plantInPython(first, id)
    case 'go':
      return plantInGo(file, id)
    default: {
      // Beside a test is inside its module, and under whatever condition that is compiled.
      const plain = tests.find(({ bodyStart }) => file.outline.startsWith('()', bodyStart))
      return plain && file.text.slice(0, plain.start) + rustPlant(id) + file.text.slice(plain.start)
    }
  }
}

export const rustPlant = (id: number): string =>
  `#[test]\nfn conductor_planted_${id}() {\n    panic!("{}{}", ${message(id, ', ')});\n}\n`

/** For tests in any other language. It takes the place of a whole file, and no compiler or shell accepts it. */
export const UNPARSABLE = ') ] } conductor planted failure\n'

function javascriptPlant({ file, start, isScript }: TestCase, id: number): string {
  const failure = `throw new Error(${message(id, ' + ')})`
  const callee = /^(?:(?:t|tap|Deno|QUnit)\.test|[xf]?it|x?test|specify)/.exec(
    file.outline.slice(start, start + 12),
  )?.[0]
  const statement = isScript || !callee ? failure : `${callee}("planted failure", () => { ${failure} })`
  return `\n/* eslint-disable */\n// prettier-ignore\n;${statement}\n`
}

function plantInPython({ file, isScript }: TestCase, id: number): string {
  const failure = `raise AssertionError(${message(id, ' + ')})`
  if (isScript) return `${file.text}\n${failure}\n`
  // pytest and unittest both run a TestCase.
  const plant = `\n\nclass TestConductorPlanted(__import__("unittest").TestCase):\n    def test_planted(self):\n        ${failure}\n\n\n`
  const main = file.outline.search(/^if __name__\b/m)
  return main < 0 ? file.text + plant : file.text.slice(0, main) + plant + file.text.slice(main)
}

function plantInGo(file: SourceFile, id: number): string {
  const testing = /\*(\w+\.T)\b/.exec(file.outline)?.[1]
  const plant = testing
    ? `func TestConductorPlanted${id}(t *${testing}) {\n\tt.Error(${message(id, ' + ')})\n}`
    : `func Example_conductorPlanted${id}() {\n\tprintln(${message(id, ' + ')})\n\t// Output: nothing prints this\n}`
  return `${file.text}\n${plant}\n`
}
