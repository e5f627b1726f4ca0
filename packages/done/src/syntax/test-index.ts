// Finds the test that gave a result its name, without going through all the tests of a file.
import { findLastStarting } from './tree.ts'
import type { TestCase, Title } from './types.ts'

export interface ResultName {
  readonly name: string
  readonly line?: number | undefined
}

export interface TestIndex {
  readonly tests: readonly TestCase[]
  /** Those with a part that is not fixed are under `undefined`. */
  readonly byFullName: ReadonlyMap<string | undefined, readonly TestCase[]>
  /** By the names of their suites. Those in a suite whose title is not fixed are under `undefined`. */
  readonly bySuites: ReadonlyMap<string | undefined, TitleIndex>
  readonly all: TitleIndex
}

interface TitleIndex {
  /** By the fixed text with which a title begins, and then by that with which it ends. */
  readonly byEnds: ReadonlyMap<string, ReadonlyMap<string, readonly TestCase[]>>
  readonly startLengths: ReadonlySet<number>
  readonly endLengths: ReadonlySet<number>
}

const JOIN = ' > '

const joinFixed = (titles: readonly Title[]): string | undefined =>
  titles.every(({ length }) => length === 1) ? titles.flat().join(JOIN) : undefined

export function indexTests(tests: readonly TestCase[]): TestIndex {
  const bySuites = Map.groupBy(tests, ({ suites }) => joinFixed(suites))
  return {
    tests,
    byFullName: Map.groupBy(tests, ({ title, suites }) => joinFixed([...suites, title])),
    bySuites: new Map([...bySuites].map(([name, same]) => [name, indexTitles(same)])),
    all: indexTitles(tests),
  }
}

function indexTitles(tests: readonly TestCase[]): TitleIndex {
  const readEnd = ({ title }: TestCase): string => title.slice(1).at(-1) ?? ''
  const byStart = Map.groupBy(tests, ({ title }) => title[0] ?? '')
  return {
    byEnds: new Map([...byStart].map(([start, same]) => [start, Map.groupBy(same, readEnd)])),
    startLengths: new Set([...byStart.keys()].map(({ length }) => length)),
    endLengths: new Set(tests.map((test) => readEnd(test).length)),
  }
}

export function chooseTest(index: TestIndex, { name, line }: ResultName): TestCase | undefined {
  const findAtLine = (tests: readonly TestCase[]): TestCase | undefined => {
    const test = tests[findLastStarting(tests, line ?? 0, ({ file, start }) => file.lineAt(start))]
    return test && isAtLine(test, line) ? test : undefined
  }
  const exact = index.byFullName.get(name)
  if (exact) return findAtLine(exact) ?? exact[0]
  const parts = name.split(JOIN)
  const listInSuites = (suites: readonly string[], title: string): TestCase[] =>
    [suites.join(JOIN), undefined]
      .flatMap((key) => listTitled(index.bySuites.get(key), title))
      .filter((test) => rateSuites(test.suites, suites) > 0)
  return (
    chooseBest(parts, line, listInSuites) ??
    chooseBest(parts, line, (_suites, title) => listTitled(index.all, title)) ??
    findAtLine(index.tests)
  )
}

/** A title may hold the separator itself, and subtests may follow it, so each run of the name's parts is tried. */
function chooseBest(
  parts: readonly string[],
  line: number | undefined,
  listCandidates: (suites: readonly string[], title: string) => TestCase[],
): TestCase | undefined {
  let best: { test: TestCase; rank: readonly number[] } | undefined
  for (let end = parts.length; end > 0; end--)
    for (let start = end - 1; start >= 0; start--)
      for (const test of listCandidates(parts.slice(0, start), parts.slice(start, end).join(JOIN))) {
        const known = test.title.join('').length
        const fit = rateSuites(test.suites, parts.slice(0, start))
        const isHere = isAtLine(test, line)
        // A title of which nothing is known fits any name, so its place must speak for it.
        if (known === 0 && !isHere && (fit === 0 || end - start > 1 || end < parts.length)) continue
        const rank = [Number(isHere), fit, end, known, test.suites.flat().join('').length]
        if (!best || isHigher(rank, best.rank)) best = { test, rank }
      }
  return best?.test
}

const isAtLine = ({ file, start, end }: TestCase, line: number | undefined): boolean =>
  line !== undefined && file.lineAt(start) <= line && line <= file.lineAt(end - 1)

function isHigher(rank: readonly number[], other: readonly number[]): boolean {
  const at = rank.findIndex((value, index) => value !== other[index])
  return (rank[at] ?? 0) > (other[at] ?? 0)
}

function listTitled(index: TitleIndex | undefined, text: string): TestCase[] {
  if (!index) return []
  const { byEnds, startLengths, endLengths } = index
  const fitting = (lengths: ReadonlySet<number>): number[] => [...lengths].filter((length) => length <= text.length)
  return fitting(startLengths).flatMap((length) => {
    const byEnd = byEnds.get(text.slice(0, length))
    const tests = byEnd ? fitting(endLengths).flatMap((tail) => byEnd.get(text.slice(text.length - tail)) ?? []) : []
    return tests.filter(({ title }) => fitsTitle(title, text))
  })
}

/** 2: they are the result's suites. 1: they are its innermost ones, as for a test that a helper declares. 0: neither. */
function rateSuites(suites: readonly Title[], names: readonly string[]): number {
  const extra = names.length - suites.length
  if (extra < 0 || !suites.every((suite, at) => fitsTitle(suite, names[extra + at] ?? ''))) return 0
  return extra === 0 ? 2 : 1
}

function fitsTitle([first = '', ...rest]: Title, text: string): boolean {
  const last = rest.pop()
  if (last === undefined) return text === first
  if (!text.startsWith(first)) return false
  let at = first.length
  for (const part of rest) {
    const found = text.indexOf(part, at)
    if (found < 0) return false
    at = found + part.length
  }
  return text.endsWith(last) && at <= text.length - last.length
}
