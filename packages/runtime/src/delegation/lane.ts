import type { Failure } from '@conductor/contract'
import * as Effect from 'effect/Effect'
import { type Checked, runChecks } from '../collect/checks.ts'
import { type Delivery, judgeLane, type Shortfall } from '../collect/judge.ts'
import { type LaneRules, rulesOf } from '../collect/lane-rules.ts'
import { questionCards } from '../decide/questions.ts'
import { awaitAnswer, openCard } from '../decide/queue.ts'
import { recheckCard } from '../decide/recheck.ts'
import { logOf } from '../dispatch/attempt.ts'
import { lanePrompt } from './lane-prompt.ts'
import { runStep, startOver } from '../dispatch/run-step.ts'
import type { Step, StepEnd, StepGroup } from '../dispatch/step.ts'
import { digestOf } from '../core/files.ts'
import type { LaneSettled } from '../ledger/events.ts'
import type { ReviewSetting } from '../review/call.ts'
import { reviewCriteria } from '../review/criteria.ts'
import { clip } from '../core/text.ts'
import { recordPatches } from './patch-record.ts'
import type { Prepared, PreparedLane } from './prepare.ts'
import type { Session } from '../run/session.ts'
import { type LaneFindings, trackFindings } from './lane-findings.ts'

/** A delegation under way. */
export interface Underway {
  readonly session: Session
  readonly prepared: Prepared
  readonly group: StepGroup
  readonly review: ReviewSetting | undefined
  /** Set for `onFailure('stop')`. */
  readonly halt: AbortController | undefined
}

export type LaneEnd = StepEnd<Delivery, Shortfall>

/** Runs one lane to its end and records it. `onBlocked` hears when it starts and stops waiting for a person. */
export const runLane = Effect.fnUntraced(function* (
  underway: Underway,
  lane: PreparedLane,
  onBlocked: (blocked: boolean) => void,
): Effect.fn.Return<LaneEnd> {
  const { session, prepared, review, halt } = underway
  const rules = rulesOf(prepared.contract, lane.declared, lane.step)
  const refused = yield* checkBeforePaying(underway, rules)
  if (refused) {
    halt?.abort()
    settle(underway, rules, refused, null)
    return refused
  }
  const { step, findings } = stepOf(underway, lane, rules, onBlocked)
  for (;;) {
    let end: LaneEnd = yield* runStep(session, step)
    const attempt = end.status === 'passed' ? end.attempt : undefined
    // A passed lane's patch can be applied, so the lane is not passed until its patch has been reviewed.
    if (end.status === 'passed' && rules.scope && review) {
      const failure = yield* reviewCriteria(session, prepared, review, [{ lane, delivery: end.value }])
      if (failure?.code === 'criterion_unmet' && startOver(session, lane.step)) continue
      if (failure) halt?.abort()
      if (failure) end = { status: 'failed', failure, detail: { problems: [], ...end.value } }
    }
    const patch = rules.scope
      ? yield* session.activity.working(Effect.promise(() => session.track(recordPatches(session, lane.step, attempt))))
      : null
    findings.record(end.status === 'passed' ? { attempt: end.attempt, findings: end.value.findings.length } : undefined)
    settle(underway, rules, end, patch)
    return end
  }
})

/** A reading lane changes no file, so its commands can fail before it is paid for. Its first answer reuses their results. */
const checkBeforePaying = Effect.fnUntraced(function* (
  { session, prepared, group }: Underway,
  rules: LaneRules,
): Effect.fn.Return<LaneEnd | undefined> {
  if (!session.fold.rules.checksFirst || rules.scope || session.fold.attempts.has(rules.step)) return undefined
  const independent = independentChecks(rules)
  if (independent.accept.length + independent.workCases.length === 0) return undefined
  const work = { result: { summary: '', output: undefined, findings: [] }, artifacts: [], changes: null, label: '1' }
  const { checks, cases, failures } = yield* group.inSlot(
    session.activity.working(Effect.promise(() => runChecks(session, prepared, independent, work))),
  )
  const problems = failures.map(({ fixable: _fixable, ...failure }) => failure)
  const first = problems.find(({ code }) => code === 'check_errored') ?? problems[0]
  if (!first) return undefined
  const failure = { ...first, message: problems.map(({ message }) => message).join('\n') }
  return { status: 'failed', failure, detail: { problems, checks, cases } }
})

/** The commands up to the first function that is given the tree, since that one may prepare it for those after it. */
function independentChecks(rules: LaneRules): LaneRules {
  const checks = rules.accept.filter((item) => typeof item !== 'string')
  const end = checks.findIndex((item) => item.kind === 'function' && item.test.length > 1)
  const accept = checks.slice(0, end < 0 ? undefined : end).filter(({ kind }) => kind === 'command')
  return { ...rules, accept, workCases: end < 0 ? rules.workCases : [] }
}

