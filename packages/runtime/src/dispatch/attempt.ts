// One attempt: recorded as started, run, and recorded as finished, whatever ends it.
import { join } from 'node:path'
import { msg } from '@conductor/contract/internal/text'
import * as Effect from 'effect/Effect'
import { attempt as tryIo, attemptSync } from '../core/effects.ts'
import { fsyncPath, makeFolders } from '../core/files.ts'
import type { AgentJob, AgentResult } from '../core/job.ts'
import { attemptLog, attemptPath } from '../core/paths.ts'
import type { AttemptRecord } from '../ledger/fold.ts'
import { jobId } from '../ledger/keys.ts'
import { Agents } from '../services/agents.ts'
import { type JobHooks, Jobs } from '../services/jobs.ts'
import type { RunGenerator, RunServices } from '../services/layers.ts'
import { Ledger } from '../services/ledger.ts'
import { RunContext } from '../services/run-context.ts'
import { type Admission, Scheduler, timeAfter } from '../services/scheduler.ts'
import { answersGiven } from './answers-given.ts'
import { priced } from './budget.ts'
import type { History } from './history.ts'
import type { Dispatch } from './next-action.ts'
import { attemptFailure } from './process-gate.ts'
import { followUp, inLanguage, withHistory } from './prompt.ts'
import type { Step } from './step.ts'
import { readResult } from './stored-result.ts'
import { storeCheckLog } from './check-log.ts'

/** A shorter answer is kept in its event, so that one fsync makes both safe. */
const MAX_INLINE_ANSWER = 16 * 1024
const MAX_QUOTA_WAKES = 6

type AnyStep = Omit<Step<unknown>, 'judge'>

/** `leave` is called once the attempt's spend is in the fold. */
export const runAttempt = Effect.fnUntraced(function* (
  step: AnyStep,
  history: History,
  wanted: Dispatch,
  { leave, remainingUsd }: Extract<Admission, { kind: 'admitted' }>,
): RunGenerator<void> {
  const ledger = yield* Ledger
  const { name, agent, ask, group } = step
  const earlier = ledger.fold.attempts.get(name) ?? []
  const attempt = earlier.length + 1
  if (earlier.length > 0 && earlier.every(({ started }) => started.ask !== ask))
    ledger.notice(msg`${name} runs again, because what it is asked has changed.`)
  const { timeoutMs, idleMs } = group.limits
  const id = jobId(ledger.fold.first.uuid, name, attempt)
  const turn = yield* describeTurn(step, history, wanted)
  const job = { expectedArtifacts: [], ...step.job, ...turn, id, step: name, attempt, agent, timeoutMs, idleMs }

  const started = { step: name, attempt, role: job.role, agent, reason: wanted.reason, delegation: group.key, ask }
  ledger.append({ type: 'attempt.started', ...started, ...(step.question && { question: step.question }) })
  // The empty folder is made while the disk syncs.
  const [, hooks] = yield* Effect.all([ledger.flush, makeHooks(step, attempt, leave)], { concurrency: 2 })
  yield* (yield* Jobs).runAgent(remainingUsd === undefined ? job : { ...job, remainingUsd }, hooks)
})

/** Asks the executor for the result of an attempt that an earlier owner left running. */
export const recoverAttempt = Effect.fnUntraced(function* (step: AnyStep, attempt: number): RunGenerator<void> {
  const { fold } = yield* Ledger
  const leave = (yield* Scheduler).adopt(step.group.key)
  yield* (yield* Jobs).recover(jobId(fold.first.uuid, step.name, attempt), yield* makeHooks(step, attempt, leave))
})

