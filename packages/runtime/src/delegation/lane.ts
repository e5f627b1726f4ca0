// One lane from start to end: its step, the review of its patch, and its record.
import type { Patch } from '@conductor/contract'
import { joinText, verbatim } from '@conductor/contract/internal/text'
import * as Effect from 'effect/Effect'
import type * as Latch from 'effect/Latch'
import { laneAnswerSchema } from '../collect/answer-schema.ts'
import { runChecks } from '../collect/checks.ts'
import { type Delivery, judgeLane, type Shortfall } from '../collect/judge.ts'
import { combineRules, type LaneRules, mayUseTree } from '../collect/lane-rules.ts'
import { storePatch } from '../commands/store-patch.ts'
import { attemptSync } from '../core/effects.ts'
import { EMPTY_RESULT } from '../core/job.ts'
import { questionCards } from '../decide/cards.ts'
import { recheckCard } from '../decide/recheck.ts'
import { runStep, startOver } from '../dispatch/run-step.ts'
import type { Blocked, Step, StepGroup } from '../dispatch/step.ts'
import { findEarlierAsk } from '../ledger/earlier-tasks.ts'
import { laneKey } from '../ledger/keys.ts'
import type { ReviewSetting } from '../review/call.ts'
import { reviewCriteria } from '../review/criteria.ts'
import { Decisions } from '../services/decisions.ts'
import type { RunGenerator } from '../services/layers.ts'
import { Ledger } from '../services/ledger.ts'
import { RunContext } from '../services/run-context.ts'
import { Scheduler } from '../services/scheduler.ts'
import { pinning } from '../services/workspace.ts'
import { type LaneFindings, trackFindings } from './lane-findings.ts'
import { lanePrompt } from './lane-prompt.ts'
import { recordPatches } from './patch-record.ts'
import type { Prepared, PreparedLane } from './prepare.ts'
import { emptySettlement, type LaneEnd, settleLane } from './settle.ts'
import type { Prover } from '../proof/prover.ts'
import { makeScratchCopy } from './lane-repros.ts'
import { makeLaneJudge } from './lane-judge.ts'
import { sinceSections } from './since-prompt.ts'
import type { StartingPoint } from './starting-point.ts'
import { reuseWork } from '../since/reuse.ts'

/** A delegation that has started. */
export interface Delegation extends Prepared {
  readonly group: StepGroup
  readonly start: StartingPoint
  readonly review: ReviewSetting | undefined
  /** Set for `onFailure('stop')`. */
  readonly halt: Latch.Latch | undefined
  /** Set where findings may carry repros. */
  readonly prove: Prover | undefined
}

/** Hears when a lane starts and stops waiting for a person. */
type BlockedListener = (blocked: boolean) => void

export const runLane = Effect.fnUntraced(function* (
  delegation: Delegation,
  lane: PreparedLane,
  onBlocked: BlockedListener,
): RunGenerator<LaneEnd> {
  const { contract, baseline, review, halt } = delegation
  const rules = combineRules(contract, lane.declared, lane.step, baseline)
  const refused = yield* checkBeforePaying(delegation.group, rules)
  if (refused) {
    halt?.openUnsafe()
    return yield* Effect.as(settleLane(rules, refused, null), refused)
  }
  const { step, findings } = yield* makeStep(delegation, lane, rules, onBlocked)
  const { delivered } = delegation.options
  const earlier = delegation.start.reusable?.get(lane.step)
  if (earlier) yield* reuseWork(step, earlier)
  for (;;) {
    let end: LaneEnd = yield* delivered ? judgeDelivered(delegation.group, rules, delivered) : runStep(step)
    const attempt = end.status === 'passed' ? end.attempt : undefined
    // A passed lane's patch can be applied, so the lane is not passed until its patch has been reviewed.
    if (end.status === 'passed' && rules.scope && end.value.changes !== null && review) {
      const failure = yield* reviewCriteria(delegation, review, [{ lane, delivery: end.value }])
      if (failure?.code === 'criterion_unmet' && (yield* startOver(lane.step))) continue
      if (failure) halt?.openUnsafe()
      if (failure) end = { status: 'failed', failure, detail: { problems: [], ...end.value } }
    }
    const recorded = delivered ?? (rules.scope ? yield* recordPatches(lane.step, attempt) : null)
    const patch = recorded ?? (rules.scope && end.status === 'passed' ? yield* storePatch(lane.step, []) : null)
    const accepted = end.status === 'passed' ? { attempt: end.attempt, findings: end.value.findings } : undefined
    yield* attemptSync(() => findings.record(accepted))
    if (delegation.prove) yield* delegation.prove(yield* attemptSync(() => findings.all(accepted?.findings ?? [])))
    return yield* Effect.as(settleLane(rules, end, patch), end)
  }
})

/** Work that is done already faces the gates of an answer. There is nobody to repair it. */
const judgeDelivered = Effect.fnUntraced(function* (
  group: StepGroup,
  rules: LaneRules,
  { id }: Patch,
): RunGenerator<LaneEnd> {
  const { working } = yield* Scheduler
  const answer = JSON.stringify({ status: 'done', summary: verbatim`The patch, as it was delivered.` })
  const judged = yield* group.inSlot(working(judgeLane(rules, { ...EMPTY_RESULT, answer, changes: id }, '1')))
  if (judged.status === 'passed') return { ...judged, attempt: 1 }
  return judged.status === 'failed' ? judged : { status: 'cancelled' }
})

