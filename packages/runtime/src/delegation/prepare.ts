// Everything that can be known, and refused, before a delegation pays anyone.
import { type Contract, ContractError, type DelegateOptions } from '@conductor/contract'
import { ANCHOR_MARK, lanesOf, type ResolvedLane, type WordedProblem } from '@conductor/contract/internal'
import type { JsonSchema, Language } from '@conductor/contract'
import { distinct, messageOf, msg, type Text, verbatim, withMessages } from '@conductor/contract/internal/text'
import { documentOf } from '@conductor/documents'
import * as Effect from 'effect/Effect'
import { laneAnswerSchema } from '../collect/answer-schema.ts'
import { patchIds, pinCopySpec, pinPatchedTree } from '../commands/copy-spec.ts'
import { asksForCoverage, asksForRepros, type Baseline, isWorkCase, mayUseTree } from '../collect/lane-rules.ts'
import { attemptSync, memoize, type RunError } from '../core/effects.ts'
import { resolveLimits, unenforceableCaps } from '../dispatch/budget.ts'
import type { IdentifiedClaim } from '../ledger/events.ts'
import type { Assignment } from '../review/deliveries.ts'
import { rubricText } from '../review/prompt.ts'
import { Agents } from '../services/agents.ts'
import type { PreparationServices } from '../services/layers.ts'
import { RunContext } from '../services/run-context.ts'
import { Workspace } from '../services/workspace.ts'
import { readDocuments } from '../workspace/documents.ts'
import { type CheckAnchor, sortClaims } from '../workspace/evidence.ts'
import type { PinnedSources } from '../workspace/sources.ts'
import { NO_SANDBOX } from '../executor/untrusted.ts'
import { requireSandbox } from '../services/jobs.ts'
import { mayRunRepros } from '../proof/prover.ts'
import type { DiffContext } from '../workspace/diff-source.ts'
import { type Briefing, pinBriefing } from './briefing.ts'
import { describeHiddenExitCodes, describeIdleProtection } from './caveats.ts'

export interface PreparedLane extends Omit<ResolvedLane, 'agent'> {
  readonly declared: ResolvedLane
  /** Its name in the ledger. */
  readonly step: string
  readonly agent: string
}

interface Staff {
  readonly lanes: readonly PreparedLane[]
  readonly reviewer: string | null
  readonly sameFamily: boolean | null
}

export interface Prepared extends Assignment, Staff {
  readonly options: DelegateOptions
  readonly schema: JsonSchema
  /** Its answers hold anchors. */
  readonly anchored: boolean
  /** Its findings may carry repros, and there is a sandbox to run them in, or leave to do without. */
  readonly runsRepros: boolean
  readonly rubric: string
  readonly lang: Language
  readonly briefing: Briefing
  /** The contract's own, and those that Conductor has found. */
  readonly caveats: readonly Text[]
  /** The contract's own false findings. */
  readonly planted: readonly IdentifiedClaim[]
}

type Preparing<A> = Effect.fn.Return<A, RunError, PreparationServices>

/** With `options`, the contract is one delegation of a playbook. Without, it is the whole run. */
export const prepare = Effect.fnUntraced(function* (
  contract: Contract,
  options?: DelegateOptions,
): Preparing<Prepared> {
  const { budget, lang } = yield* RunContext
  const key = options?.key ?? contract.name
  const prefix = options ? `${key}/` : ''
  const problems: WordedProblem[] = []
  const { baseline, diff } = yield* pinBaseline(contract, key, options ?? {})
  const staff = yield* chooseAgents(contract, prefix, options?.fallback, problems)
  const { lanes, reviewer } = staff
  const everyone = new Set([...lanes.map(({ agent }) => agent), ...(reviewer === null ? [] : [reviewer])])
  problems.push(...unenforceableCaps(yield* Agents, everyone, [baseline.limits.caps, budget]))
  const check = (yield* Workspace).anchorCheck(baseline.citable, contract.evidence)
  const planted = yield* attemptSync(() => checkOwnAnchors(contract, lanes, check, problems))
  const context = asJson(options?.context, problems)
  const reproduce = asksForRepros(contract)
  const runsRepros = reproduce && (yield* mayRunRepros)
  if (contract.failOnReproduced && !runsRepros)
    problems.push({ path: 'failOnReproduced', message: msg`is on, but no repro can be run`, fix: NO_SANDBOX })
  if (options?.delivered && (lanes.length > 1 || !lanes[0]?.patch))
    problems.push({
      path: 'delivered',
      message: msg`needs a contract with one writing lane`,
      fix: msg`Deliver a patch.`,
    })
  if (problems.length > 0) return yield* Effect.fail(new ContractError(msg`contract "${contract.name}"`, problems))

  // Pinned now, so that what the user edits while the agents work cannot reach the checks.
  const needsCopy = [contract, ...lanes].some(
    ({ accept, reject = [] }) =>
      reject.some(isWorkCase) ||
      accept.some((item) => typeof item === 'object' && (item.kind !== 'function' || mayUseTree(item))),
  )
  // A playbook may run any patch that it gets, and an agent whose harness has no sandbox runs its own.
  const { capabilities } = yield* Agents
  if (lanes.some(({ patch, agent }) => patch && (needsCopy || options || !capabilities.get(agent)?.confines)))
    yield* requireSandbox
  const writes = reproduce || lanes.some(({ patch }) => patch)
  if (needsCopy || writes) yield* baseline.copy
  const briefing = yield* pinBriefing(diff, writes)
  const caveats = [
    ...(briefing.diff?.gaps ?? []),
    ...describeHiddenExitCodes(contract, lanes),
    ...(writes ? describeIdleProtection(lanes, yield* (yield* Workspace).readTree((yield* baseline.copy).tree)) : []),
  ]

  const { findings = false } = contract.deliver
  const coverage = asksForCoverage(contract)
  return {
    ...staff,
    options: options ?? {},
    prefix,
    contract,
    context,
    baseline,
    planted,
    lang,
    briefing,
    caveats: [...withMessages<readonly Text[]>(contract.caveats ?? []), ...distinct(caveats)],
    schema: laneAnswerSchema(findings, contract.outputSchema, { coverage, reproduce }),
    runsRepros,
    anchored: findings || coverage || JSON.stringify(contract.outputSchema ?? {}).includes(ANCHOR_MARK),
    rubric: rubricText(contract.review?.rubric),
  }
})