function stepOf(
  underway: Underway,
  lane: PreparedLane,
  rules: LaneRules,
  onBlocked: (blocked: boolean) => void,
): { step: Step<Delivery, Shortfall>; findings: LaneFindings } {
  const { session, prepared, group, halt } = underway
  const { contract, trees, schema, context } = prepared
  const { step: name, agent, brief, declared } = lane
  const place = rules.scope
    ? { write: { ...prepared.copy(), ignores: session.bench.pins.ignores() } }
    : { read: trees.snapshot }
  const prose = rules.accept.filter((item) => typeof item === 'string')
  const chosen = typeof declared.agent === 'object' ? declared.agent.name : declared.agent
  const where = place.write ? [place.write.tree, place.write.linked, place.write.setup?.argv] : place.read
  // Machine checks and budgets are left out: editing them judges the stored answer again, and pays nobody.
  const asked = [contract.goal, brief, contract.constraints, context, where, trees.head, schema]
  const ask = digestOf([asked, rules.artifacts, rules.scope, prose, chosen])
  const findings = trackFindings(session, prepared, rules, ask)
  const step: Step<Delivery, Shortfall> = {
    name,
    group,
    agent,
    halt,
    ask,
    job: { role: 'lane', schema, place, sources: trees.focus, expectedArtifacts: rules.artifacts, brief },
    prompt: () => lanePrompt(prepared, rules, session.bench.secrets, session.fold.rules),
    repairAdvice: (rejection) => findings.repairAdvice(rejection),
    async judge(result, attempt) {
      const judged = await judgeLane(session, prepared, rules, result, String(attempt), findings.before(attempt))
      if (judged.status !== 'passed') findings.record()
      return judged
    },
    onBlocked: ({ summary, questions }, attempt) =>
      Effect.suspend(() => {
        const cards = questionCards(name, attempt, summary, questions).map((draft) => openCard(session, draft))
        const recheck = recheckCard(session, () => ({ group, agent, snapshot: trees.snapshot }))
        session.journal.append({ ...unsettled(prepared.key, name), status: 'blocked' })
        onBlocked(true)
        const answers = Effect.forEach(cards, (card) => awaitAnswer(session, card, recheck), {
          concurrency: 'unbounded',
        })
        return Effect.ensuring(
          Effect.asVoid(answers),
          Effect.sync(() => onBlocked(false)),
        )
      }),
  }
  return { step, findings }
}

const unsettled = (delegation: string, lane: string): Omit<LaneSettled, 'status'> => ({
  type: 'lane.settled',
  delegation,
  lane,
  failure: null,
  summary: null,
  output: null,
  patch: null,
  findings: [],
  anchors: [],
  artifacts: [],
  checks: [],
  dropped: [],
})

function settle({ session, prepared }: Underway, rules: LaneRules, end: LaneEnd, patch: LaneSettled['patch']): void {
  const { journal } = session
  const delegation = prepared.key
  const lane = rules.step
  const checked: Partial<Checked> | undefined =
    end.status === 'passed' ? end.value : end.status === 'failed' ? end.detail : {}
  for (const judged of checked?.cases ?? [])
    journal.append({ type: 'case.judged', delegation, lane, kind: 'work', ...judged })
  const common = { ...unsettled(delegation, lane), status: end.status, patch, checks: checked?.checks ?? [] }
  if (end.status !== 'passed') {
    const failure: Failure | null = end.status === 'failed' ? end.failure : null
    return journal.append({ ...common, failure })
  }

  const { summary, findings, anchors, dropped, questions } = end.value
  const folder = `${logOf(session, lane, end.attempt)}/artifacts`
  const artifacts = end.value.artifacts.map(({ name, sha256, bytes }) => ({
    name,
    sha256,
    bytes,
    path: `${folder}/${name}`,
  }))
  const gates = patch && { copy: prepared.copy(), base: prepared.base, commands: end.value.commands }
  journal.append({
    ...common,
    summary,
    output: storable(end.value),
    findings,
    anchors,
    artifacts,
    dropped,
    ...(gates && { gates }),
  })
  for (const { question } of questions) journal.notice(`${lane} finished, but also asked: ${clip(question, 500)}`)
}

/** A schema may turn JSON into what JSON cannot hold. The ledger then keeps what the agent gave. */
function storable({ output, rawOutput }: Delivery): unknown {
  try {
    return JSON.parse(JSON.stringify(output ?? null))
  } catch {
    return rawOutput
  }
}
