// Which claims are one finding. Grouping changes what is shown together, and never what flags the run.
import type { JudgedClaim } from '@conductor/contract/internal/text'
import type { JudgedMember } from './claims.ts'

export interface Group {
  /** The id of the claim that the others repeat. */
  readonly original: string
  readonly claims: readonly JudgedClaim[]
  /** The fingerprint that it had before. */
  readonly inherited: string | undefined
}

/** Claims belong together if the reviewer says so, or if they were one finding before. */
export function groupDuplicates(members: readonly JudgedMember[]): Group[] {
  const links = new Map(members.map(({ claim, duplicateOf }) => [claim.id, duplicateOf]))
  const groups = new Map<string, Group>()
  for (const [original, linked] of Map.groupBy(members, ({ claim }) => findOriginal(claim.id, links))) {
    const inherited = findInherited(linked)
    const key = inherited ? `was ${inherited}` : original
    const known = groups.get(key)
    const claims = [...(known?.claims ?? []), ...linked.map(({ claim }) => claim)]
    groups.set(key, { original: known?.original ?? original, claims, inherited })
  }
  return [...groups.values()]
}

/** A new claim that only the reviewer ties to a fixed or dismissed one is news, and must not hide under the old name. */
function findInherited(members: readonly JudgedMember[]): string | undefined {
  const live = members.filter(
    ({ claim }) => claim.state === 'open' || (claim.state === 'new' && claim.verdict !== 'disputed'),
  )
  return (live.length > 0 ? live : members).find(({ inherited }) => inherited)?.inherited ?? undefined
}

/** Follows `duplicateOf` to its end. A ring has no end, so its least id stands for it. */
function findOriginal(id: string, links: ReadonlyMap<string, string | null>): string {
  const path = [id]
  for (let next = links.get(id); next && links.has(next); next = links.get(next)) {
    if (path.includes(next)) return path.slice(path.indexOf(next)).toSorted()[0] ?? next
    path.push(next)
  }
  return path.at(-1) ?? id
}
