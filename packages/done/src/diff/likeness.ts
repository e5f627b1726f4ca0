// Finds tests that resemble each other. Each is compared with a few others only, so the time grows linearly.
import { mapPaced } from '../syntax/pace.ts'
import type { TestCase } from '../syntax/test-cases.ts'

export interface Profile {
  readonly test: TestCase
  /** Each two tokens that follow one another. */
  readonly body: ReadonlySet<string>
  /** The words of its name. */
  readonly name: ReadonlySet<string>
}

interface Alike {
  readonly before: TestCase
  readonly after: TestCase
}

/** The least likeness, from 0 to 1, at which a test with another name and another body is still the same test. */
const ALIKE = 0.55
const MOST_CANDIDATES = 16
/** Scores are sorted into this many steps. */
const STEPS = 1000

/** The pairs that may be the same test, the most alike first. A test may be in several. */
export async function findAlike(removed: readonly Profile[], added: readonly Profile[]): Promise<Alike[]> {
  const holders = new Map<string, Profile[]>()
  await mapPaced(added, (profile) => {
    for (const trait of listTraits(profile)) if (!holders.get(trait)?.push(profile)) holders.set(trait, [profile])
  })
  const byScore = Array.from({ length: STEPS + 1 }, (): Alike[] => [])
  await mapPaced(removed.entries(), ([index, before]) => {
    const lists = listTraits(before).map((trait) => holders.get(trait) ?? [])
    for (const after of chooseCandidates(lists, index / removed.length)) {
      const score = (2 * rateLikeness(before.body, after.body) + rateLikeness(before.name, after.name)) / 3
      if (score >= ALIKE) byScore[Math.round((1 - score) * STEPS)]?.push({ before: before.test, after: after.test })
    }
  })
  return byScore.flat()
}

const listTraits = ({ body, name }: Profile): string[] => [...body, ...name]

/** Those that share the rarest traits. Of many that share one, those at about the same `place`, from 0 to 1, in the diff. */
function chooseCandidates(lists: readonly (readonly Profile[])[], place: number): Set<Profile> {
  const candidates = new Set<Profile>()
  for (const list of lists.toSorted((a, b) => a.length - b.length)) {
    const room = MOST_CANDIDATES - candidates.size
    if (room <= 0) break
    const from = Math.max(0, Math.min(list.length - room, Math.round(place * list.length - room / 2)))
    for (const profile of list.slice(from, from + room)) candidates.add(profile)
  }
  return candidates
}

/** The Dice coefficient. */
function rateLikeness(one: ReadonlySet<string>, other: ReadonlySet<string>): number {
  let shared = 0
  for (const trait of one) if (other.has(trait)) shared++
  return (2 * shared) / (one.size + other.size || 1)
}
