// Follows each test through a change, so that moving, renaming or formatting one is not taken for deleting it.
import { isData } from '../paths.ts'
import { type SourceFile, listTokens } from '../syntax/source-file.ts'
import { findTests, type TestCase } from '../syntax/test-cases.ts'
import type { ChangedFile } from './types.ts'

export interface TestPair {
  readonly before: TestCase
  readonly after: TestCase
}

export interface MatchedTests {
  readonly pairs: readonly TestPair[]
  readonly removed: readonly TestCase[]
  readonly added: readonly TestCase[]
}

/** The least likeness, from 0 to 1, at which a test with another name and another body is still the same test. */
const ALIKE = 0.55

/** All of a test but its name. */
export const testTokens = ({ file, start, nameAt, bodyStart, end }: TestCase): string[] =>
  listTokens(`${file.code.slice(start, nameAt)} ${file.code.slice(bodyStart, end)}`)

const bodyKey = ({ file, bodyStart, end }: TestCase): string => listTokens(file.code.slice(bodyStart, end)).join(' ')

export const isEdited = ({ before, after }: TestPair): boolean =>
  testTokens(before).join(' ') !== testTokens(after).join(' ')

export function matchTests(files: readonly ChangedFile[]): MatchedTests {
  const holders = files.filter(({ path, isTest }) => (isTest || path.endsWith('.rs')) && !isData(path))
  const testsIn = (file: SourceFile | undefined): TestCase[] => (file ? findTests(file) : [])
  const removed = new Set(holders.flatMap(({ before }) => testsIn(before)))
  const added = new Set(holders.flatMap(({ after }) => testsIn(after)))
  const pairs: TestPair[] = []
  const pair = (before: TestCase, after: TestCase | undefined): void => {
    if (!after || !removed.has(before) || !added.has(after)) return
    pairs.push({ before, after })
    removed.delete(before)
    added.delete(after)
  }

  const keys: ((test: TestCase) => string)[] = [
    (test) => `${test.file.path}\0${test.name}\0${bodyKey(test)}`,
    (test) => `${test.name}\0${bodyKey(test)}`,
    bodyKey,
    (test) => `${test.file.path}\0${test.name}`,
    (test) => test.name,
  ]
  for (const key of keys) {
    const candidates = Map.groupBy(added, key)
    for (const before of removed) pair(before, candidates.get(key(before))?.shift())
  }

  const profile = (test: TestCase) => ({ test, body: bigrams(testTokens(test)), name: nameWords(test) })
  const candidates = [...added].filter(({ isScript }) => !isScript).map(profile)
  const alike = [...removed].map(profile).flatMap((before) =>
    candidates.flatMap((after) => {
      const score = (2 * likeness(before.body, after.body) + likeness(before.name, after.name)) / 3
      return score >= ALIKE ? { before: before.test, after: after.test, score } : []
    }),
  )
  for (const { before, after } of alike.toSorted((a, b) => b.score - a.score)) pair(before, after)
  return { pairs, removed: [...removed], added: [...added] }
}

/** Whether the two names seem to speak of the same behaviour. */
export const keepsItsName = ({ before, after }: TestPair): boolean =>
  before.name === after.name || likeness(nameWords(before), nameWords(after)) >= 0.5

function nameWords({ name }: TestCase): Set<string> {
  const words = name
    .replace(/(?<=[a-z])(?=[A-Z])/g, ' ')
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu)
  return new Set(words?.filter((word) => word !== 'test'))
}

const bigrams = (tokens: readonly string[]): Set<string> =>
  new Set(tokens.map((token, at) => `${tokens[at - 1]} ${token}`))

/** The Dice coefficient. */
const likeness = (a: ReadonlySet<string>, b: ReadonlySet<string>): number =>
  (2 * a.intersection(b).size) / (a.size + b.size || 1)
