// Follows each test of the base's run into the change's. A renamed or moved test is the same test.
import { languageOf } from '../paths.ts'
import { lastName, type RanTest, type Run } from './run.ts'
import type { Sources } from './sources.ts'

export interface Matching {
  /** From a test of the base to the same test now. */
  readonly successors: ReadonlyMap<RanTest, RanTest>
  readonly predecessors: ReadonlyMap<RanTest, RanTest>
  /** The tests that are on one side only. */
  readonly gone: readonly RanTest[]
  readonly added: readonly RanTest[]
}

type Key = (test: RanTest, side: 'base' | 'head') => unknown

export async function matchRuns(base: Run, head: Run, sources: Sources): Promise<Matching> {
  const gone = new Set(base.tests)
  const added = new Set(head.tests)
  const successors = new Map<RanTest, RanTest>()
  const bySource: Key = async (test, side) => {
    const found = await sources.locate(test, side)
    return found && (side === 'base' ? sources.follow(found) : found)
  }
  /** With no parser to follow it, a test that takes another's place in its class or file is taken for the same. */
  const byPlace: Key = ({ file, name }) =>
    file === null ? name.split(' > ').slice(0, -1).join(' > ') || undefined : languageOf(file) ? undefined : file
  const keys: readonly Key[] = [
    ({ id }) => id,
    bySource,
    ({ name }) => name,
    (test) => `${test.file}\0${lastName(test)}`,
    byPlace,
  ]

  for (const key of keys) {
    const candidates = new Map<unknown, RanTest[]>()
    // Last first, so that taking the first is a pop.
    for (const test of gone.size > 0 ? [...added].toReversed() : []) {
      const value: unknown = await key(test, 'head')
      if (value !== undefined) (candidates.get(value) ?? candidates.set(value, []).get(value))?.push(test)
    }
    for (const test of candidates.size > 0 ? gone : []) {
      const now = candidates.get(await key(test, 'base'))?.pop()
      if (!now) continue
      successors.set(test, now)
      gone.delete(test)
      added.delete(now)
    }
  }
  const predecessors = new Map(successors.entries().map(([before, now]) => [now, before]))
  return { successors, predecessors, gone: [...gone], added: [...added] }
}