const pinBaseline = Effect.fnUntraced(function* (
  contract: Contract,
  key: string,
  { base: patches, onQuota }: DelegateOptions,
): Preparing<{ baseline: Baseline; diff: DiffContext | undefined }> {
  const workspace = yield* Workspace
  const limits = { ...resolveLimits(contract.budget, (yield* RunContext).budget), failsOnQuota: onQuota === 'fail' }
  const base = yield* attemptSync(() => patchIds(patches))
  const pinned = yield* workspace.pinSources(contract.sources, base)
  const trees = yield* withDocumentText(contract, pinned.trees)
  const citable = yield* workspace.readCitable(trees)
  const focus = yield* workspace.readTree(trees.focus)
  const options = { workspace: contract.workspace, timeoutMs: limits.timeoutMs }
  const copy = memoize(
    workspace.pin(async (pins, signal) => pinCopySpec(pins, await pinPatchedTree(pins, base, signal), options, signal)),
  )
  const toRead = new Set([...focus.keys().map(documentOf), ...(citable.base?.keys() ?? [])])
  return { baseline: { key, limits, trees, citable, focus, toRead, base, copy }, diff: pinned.diff }
})

const withDocumentText = Effect.fnUntraced(function* (
  { sources, deliver, evidence }: Contract,
  trees: PinnedSources,
): Preparing<PinnedSources> {
  const { events } = yield* RunContext
  const paths = sources.flatMap((source) => (typeof source === 'string' ? source : 'path' in source ? source.path : []))
  return yield* (yield* Workspace).pin((pins, signal) => {
    const named = paths.map((path) => pins.relative(path))
    const needs = { named, quotes: evidence.kind === 'quote', writes: deliver.patch !== undefined }
    return readDocuments({ pins, record: events.record, ...needs, signal }, trees)
  })
})

const chooseAgents = Effect.fnUntraced(function* (
  contract: Contract,
  prefix: string,
  fallback: string | undefined,
  problems: WordedProblem[],
): Preparing<Staff> {
  const agents = yield* Agents
  const { earlier } = yield* RunContext
  const lanes: PreparedLane[] = []
  for (const declared of lanesOf(contract))
    lanes.push({
      ...declared,
      declared,
      step: prefix + declared.name,
      agent: yield* agents.forLane(declared.agent, fallback),
    })
  if (!contract.review) return { lanes, reviewer: null, sameFamily: null }

  const reviewer = yield* agents.forReview(contract.review.agent, lanes[0]?.agent ?? '', fallback)
  // On a resume, the stored answers may be of other agents than those chosen now.
  const authors = lanes.flatMap(({ step, agent }) => {
    const answered = earlier?.attempts.get(step)?.findLast(({ finished }) => finished?.status === 'answered')
    return [agent, answered?.started.agent ?? agent]
  })
  const familyOf = (agent: string): string | null =>
    (agents.capabilities.get(agent) ?? earlier?.agents.get(agent))?.family ?? null
  const sameFamily = sharesFamily(familyOf, reviewer, new Set(authors))
  if (contract.review.family === 'different' && sameFamily !== false && agents.missing.length === 0) {
    const why = sameFamily ? msg`is of a lane's model family` : msg`or a lane is of no known model family`
    problems.push({
      path: 'review.family',
      message: msg`is "different", but the reviewer ${reviewer} ${why}`,
      fix: msg`Choose another reviewer with --reviewer, or give each agent its family.`,
    })
  }
  return { lanes, reviewer, sameFamily }
})

/** Checks the anchors of the contract's false findings and cards, and gives those findings. */
function checkOwnAnchors(
  contract: Contract,
  lanes: readonly PreparedLane[],
  check: CheckAnchor,
  problems: WordedProblem[],
): readonly IdentifiedClaim[] {
  const cases = [contract.reject ?? [], ...lanes.map(({ reject }) => reject)].flat()
  const invented = cases.flatMap((item) =>
    item.kind === 'falseFinding'
      ? { reason: verbatim`The quoted text shows it.`, ...item, severity: 'medium' as const }
      : [],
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
    problems.push({
      path,
      message: msg`has an anchor that is not real. ${message}`,
      fix: msg`Quote a line of the sources.`,
    })
  return planted.sound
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

function asJson(context: unknown, problems: WordedProblem[]): unknown {
  try {
    return context === undefined ? undefined : JSON.parse(JSON.stringify(context))
  } catch (error) {
    problems.push({ path: 'context', message: msg`is not JSON (${messageOf(error)})`, fix: msg`Pass plain data.` })
    return undefined
  }
}
