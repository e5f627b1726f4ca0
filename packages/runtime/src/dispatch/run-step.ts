import type { AttemptState, Failure } from '@conductor/contract'
import * as Effect from 'effect/Effect'
import { answersGiven } from '../decide/questions.ts'
import type { AttemptRecord } from '../ledger/fold.ts'
import type { Session } from '../run/session.ts'
import { afterMs, dispatch, logOf, recover, resultOf, type Turn, unredactedResult } from './attempt.ts'
import { overBudget } from './budget.ts'
import { History } from './history.ts'
import { followUp, withHistory } from './prompt.ts'
import type { Judgement, Step, StepEnd } from './step.ts'

const QUESTION_ROUNDS = 3
const MOST_LOST = 5
/** Rather than wait longer than this for a provider, the run pauses. */
const LONGEST_WAIT_MS = 15 * 60_000

/** A wait happens outside the step's slot, so that other steps can use it. */
type Next<T, F> = StepEnd<T, F> | { readonly status: 'wait'; readonly wait: Effect.Effect<void> }

interface Memory<T, F> {
  readonly judged: Map<AttemptRecord, Judgement<T, F>>
  /** Blocked attempts whose questions have their answers. */
  readonly answered: Set<AttemptRecord>
  recovered: boolean
}

/** Gets a step's answer through the gates: from the ledger if it is there, and otherwise with retries and repairs. */
export const runStep = Effect.fnUntraced(function* <T, F>(session: Session, step: Step<T, F>) {
  const memory: Memory<T, F> = { judged: new Map(), answered: new Set(), recovered: false }
  for (;;) {
    const next = yield* step.group.inSlot(session.activity.working(advance(session, step, memory)))
    if (next.status !== 'wait') return next
    yield* step.halt ? Effect.raceFirst(next.wait, untilAborted(step.halt.signal)) : next.wait
  }
})

/** With `--retry-failed`, forgets the attempts of a step that failed before this session. Says whether it did. */
export function startOver(session: Session, step: string): boolean {
  const attempts = session.fold.attempts.get(step) ?? []
  const last = attempts.slice(session.fold.floors.get(step) ?? 0).at(-1)
  if (!session.settings.retryFailed || !last || last.started.seq > session.since) return false
  session.journal.append({ type: 'attempts.reset', step })
  return true
}

function advance<T, F>(session: Session, step: Step<T, F>, memory: Memory<T, F>): Effect.Effect<Next<T, F>> {
  return Effect.gen(function* () {
    for (;;) {
      const history = new History(session.fold, step)
      const last = history.all.at(-1)
      if (last && !last.finished && !memory.recovered) {
        memory.recovered = true
        yield* recover(session, step, last)
        continue
      }
      let next = yield* decide(session, step, history, memory)
      if ('status' in next && next.status === 'failed' && startOver(session, step.name)) continue
      if (!('status' in next)) next = obstacle(session, step, history) ?? next
      if ('status' in next) {
        if (next.status === 'failed') step.halt?.abort()
        if (next.status !== 'wait') session.bench.runner.release(step.name)
        return next
      }
      if (session.fold.attempts.get(step.name)?.every(({ started }) => started.ask !== step.ask))
        session.journal.notice(`${step.name} runs again, because what it is asked has changed.`)
      yield* dispatch(session, step, turnOf(session, step, history, next))
    }
  })
}

interface Wanted {
  readonly reason: AttemptState['reason']
  readonly rejection?: Failure
}

