import { type ChosenPatch, msg, type Text } from '@conductor/contract/internal/text'
import { ConductorError } from '../../core/errors.ts'
import type { PatchGates } from '../../ledger/events.ts'
import { isDiscredited } from '../../ledger/claims.ts'
import type { Fold } from '../../ledger/fold.ts'
import { findingLane, findReproduced, listReproduced } from '../reproduced.ts'

export interface Applicable {
  readonly lane: string
  readonly patch: string
  /** A patch that a playbook has made itself has none. */
  readonly gates: PatchGates | undefined
  /** Set where the playbook has returned its patches. Each then gets a commit of its own. */
  readonly returned?: ChosenPatch
}

export interface Selection {
  /** Those to apply now, each after the ones that it builds on. */
  readonly chosen: readonly Applicable[]
  /** Those that are there already. */
  readonly present: readonly Applicable[]
}

const usage = (message: Text): ConductorError => new ConductorError('usage', message)

/** The named lanes and findings, or every passed lane with a patch. Anything that did not pass is refused. */
export function selectLanes(
  fold: Fold,
  names: readonly string[],
  branch: string | null,
  findings: readonly string[] = [],
): Selection {
  const { run } = fold.first
  const returned = findings.length === 0 || names.length > 0 ? fold.result?.patches : undefined
  const passed: (Applicable & { seq: number })[] = []
  const refusals = new Map<string, Text>()
  for (const record of fold.delegations.values()) {
    for (const { name: lane } of record.started.lanes) {
      const settled = record.lanes.get(lane)
      if (typeof settled !== 'object' || settled.status !== 'passed') refusals.set(lane, msg`did not pass`)
      else if (!settled.patch?.files.length || !settled.gates) refusals.set(lane, msg`has no patch`)
      else if (record.started.draft) refusals.set(lane, msg`is only a draft`)
      else if (isDiscredited(record)) refusals.set(lane, msg`had a reviewer that failed its own test`)
      else passed.push({ lane, patch: settled.patch.id, gates: settled.gates, seq: settled.seq })
    }
  }
  if (returned) return selectReturned(fold, returned, passed, { names, branch })
  const offer =
    passed.length > 0
      ? msg`These can be applied: ${passed.map(({ lane }) => lane).join(', ')}`
      : msg`No lane can be applied.`
  const find = (name: string): Applicable => {
    const all = [...passed.map(({ lane }) => lane), ...refusals.keys()]
    const matches = all.includes(name) ? [name] : all.filter((lane) => lane.endsWith(`/${name}`))
    const found = matches.length === 1 ? passed.find(({ lane }) => lane === matches[0]) : undefined
    if (found) return found
    if (matches.length > 1) throw usage(msg`"${name}" could be ${matches.join(' or ')}. Give the whole name.`)
    throw usage(
      msg`${matches[0] ? msg`The lane ${matches[0]} ${refusals.get(matches[0])}` : msg`Run ${run} has no lane "${name}"`}. ${offer}`,
    )
  }
  const fixes = listReproduced(fold).map(({ finding, patch, seq }) => ({
    lane: findingLane(finding),
    patch: patch.id,
    gates: patch.gates,
    seq,
  }))
  const askedFor = new Set(findings.map((id) => findingLane(findReproduced(fold, id).finding)))
  const named = [...names.map(find), ...fixes.filter(({ lane }) => askedFor.has(lane))]
  if (passed.length === 0 && named.length === 0) {
    const hint = fixes.map(({ lane }) => ` --${lane}`).join('')
    throw usage(
      msg`Run ${run} has no passed lane with a patch, so there is nothing to apply.${hint && msg` For its reproduced findings: conductor apply ${run}${hint}`}`,
    )
  }

  const wanted = new Set<Applicable>(named.length > 0 ? named : passed)
  const own = new Set([...fold.attempts.values()].flat().map(({ finished }) => finished?.result.changes))
  for (const { lane, gates } of wanted) {
    for (const patch of gates?.base ?? []) {
      const below = passed.find((one) => one.patch === patch)
      if (below) wanted.add(below)
      else if (own.has(patch)) throw usage(msg`The lane ${lane} builds on a patch that did not pass.`)
    }
  }
  return setAsideApplied(
    fold,
    [...passed, ...fixes].toSorted((a, b) => a.seq - b.seq),
    wanted,
    branch,
  )
}

/** Each builds on those before it, so a name brings those along. */
function selectReturned(
  fold: Fold,
  patches: readonly ChosenPatch[],
  passed: readonly Applicable[],
  { names, branch }: { readonly names: readonly string[]; readonly branch: string | null },
): Selection {
  const { run } = fold.first
  const all = patches.map((returned): Applicable => {
    const { id, lane } = returned.patch
    return { lane, patch: id, gates: passed.find((one) => one.lane === lane)?.gates, returned }
  })
  if (all.length === 0) throw usage(msg`Run ${run} has handed over no patch, so there is nothing to apply.`)
  const places = names.map((name) => {
    const place = all.findIndex(({ lane }) => lane === name)
    if (place >= 0) return place
    throw usage(
      msg`Run ${run} has handed over no patch "${name}". These can be applied: ${all.map(({ lane }) => lane).join(', ')}`,
    )
  })
  return setAsideApplied(fold, all, new Set(names.length > 0 ? all.slice(0, Math.max(...places) + 1) : all), branch)
}

function setAsideApplied(
  fold: Fold,
  ordered: readonly Applicable[],
  wanted: ReadonlySet<Applicable>,
  branch: string | null,
): Selection {
  const done = appliedPatches(fold, (one) => one === branch)
  const stale = [...wanted].find(({ lane, patch }) => done.has(lane) && done.get(lane) !== patch)
  if (stale)
    throw usage(
      msg`An earlier patch of the lane ${stale.lane} is applied. Take it back first: conductor undo ${fold.first.run}`,
    )
  return {
    chosen: ordered.filter((one) => wanted.has(one) && !done.has(one.lane)),
    present: ordered.filter(({ lane, patch }) => done.get(lane) === patch),
  }
}

/** The patches of these lanes with all that they build on, in order. */
export const listPatches = (lanes: readonly Applicable[]): string[] => [
  ...new Set(lanes.flatMap(({ gates, patch }) => [...(gates?.base ?? []), patch])),
]

/** The patch that is applied for each lane, on the branches that `counts`. `null` is the user's files. */
export function appliedPatches(
  fold: Fold,
  counts: (branch: string | null) => boolean,
): Map<string, string | undefined> {
  const standing = [...fold.applications.values()].filter(
    ({ status, branch }) => status === 'applied' && counts(branch),
  )
  return new Map(standing.flatMap(({ lanes, patches }) => lanes.map((lane, index) => [lane, patches[index]] as const)))
}
