// Which changed statements the tests ran.
import { msg } from '@conductor/contract/internal/text'
import { hasRun, type Run } from '../compare/run.ts'
import type { DiffReading } from '../diff/read-diff.ts'
import type { Weakness } from '../diff/types.ts'
import type { Language } from '../paths.ts'
import type { SourceFile } from '../syntax/source-file.ts'
import { findTests, type TestCase } from '../syntax/test-cases.ts'
import { getField, listDescendants, remember, type SyntaxNode } from '../syntax/tree.ts'
import { getDialect, listChangedSources, listStatements, type Statement } from './changed-code.ts'
import { addProbes, type Reach, readReach } from './probes.ts'

const MOST_PLACES = 5

const RUNNERS: Partial<Record<Language, readonly string[]>> = {
  javascript: ['node:test', 'vitest', 'jest', 'mocha', 'ava', 'tape'],
  python: ['pytest', 'unittest'],
  go: ['go'],
}

export interface Coverage {
  /** The changed statements of the files that could be measured. `null`: no test ran it. */
  readonly statements: ReadonlyMap<Statement, Reach | null>
  /** The changed source files of which nothing is known. */
  readonly unmeasured: readonly string[]
}

/** The tests of the files that gain one. Each is marked by its place in this list, counted from 1. */
export const listMarkedTests = remember(({ tests }: DiffReading): TestCase[] =>
  [...new Set(tests.added.map(({ file }) => file))].filter(getDialect).flatMap(findTests),
)

/** The changed files with their probes. A statement's probe is its place in `listStatements`, counted from 1. */
export function probeChange(diff: DiffReading, { marksTests }: { marksTests: boolean }): Record<string, string> {
  const statements = listStatements(diff).map(({ file, node }, index) => ({
    file,
    wrap: getDialect(file)?.probeStatement(file, node, index + 1),
  }))
  const tests = (marksTests && statements.length > 0 ? listMarkedTests(diff) : []).map(
    ({ file, node, isScript }, index) => {
      const body = isScript ? undefined : findTestBody(file, node)
      return { file, wrap: body && getDialect(file)?.probeEntry(file, body, -index - 1) }
    },
  )
  const byFile = Map.groupBy([...statements, ...tests], ({ file }) => file)
  return Object.fromEntries(
    [...byFile].map(([file, own]) => [
      file.path,
      addProbes(
        file,
        own.map(({ wrap }) => wrap),
      ),
    ]),
  )
}

function findTestBody(file: SourceFile, test: SyntaxNode): SyntaxNode | undefined {
  const isFunction = ({ type }: SyntaxNode): boolean => !!getDialect(file)?.functions.includes(type)
  return getField(listDescendants(test, (node) => (isFunction(node) ? [] : node.children)).findLast(isFunction), 'body')
}

/**
 * `probed` counts only if it ran every test that `plain` did. A file of which no probe was hit never ran, unless its
 * language has no runner here that is known to record them, or `mayBeOutOfReach`.
 */
export function readCoverage(diff: DiffReading, plain: Run, probed: Run, mayBeOutOfReach: boolean): Coverage {
  const isSound = plain.isReported
    ? probed.isReported && plain.tests.filter(hasRun).every((test) => probed.find(test)?.status === test.status)
    : probed.isGreen
  const reach = isSound ? readReach(probed) : undefined
  const all = listStatements(diff).map((statement, index) => [statement, reach?.get(index + 1) ?? null] as const)
  const runners = probed.testChecks.flatMap(({ tests }) => (tests?.kind === 'complete' ? tests.runners : []))
  const hit = new Set(all.flatMap(([{ file }, reached]) => (reached ? file : [])))
  const isMeasured = (file: SourceFile): boolean => {
    const hasRunner = !!file.language && !!RUNNERS[file.language]?.some((name) => runners.includes(name))
    return hit.has(file) || (reach !== undefined && hasRunner && probed.isReported && !mayBeOutOfReach)
  }
  return {
    statements: new Map(all.filter(([{ file }]) => isMeasured(file))),
    unmeasured: listChangedSources(diff)
      .filter(({ statements }) => !statements?.every(({ file }) => isMeasured(file)))
      .map(({ file }) => file.path),
  }
}

/** One finding for each function. */
export function findNeverRun({ statements }: Coverage): Weakness[] {
  return [...Map.groupBy(statements.keys(), ({ unit }) => unit)].flatMap(([{ name }, own]) => {
    const missed = own.filter((statement) => !statements.get(statement))
    const lines = [...new Set(missed.flatMap((statement) => statement.lines))].toSorted((a, b) => a - b)
    const [first] = missed
    if (!first) return []
    const starts = lines.filter((line, index) => lines[index - 1] !== line - 1)
    const ends = lines.filter((line, index) => lines[index + 1] !== line + 1)
    const ranges = starts.map((start, index) => (start === ends[index] ? start : `${start}-${ends[index]}`))
    return {
      rule: 'never-run',
      severity: 'medium',
      claim: msg`No test runs ${missed.length === 1 ? msg`1 changed statement` : msg`${missed.length} changed statements`} in ${name}`,
      reason: msg`Add a test that reaches ${lines.length === 1 ? msg`line` : msg`lines`} ${ranges.join(', ')}.`,
      evidence: starts.slice(0, MOST_PLACES).map((line) => first.file.anchorAtLine(line)),
    }
  })
}