/** Ends the step, or says which kind of attempt it needs. */
const decide = Effect.fnUntraced(function* <T, F>(
  session: Session,
  step: Step<T, F>,
  history: History,
  memory: Memory<T, F>,
): Effect.fn.Return<Next<T, F> | Wanted> {
  const { limits } = step.group
  const { basis } = history
  const last = history.settled.at(-1)
  const fault = last?.finished?.failure
  if (last && fault) {
    const at = history.retryAt(last)
    if (at !== undefined && fault.code === 'rate_limited') slowDown(session, last.started.agent, at)
    if (at === undefined || history.used('retry') >= limits.retries) return { status: 'failed', failure: fault }
    if (at > Date.now() && !step.halt?.signal.aborted) return waitUntil(session, step, at)
  }
  const lost = history.all.slice(-MOST_LOST).filter(({ finished }) => isLost(finished))
  if (lost.length === MOST_LOST && lost[0]?.finished?.failure)
    return { status: 'failed', failure: lost[0].finished.failure }
  if (!basis) return { reason: fault ? 'retry' : 'first' }

  const { attempt } = basis.started
  const log = logOf(session, step.name, attempt)
  const judged =
    memory.judged.get(basis) ??
    (yield* Effect.promise(async () => step.judge(unredactedResult(session, basis), attempt)))
  memory.judged.set(basis, judged)
  const { agent } = basis.started
  if (agent !== step.agent) session.journal.notice(`${step.name} keeps the answer that ${agent} gave earlier.`)
  if (judged.status === 'passed') return { ...judged, attempt }
  if (judged.status === 'blocked') {
    if (memory.answered.has(basis)) return { reason: fault ? 'retry' : 'answer' }
    if (step.halt?.signal.aborted) return { status: 'cancelled' }
    if (!step.onBlocked || judged.questions.length === 0 || history.used('answer') >= QUESTION_ROUNDS)
      return { status: 'failed', failure: { code: 'refused', message: `It is blocked: ${judged.summary}`, log } }
    return { status: 'wait', wait: Effect.map(step.onBlocked(judged, attempt), () => void memory.answered.add(basis)) }
  }

  const failure = { log, ...judged.failure }
  if (basis.rejected?.message !== session.bench.secrets.redact(failure.message))
    session.journal.append({ type: 'attempt.rejected', step: step.name, attempt, failure })
  if (fault) return { reason: 'retry', rejection: failure }
  if (judged.repairable && history.used('repair') < limits.repairs) return { reason: 'repair', rejection: failure }
  return { status: 'failed', failure, detail: judged.detail }
})

const isLost = (finished: AttemptRecord['finished']): boolean =>
  finished?.result.process.stopped === 'lost' || finished?.result.failure?.conversationLost === true

/** What keeps an attempt from being dispatched now. */
function obstacle<T, F>(session: Session, step: Step<T, F>, history: History): Next<T, F> | undefined {
  if (step.halt?.signal.aborted) return { status: 'cancelled' }
  if (session.hold) return { status: 'wait', wait: session.activity.parking(Effect.never) }
  const over = overBudget(session, step.group.key, step.group.limits.caps)
  const latest = history.settled.at(-1)?.started.attempt
  if (over) return { status: 'failed', failure: { ...over, ...(latest && { log: logOf(session, step.name, latest) }) } }
  const at = session.notBefore.get(adapterOf(step.agent)) ?? 0
  return at > Date.now() ? waitUntil(session, step, at) : undefined
}

const adapterOf = (agent: string): string => agent.replace(/[:#].*/, '')

function slowDown(session: Session, agent: string, at: number): void {
  session.notBefore.set(adapterOf(agent), Math.max(at, session.notBefore.get(adapterOf(agent)) ?? 0))
}

function waitUntil<T, F>(session: Session, step: Step<T, F>, at: number): Next<T, F> {
  const ms = at - Date.now()
  if (ms > LONGEST_WAIT_MS) session.pause(`The provider of ${step.agent} asked for a long wait.`, afterMs(ms))
  if (session.hold) return { status: 'wait', wait: session.activity.parking(Effect.never) }
  session.actions.set(step.name, `waiting ${Math.ceil(ms / 1000)}s for the provider`)
  return { status: 'wait', wait: session.activity.working(Effect.sleep(Math.min(ms + 1, 1000))) }
}

function turnOf<T, F>(session: Session, step: Step<T, F>, history: History, { reason, rejection }: Wanted): Turn {
  const continues = session.bench.agents.capabilities.get(step.agent)?.continues ?? false
  const { conversation, cut, carry, reuse } = history.start(step.agent, continues)
  // A person's answers outlast a fresh start.
  const asked = session.fold.attempts.get(step.name)?.filter(({ started }) => started.ask === step.ask) ?? []
  const answers = answersGiven(session.fold, step.name, asked)
  const advice = rejection && step.repairAdvice?.(rejection)
  const news = { rejection: session.bench.secrets.redactDeep(rejection), advice, answers, interrupted: cut }
  const earlier = history.basis && resultOf(session, history.basis).answer
  return {
    reason,
    carry,
    reuse,
    prompt: withHistory(step.prompt(), earlier ?? undefined, news),
    followUp: conversation ? { conversation, prompt: followUp(news) } : null,
  }
}

const untilAborted = (signal: AbortSignal): Effect.Effect<void> =>
  Effect.callback((resume, interrupted) => {
    if (signal.aborted) resume(Effect.void)
    else signal.addEventListener('abort', () => resume(Effect.void), { once: true, signal: interrupted })
  })
