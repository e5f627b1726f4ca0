// Everything that can be known, and refused, before a delegation pays anyone.
import {
  type Acceptance,
  ANCHOR_MARK,
  type Budget,
  type Contract,
  ContractError,
  type DelegateOptions,
} from '@conductor/contract'
import { type JsonSchema, lanesOf, type Problem, type ResolvedLane } from '@conductor/contract'
import type { Citable } from '../anchors/index.ts'
import { laneAnswerSchema } from '../collect/answer-schema.ts'
import { anchorCheck, sortClaims } from '../workspace/evidence.ts'
import { asksForCoverage, isWorkCase } from '../collect/lane-rules.ts'
import { copySpec, patchIds } from '../collect/tree.ts'
import { type Limits, limitsOf, unenforceableCaps } from '../dispatch/budget.ts'
import type { CopySpec } from '../core/job.ts'
import { messageOf } from '../core/errors.ts'
import type { IdentifiedClaim } from '../ledger/events.ts'
import type { Fold } from '../ledger/fold.ts'
import { rubricText } from '../review/prompt.ts'
import { citableOf, type PinnedSources, pinSources } from '../workspace/sources.ts'
import { type FileMap, readTree } from '../workspace/tree.ts'
import type { Bench } from '../run/bench.ts'

export interface PreparedLane extends Omit<ResolvedLane, 'agent'> {
  readonly declared: ResolvedLane
  /** Its name in the ledger. */
  readonly step: string
  readonly agent: string
}

export interface Prepared {
  readonly key: string
  /** What the names of its steps and decisions start with. */
  readonly prefix: string
  readonly contract: Contract
  readonly context: unknown
  /** The hashes of the patches that it starts from. */
  readonly base: readonly string[]
  readonly limits: Limits
  readonly lanes: readonly PreparedLane[]
  readonly reviewer: string | null
  readonly sameFamily: boolean | null
  readonly trees: PinnedSources
  readonly citable: Citable
  readonly focus: FileMap
  /** The paths of `focus`, and of the files that a diff deletes. */
  readonly toRead: ReadonlySet<string>
  readonly schema: JsonSchema
  readonly anchored: boolean
  readonly rubric: string
  /** The contract's own false findings. */
  readonly planted: readonly IdentifiedClaim[]
  /** It pins the whole workspace on first use. */
  readonly copy: () => CopySpec
}

export interface Placement extends DelegateOptions {
  /** The playbook's budget. `undefined`: the contract is the whole run. */
  readonly within?: Budget | undefined
  /** On a resume: the answers in it may be of other agents than those chosen now. */
  readonly fold?: Fold | undefined
}