/** What the agent is told, and what it starts from. */
const describeTurn = Effect.fnUntraced(function* (
  step: AnyStep,
  history: History,
  { rejection }: Dispatch,
): RunGenerator<Pick<AgentJob, 'prompt' | 'followUp' | 'carry' | 'reuse' | 'lang' | 'checkLog'>> {
  const { fold, folder } = yield* Ledger
  const { secrets, lang } = yield* RunContext
  const continues = (yield* Agents).capabilities.get(step.agent)?.continues ?? false
  const { conversation, cut, carry, reuse } = history.start(step.agent, continues)
  // A person's answers outlast a fresh start.
  const asked = fold.attempts.get(step.name)?.filter(({ started }) => started.ask === step.ask) ?? []
  const checkLog = rejection && 'write' in step.job.place ? yield* storeCheckLog(rejection) : undefined
  return yield* attemptSync(() => {
    const advice = rejection && step.repairAdvice?.(rejection)
    const news = {
      rejection: secrets.redactDeep(rejection),
      advice,
      hasCheckLog: !!checkLog,
      answers: answersGiven(fold, asked),
      interrupted: cut,
    }
    const earlier = history.latestAnswer && readResult(folder, history.latestAnswer).answer
    return {
      carry,
      reuse,
      ...(checkLog && { checkLog }),
      ...(lang !== 'en' && { lang }),
      prompt: withHistory(inLanguage(step.prompt(), lang), earlier ?? undefined, news),
      followUp: conversation ? { conversation, prompt: followUp(news) } : null,
    }
  })
})

const makeHooks = Effect.fnUntraced(function* (
  step: AnyStep,
  attempt: number,
  onRecorded: () => void,
): RunGenerator<JobHooks<AgentResult | null, void, RunServices>> {
  const ledger = yield* Ledger
  const { actions } = yield* Jobs
  const { name } = step
  const folder = join(ledger.folder, attemptPath(name, attempt))
  let conversation: string | undefined
  yield* attemptSync(() => makeFolders(folder))
  return {
    folder,
    progress({ action, conversation: id }) {
      if (action) actions.set(name, action)
      if (action) ledger.emit({ type: 'progress', step: name, action })
      if (!id || id === conversation) return
      conversation = id
      ledger.append({ type: 'attempt.conversation', step: name, attempt, id })
    },
    record: Effect.fnUntraced(function* (result) {
      if (result) yield* recordResult(step, attempt, result, folder)
      onRecorded()
      actions.delete(name)
      // Whatever is paid for or shown next waits for a sync, which then covers this event too.
      yield* ledger.save
    }),
  }
})

const recordResult = Effect.fnUntraced(function* (
  { name, agent, group }: AnyStep,
  attempt: number,
  given: AgentResult,
  folder: string,
): RunGenerator<void> {
  const { run, fold, append } = yield* Ledger
  const { secrets } = yield* RunContext
  const long = (given.answer?.length ?? 0) > MAX_INLINE_ANSWER
  if (long) yield* tryIo(() => Promise.all([join(folder, 'result'), folder].map(fsyncPath)))
  // A worker redacts only the secrets that it knows. The ledger redacts the rest.
  const masks = long ? [] : secrets.masksFor(given.answer ?? '')
  const result = {
    ...given,
    ...(masks.length > 0 && { masks: [...(given.masks ?? []), ...masks] }),
    usage: priced(given.usage, (yield* Agents).findPrice(agent)),
    ...(long && { answer: null }),
  }
  const found = attemptFailure(given, group.limits)
  const { stopped } = given.process
  // These say nothing about the work, so they use up neither a retry nor a repair.
  const pauses = found?.code === 'quota' && !group.limits.failsOnQuota
  const cut = stopped === 'cancelled' || stopped === 'lost' || pauses || given.failure?.conversationLost
  const status = found ? (cut ? 'cut' : 'failed') : 'answered'
  const failure = found && { ...found, log: attemptLog(run, name, attempt) }
  append({ type: 'attempt.finished', step: name, attempt, status, failure, result })

  if (!pauses) return
  const scheduler = yield* Scheduler
  const waitMs = quotaWaitMs(fold.attempts.get(name) ?? [], given.failure?.retryAfterMs)
  const until = waitMs === undefined ? null : yield* timeAfter(waitMs)
  scheduler.pause({ cause: 'provider', reason: msg`The quota of ${agent} is spent. ${found.message}`, until })
})

/** A reset time that keeps proving wrong is trusted less each time, and in the end not at all. */
function quotaWaitMs(attempts: readonly AttemptRecord[], statedMs: number | undefined): number | undefined {
  const inARow = attempts.length - 1 - attempts.findLastIndex(({ finished }) => finished?.failure?.code !== 'quota')
  if (!statedMs || inARow > MAX_QUOTA_WAKES) return undefined
  return Math.max(statedMs, inARow > 1 ? 60_000 * 2 ** (inARow - 2) : 0)
}