/** A reading lane changes no file, so its commands can fail before it is paid for. Its first answer reuses their results. */
const checkBeforePaying = Effect.fnUntraced(function* (
  group: StepGroup,
  rules: LaneRules,
): RunGenerator<LaneEnd | undefined> {
  const { fold } = yield* Ledger
  if (rules.scope || fold.attempts.has(rules.step)) return undefined
  const independent = independentChecks(rules)
  if (independent.accept.length + independent.workCases.length === 0) return undefined
  const { working } = yield* Scheduler
  const work = { result: { summary: '', output: undefined, findings: [] }, artifacts: [], changes: null, label: '1' }
  const { checks, cases, failures } = yield* group.inSlot(working(runChecks(independent, work)))
  const problems = failures.map(({ fixable: _fixable, ...failure }) => failure)
  const first = problems.find(({ code }) => code === 'check_errored') ?? problems[0]
  if (!first) return undefined
  const failure = {
    ...first,
    message: joinText(
      problems.map(({ message }) => message),
      '\n',
    ),
  }
  return { status: 'failed', failure, detail: { problems, checks, cases } }
})

/** The commands up to the first function that is given the tree, since that one may prepare it for those after it. */
function independentChecks(rules: LaneRules): LaneRules {
  const checks = rules.accept.filter((item) => typeof item !== 'string')
  const end = checks.findIndex((item) => item.kind === 'function' && mayUseTree(item))
  const accept = checks.slice(0, end < 0 ? undefined : end).filter(({ kind }) => kind === 'command')
  return { ...rules, accept, workCases: end < 0 ? rules.workCases : [] }
}

const makeStep = Effect.fnUntraced(function* (
  delegation: Delegation,
  lane: PreparedLane,
  rules: LaneRules,
  onBlocked: BlockedListener,
): RunGenerator<{ step: Step<Delivery, Shortfall>; findings: LaneFindings }> {
  const run = yield* RunContext
  const { fold } = yield* Ledger
  const { contract, baseline, schema, context, group, halt, start, options } = delegation
  const { trees } = baseline
  const { step: name, agent, brief, declared } = lane
  const copy = rules.scope ? yield* baseline.copy : rules.reproduce ? yield* makeScratchCopy(baseline) : undefined
  const history = trees.base === null ? null : delegation.briefing.history
  const snapshot = { read: trees.snapshot, ...(history && { history }) }
  const place = copy ? { write: { ...copy, ignores: yield* pinning((pins) => pins.ignores()) } } : snapshot
  // Write access lets a harness run commands. The key stays the same, so that a resume with a sandbox pays nobody.
  const isHeldBack = rules.reproduce && !delegation.runsRepros
  const request = {
    goal: contract.goal,
    brief,
    constraints: contract.constraints,
    context,
    place,
    sources: trees.head,
    schema,
    artifacts: rules.artifacts,
    scope: rules.scope,
    prose: rules.accept.filter((item) => typeof item === 'string'),
    agent: typeof declared.agent === 'object' ? declared.agent.name : declared.agent,
  }
  // Format 1 knew neither coverage nor repros.
  const plainSchema = laneAnswerSchema(rules.findings, contract.outputSchema)
  const ask =
    fold.format1?.findAsk(name, { ...request, schema: plainSchema }, baseline.base) ??
    findEarlierAsk(fold, name) ??
    laneKey(request)
  const sources = (start.carried?.lanes[name] === 'narrowed' && start.news?.tree) || trees.focus
  const findings = yield* trackFindings(rules, ask)
  const hear = options.onBlocked
  const step: Step<Delivery, Shortfall> = {
    name,
    group,
    agent,
    halt,
    ask,
    job: {
      role: 'lane',
      schema,
      place: isHeldBack ? snapshot : place,
      sources,
      expectedArtifacts: rules.artifacts,
      brief,
      ...(options.work && { work: options.work }),
    },
    prompt: () => lanePrompt(delegation, rules, run.secrets, rules.findings ? sinceSections(start, name) : []),
    repairAdvice: (rejection) => findings.repairAdvice(rejection),
    ...makeLaneJudge(delegation, rules, findings, ask),
    ...(hear !== 'fail' && {
      onBlocked: (blocked, attempt) =>
        Effect.acquireUseRelease(
          Effect.sync(() => (onBlocked(true), hear?.())),
          () => askQuestions(rules, { group, agent }, blocked, attempt),
          () => Effect.sync(() => onBlocked(false)),
        ),
    }),
  }
  return { step, findings }
})

const askQuestions = Effect.fnUntraced(function* (
  rules: LaneRules,
  who: { readonly group: StepGroup; readonly agent: string },
  { summary, questions }: Blocked,
  attempt: number,
): RunGenerator<void> {
  const { open, awaitAnswer } = yield* Decisions
  const { append } = yield* Ledger
  const cards = yield* Effect.forEach(questionCards(rules.step, attempt, summary, questions), open)
  append(emptySettlement(rules, 'blocked'))
  const recheck = recheckCard(Effect.succeed({ ...who, snapshot: rules.baseline.trees.snapshot }))
  yield* Effect.forEach(cards, (card) => awaitAnswer(card, recheck), { concurrency: 'unbounded', discard: true })
})