export async function prepare(bench: Bench, contract: Contract, placement: Placement = {}): Promise<Prepared> {
  const { store, pins, agents } = bench
  const { key = contract.name, within, fold } = placement
  const prefix = within ? `${key}/` : ''
  const problems: Problem[] = []
  const base = patchIds(placement.base)
  const trees = pinSources(pins, contract.sources, base)
  const citable = citableOf(store, trees, bench.workspace)
  const limits = limitsOf(contract.budget, within)

  const lanes: PreparedLane[] = []
  for (const declared of lanesOf(contract))
    lanes.push({ ...declared, declared, step: prefix + declared.name, agent: await agents.forLane(declared.agent) })
  const workers = new Set(lanes.map(({ agent }) => agent))
  const reviewer = contract.review ? await agents.forReview(contract.review.agent, lanes[0]?.agent ?? '') : null
  const earlier = lanes.flatMap(
    ({ step }) => fold?.attempts.get(step)?.findLast((one) => one.finished?.status === 'answered')?.started.agent ?? [],
  )
  const familyOf = (agent: string): string | null =>
    (agents.capabilities.get(agent) ?? fold?.agents.get(agent))?.family ?? null
  const sameFamily = reviewer === null ? null : sharesFamily(familyOf, reviewer, new Set([...workers, ...earlier]))
  if (contract.review?.family === 'different' && sameFamily !== false && !agents.missing?.size) {
    const why = sameFamily ? "is of a lane's model family" : 'or a lane is of no known model family'
    problems.push({
      path: 'review.family',
      message: `is "different", but the reviewer ${reviewer} ${why}`,
      fix: 'Choose another reviewer with --reviewer, or give each agent its family.',
    })
  }
  const everyone = new Set([...workers, ...(reviewer === null ? [] : [reviewer])])
  problems.push(...unenforceableCaps(agents, everyone, [limits.caps, within ?? {}]))

  const cases = [contract.reject ?? [], ...lanes.map(({ reject }) => reject)].flat()
  const check = anchorCheck(bench, citable, contract.evidence)
  const invented = cases.flatMap((item) =>
    item.kind === 'falseFinding' ? { reason: 'The quoted text shows it.', ...item, severity: 'medium' as const } : [],
  )
  const planted = sortClaims(invented, '', check)
  const cited = Object.entries(contract.decisions ?? {}).flatMap(([id, { evidence = [] }]) =>
    evidence.flatMap((item) => (typeof item === 'string' ? [] : { path: `decisions.${id}`, result: check(item) })),
  )
  const badAnchors = [
    ...planted.unsound.flatMap(({ rejected }) => rejected.map(({ message }) => ({ path: 'reject', message }))),
    ...cited.flatMap(({ path, result }) => (result.ok ? [] : { path, message: result.message })),
  ]
  for (const { path, message } of badAnchors)
    problems.push({ path, message: `has an anchor that is not real. ${message}`, fix: 'Quote a line of the sources.' })
  const context = asJson(placement.context, problems)
  if (problems.length > 0) throw new ContractError(`contract "${contract.name}"`, problems)

  let spec: CopySpec | undefined
  const copy = (): CopySpec => (spec ??= copySpec(bench, base, contract.workspace, limits.timeoutMs))
  const checks = [contract.accept, ...lanes.map(({ accept }) => accept)].flat()
  const runs = cases.some(isWorkCase) || checks.some(usesTree)
  if (runs || lanes.some(({ patch }) => patch)) copy()

  const { findings = false } = contract.deliver
  const coverage = asksForCoverage(contract)
  const focus = readTree(store, trees.focus)
  return {
    key,
    prefix,
    contract,
    context,
    base,
    limits,
    lanes,
    reviewer,
    sameFamily,
    trees,
    citable,
    copy,
    focus,
    toRead: new Set([...focus.keys(), ...(citable.base?.keys() ?? [])]),
    schema: laneAnswerSchema(findings, contract.outputSchema, coverage),
    anchored: findings || coverage || JSON.stringify(contract.outputSchema ?? {}).includes(ANCHOR_MARK),
    rubric: rubricText(contract.review?.rubric),
    planted: planted.sound,
  }
}

/** `null`: there is no telling. */
function sharesFamily(
  familyOf: (agent: string) => string | null,
  reviewer: string,
  lanes: ReadonlySet<string>,
): boolean | null {
  const families = [...lanes].map(familyOf)
  const own = familyOf(reviewer)
  if (lanes.has(reviewer) || (own !== null && families.includes(own))) return true
  return own === null || families.includes(null) ? null : false
}

function asJson(context: unknown, problems: Problem[]): unknown {
  try {
    return context === undefined ? undefined : JSON.parse(JSON.stringify(context))
  } catch (error) {
    problems.push({ path: 'context', message: `is not JSON (${messageOf(error)})`, fix: 'Pass plain data.' })
    return undefined
  }
}

/** Only a function's text can tell beforehand. If it misleads, the tree is pinned late, and the run says so. */
const usesTree = (item: Acceptance<never>): boolean =>
  typeof item === 'object' && (item.kind === 'command' || (item.test.length > 1 && /\btree\b/.test(String(item.test))))
