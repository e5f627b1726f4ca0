// One attempt: recorded as started, run, and recorded as finished, whatever ends it.
import { join } from 'node:path'
import type { AttemptState } from '@conductor/contract'
import * as Effect from 'effect/Effect'
import { attemptFailure } from './process-gate.ts'
import { ConductorError } from '../core/errors.ts'
import { makeFolders, readIfPresent, sha256, syncPath } from '../core/files.ts'
import type { AttemptRecord } from '../ledger/fold.ts'
import { attemptPath, runPath } from '../core/paths.ts'
import type { Session } from '../run/session.ts'
import { priced } from './budget.ts'
import type { AgentJob, AgentResult, JobContext } from '../core/job.ts'
import type { Step } from './step.ts'

/** A shorter answer is kept in its event, so that one sync makes both safe. */
const LONGEST_INLINE = 16 * 1024
const MOST_WAKES = 6

export type Turn = Pick<AgentJob, 'prompt' | 'followUp' | 'carry' | 'reuse'> & Pick<AttemptState, 'reason'>

type AnyStep = Pick<Step<unknown>, 'name' | 'group' | 'agent' | 'ask' | 'job' | 'halt'>

export function dispatch(session: Session, step: AnyStep, { reason, ...turn }: Turn): Effect.Effect<void> {
  const { name, agent, ask, group } = step
  const attempt = (session.fold.attempts.get(name)?.length ?? 0) + 1
  const { timeoutMs, idleMs } = group.limits
  const id = jobId(session, name, attempt)
  const job = { expectedArtifacts: [], ...step.job, ...turn, id, step: name, attempt, agent, timeoutMs, idleMs }
  return supervise(session, step, attempt, async (context) => {
    const { role } = job
    session.journal.append({
      type: 'attempt.started',
      step: name,
      attempt,
      role,
      agent,
      reason,
      delegation: group.key,
      ask,
    })
    // The empty folder is made while the disk syncs.
    await Promise.all([session.journal.flush(), Promise.resolve().then(() => makeFolders(context.folder))])
    return session.bench.runner.run(job, context)
  })
}

/** Asks the executor for the result of an attempt that an earlier owner left running. */
export function recover(session: Session, step: AnyStep, { started }: AttemptRecord): Effect.Effect<void> {
  return supervise(session, step, started.attempt, (context) => {
    makeFolders(context.folder)
    return session.bench.runner.recover(jobId(session, step.name, started.attempt), context)
  })
}

/** The stored result of an answered attempt, with its answer. */
export function resultOf(session: Session, { started, finished }: AttemptRecord): AgentResult {
  const result = finished?.result
  if (result && (result.answer !== null || !result.files.result)) return result
  const file = join(session.journal.folder, attemptPath(started.step, started.attempt), 'result')
  const bytes = readIfPresent(file)
  if (result && bytes && sha256(bytes) === result.files.result) return { ...result, answer: bytes.toString() }
  throw new ConductorError('damaged', `${file} is missing or does not match its hash. Restore it, or start a new run.`)
}

/** The result as the gates judge it: with the answer as the agent wrote it. */
export function unredactedResult(session: Session, record: AttemptRecord): AgentResult {
  const result = resultOf(session, record)
  const { answer, masks } = result
  return answer === null ? result : { ...result, answer: session.bench.secrets.unmask(answer, masks, { json: true }) }
}

export const logOf = (session: Session, step: string, attempt: number): string =>
  runPath(session.run, attemptPath(step, attempt))

const jobId = (session: Session, step: string, attempt: number): string =>
  `${session.fold.first.uuid}.${sha256(step).slice(0, 16)}.${attempt}`

function supervise(
  session: Session,
  step: AnyStep,
  attempt: number,
  run: (context: JobContext) => Promise<AgentResult | null>,
): Effect.Effect<void> {
  const { journal, inFlight, actions } = session
  const { name, group } = step
  const folder = join(journal.folder, attemptPath(name, attempt))
  let conversation: string | undefined
  const progress: JobContext['progress'] = ({ action, conversation: id }) => {
    if (action) actions.set(name, action)
    if (action) session.emit({ type: 'progress', step: name, action })
    if (!id || id === conversation) return
    conversation = id
    journal.append({ type: 'attempt.conversation', step: name, attempt, id })
  }
  const work = async (signal: AbortSignal): Promise<void> => {
    inFlight.set(group.key, (inFlight.get(group.key) ?? 0) + 1)
    try {
      const result = await run({ folder, signal, progress })
      if (result) record(session, step, attempt, result, folder)
    } finally {
      inFlight.set(group.key, (inFlight.get(group.key) ?? 1) - 1)
      actions.delete(name)
    }
    await journal.flush()
  }
  // Interruption aborts the job. The session waits for it, so that what it did and cost is recorded.
  return Effect.promise((signal) =>
    session.track(work(step.halt ? AbortSignal.any([signal, step.halt.signal]) : signal)),
  )
}

function record(session: Session, step: AnyStep, attempt: number, given: AgentResult, folder: string): void {
  const { name, agent, group } = step
  const long = (given.answer?.length ?? 0) > LONGEST_INLINE
  if (long) for (const path of [join(folder, 'result'), folder]) syncPath(path)
  // A worker redacts only the secrets that it knows. The ledger redacts the rest.
  const masks = long ? [] : session.bench.secrets.masksFor(given.answer ?? '')
  const result = {
    ...given,
    ...(masks.length > 0 && { masks: [...(given.masks ?? []), ...masks] }),
    usage: priced(given.usage, session.bench.agents.priceOf(agent)),
    ...(long && { answer: null }),
  }
  const found = attemptFailure(given, group.limits)
  const { stopped } = given.process
  // These say nothing about the work, so they use up neither a retry nor a repair.
  const cut =
    stopped === 'cancelled' || stopped === 'lost' || found?.code === 'quota' || given.failure?.conversationLost
  const status = found ? (cut ? 'cut' : 'failed') : 'answered'
  const failure = found && { ...found, log: logOf(session, name, attempt) }
  session.journal.append({ type: 'attempt.finished', step: name, attempt, status, failure, result })

  if (found?.code === 'quota')
    session.pause(
      `The quota of ${agent} is spent. ${found.message}`,
      resetTime(session, name, given.failure?.retryAfterMs),
    )
}

/** A reset time that keeps proving wrong is trusted less each time, and in the end not at all. */
function resetTime({ fold }: Session, step: string, waitMs: number | undefined): string | null {
  const attempts = fold.attempts.get(step) ?? []
  const inARow = attempts.length - 1 - attempts.findLastIndex(({ finished }) => finished?.failure?.code !== 'quota')
  if (!waitMs || inARow > MOST_WAKES) return null
  return afterMs(Math.max(waitMs, inARow > 1 ? 60_000 * 2 ** (inARow - 2) : 0))
}

export const afterMs = (ms: number): string => new Date(Date.now() + Math.min(ms, 366 * 86_400_000)).toISOString()
