import { hasTestName } from '../paths.ts'
import { findDefinitions, getSyntax } from './languages.ts'
import type { SourceFile } from './source-file.ts'
import { chooseTest, indexTests, type ResultName } from './test-index.ts'
import { contains, findLastStarting, remember } from './tree.ts'
import type { TestCase } from './types.ts'

export { findTestModule } from './rust.ts'
export type { TestCase } from './types.ts'

/** The tests of a file, in the order of its text. */
export const findTests = remember((file: SourceFile): TestCase[] => {
  const tests = getSyntax(file)?.findTests(file) ?? []
  if (tests.length > 0 || !file.tree || !isScript(file)) return tests
  const whole = { start: 0, nameAt: 0, bodyStart: 0, end: file.text.length, node: file.tree.root }
  return [{ file, name: file.path, title: [file.path], suites: [], ...whole, isScript: true }]
})

/** A file that exports is a helper of other tests. */
function isScript(file: SourceFile): boolean {
  if (!hasTestName(file.path)) return false
  if (file.language === 'python')
    return file.findNodes('assert_statement').some(({ parent }) => parent === file.tree?.root)
  return (
    file.language === 'javascript' &&
    file.findNodes('identifier').some((node) => file.read(node) === 'assert') &&
    !findDefinitions(file).some(({ kind }) => kind === 'export')
  )
}

const getIndex = remember((file: SourceFile) => indexTests(findTests(file)))

/**
 * The test in the source that a runner's result comes from. The name is the full one, with suites joined by ` > `.
 * A row of a table, or a subtest that is not written out, belongs to the test that makes it.
 */
export function findTestCase(file: SourceFile, result: ResultName): TestCase | undefined {
  const [first] = findTests(file)
  if (!first || first.isScript) return first
  const name = file.language === 'python' ? result.name.replace(/(?:\[| \()[^]*/, '') : result.name
  return chooseTest(getIndex(file), { ...result, name })
}

/** For each test that another one is around, that other one. */
const getParents = remember((file: SourceFile): Map<TestCase, TestCase> => {
  const parents = new Map<TestCase, TestCase>()
  let last: TestCase | undefined
  for (const test of findTests(file)) {
    while (last && !contains(last, test.start)) last = parents.get(last)
    if (last) parents.set(test, last)
    last = test
  }
  return parents
})

/** The innermost test around an offset. A script is none. */
export function findTestAt(file: SourceFile, offset: number): TestCase | undefined {
  const tests = findTests(file)
  let test = tests[findLastStarting(tests, offset, ({ start }) => start)]
  while (test && !contains(test, offset)) test = getParents(file).get(test)
  return test?.isScript ? undefined : test
}
