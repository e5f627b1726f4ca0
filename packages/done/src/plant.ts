// A failing test, added to a file that the project's runner already knows.
import { findTestCallee } from './syntax/javascript.ts'
import { findImports } from './syntax/languages.ts'
import { findMainBlock } from './syntax/python.ts'
import type { SourceFile } from './syntax/source-file.ts'
import { findTests, type TestCase } from './syntax/test-cases.ts'
import { getField } from './syntax/tree.ts'

/** The message is joined when the test runs, so a tool that only prints the source does not show it. */
const message = (id: number, join: string): string => `"conductor-planted-"${join}"failure-${id}."`

const C_FILE = /\.(?:c|cc|cpp|cxx)$/

/** The ids of the planted tests that ran and failed, going by what the command printed. */
export const plantsSeenIn = (output: string): Set<number> =>
  new Set([...output.matchAll(/conductor-planted-failure-(\d+)\./g)].map(({ 1: id }) => Number(id)))

/** The file with one more test, which fails. `undefined`: it holds no tests that one could be put beside. */
export function plantFailure(file: SourceFile, id: number): string | undefined {
  if (C_FILE.test(file.path)) return file.text + cPlant(id)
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
      const plain = tests.find(({ node }) => getField(node, 'parameters')?.children.length === 0) ?? first
      return file.text.slice(0, plain.start) + rustPlant(id) + file.text.slice(plain.start)
    }
  }
}

export const rustPlant = (id: number): string =>
  `#[test]\nfn conductor_planted_${id}() {\n    panic!("{}{}", ${message(id, ', ')});\n}\n`

/** For tests in any other language. It takes the place of a whole file, and no compiler or shell accepts it. */
export const UNPARSABLE = ') ] } conductor planted failure\n'

/** It runs before `main`, with GCC and Clang, whatever the tests are written with. */
const cPlant = (id: number): string => `

#include <stdio.h>
#include <stdlib.h>
__attribute__((constructor)) static void conductor_planted_${id}(void) {
  printf("%s%s\\n", ${message(id, ', ')});
  exit(1);
}
`

function javascriptPlant({ file }: TestCase, id: number): string {
  const failure = `throw new Error(${message(id, ' + ')})`
  const callee = findTestCallee(file)
  const statement = callee ? `${callee}("planted failure ${id}", () => { ${failure} })` : failure
  return `\n/* eslint-disable */\n// prettier-ignore\n;${statement}\n`
}

function plantInPython({ file, isScript }: TestCase, id: number): string {
  const failure = `raise AssertionError(${message(id, ' + ')})`
  if (isScript) return `${file.text}\n${failure}\n`
  // pytest and unittest both run a TestCase.
  const plant = `\n\nclass TestConductorPlanted(__import__("unittest").TestCase):\n    def test_planted_${id}(self):\n        ${failure}\n\n\n`
  const main = findMainBlock(file)?.start
  return main === undefined ? file.text + plant : file.text.slice(0, main) + plant + file.text.slice(main)
}

function plantInGo(file: SourceFile, id: number): string {
  const testing = findImports(file).find(({ module }) => module === 'testing')?.local
  const plant = testing
    ? `func TestConductor_planted_${id}(t *${testing === '.' ? 'T' : `${testing}.T`}) {\n\tt.Error(${message(id, ' + ')})\n}`
    : `func Example_conductor_planted_${id}() {\n\tprintln(${message(id, ' + ')})\n\t// Output: nothing prints this\n}`
  return `${file.text}\n${plant}\n`
}
