// The deadlines of one job, and the facts about its processes. An adapter can neither extend nor hide them.
import type { SpawnRequest } from '@conductor/contract'
import { shellLine } from '@conductor/contract/internal'
import { clipText, readText } from '@conductor/contract/internal/text'
import * as Clock from 'effect/Clock'
import * as Deferred from 'effect/Deferred'
import * as Effect from 'effect/Effect'
import * as Latch from 'effect/Latch'
import * as Option from 'effect/Option'
import { whenAborted } from '../core/effects.ts'
import { NO_PROCESS, type ProcessFacts } from '../core/job.ts'
import type { Ended, LaunchContext, Launcher } from './process/launcher.ts'

/** How long a process may live on after it has answered. */
const LINGER_MS = 10_000
/** How long an adapter may take to return once it has been told to stop. */
const RETURN_MS = 6000

type StopReason = NonNullable<ProcessFacts['stopped']>

export interface Deadlines {
  readonly timeoutMs: number
  readonly idleMs?: number | null
}

/** What the supervised work may do. */
export interface Supervisor {
  readonly signal: AbortSignal
  /** Never rejects. A fault shows in the supervision's result. */
  readonly launch: (
    request: SpawnRequest,
    context: Omit<LaunchContext, 'signal' | 'onOutput' | 'onLogLimit'>,
  ) => Promise<Ended>
  alive(): void
  answered(): void
}

export interface Supervision<A> {
  /** `undefined`: the work threw, or did not return after it was stopped. */
  readonly value: A | undefined
  /** What a launch or the work threw. */
  readonly errors: readonly unknown[]
  readonly facts: ProcessFacts
}

/** Runs `work` until it ends or a deadline stops it. Afterwards none of its processes is alive. */
export const supervise = Effect.fnUntraced(function* <A>(
  launcher: Launcher,
  { timeoutMs, idleMs }: Deadlines,
  cancel: AbortSignal,
  work: (supervisor: Supervisor) => Promise<A>,
): Effect.fn.Return<Supervision<A>> {
  const clock = yield* Clock.Clock
  const controller = new AbortController()
  const answered = Latch.makeUnsafe()
  const overflowed = Deferred.makeUnsafe<StopReason>()
  const running = new Set<Promise<unknown>>()
  const errors: unknown[] = []
  let facts: ProcessFacts = NO_PROCESS
  let lastSeen = clock.monotonicTimeNanosUnsafe()

  const alive = (): void => void (lastSeen = clock.monotonicTimeNanosUnsafe())
  const launch: Supervisor['launch'] = (request, context) => {
    const onLogLimit = (): void => void Deferred.doneUnsafe(overflowed, Effect.succeed('log_limit'))
    const ending = launcher
      .launch(request, { ...context, signal: controller.signal, onOutput: alive, onLogLimit })
      .then(
        (ended) => ((facts = addProcess(facts, launcher.secrets.redact(shellLine(request.argv)), ended)), ended),
        (error: unknown) => (errors.push(error), KILLED),
      )
    running.add(ending)
    return ending.finally(() => running.delete(ending))
  }
  const silence = Effect.fnUntraced(function* (limitMs: number) {
    const leftMs = (): number => limitMs - Number(clock.monotonicTimeNanosUnsafe() - lastSeen) / 1e6
    while (leftMs() > 0) yield* elapse(Math.ceil(leftMs()))
  })

  if (cancel.aborted) return { value: undefined, errors, facts: { ...facts, stopped: 'cancelled' } }
  const supervisor = { signal: controller.signal, launch, alive, answered: (): void => void answered.openUnsafe() }
  const returned = Promise.resolve(supervisor)
    .then(work)
    .catch((error: unknown) => void errors.push(error))
  const result = Effect.promise(() => returned)
  const stopped = yield* Effect.raceAllFirst<Effect.Effect<StopReason | null>>([
    Effect.as(result, null),
    Effect.as(whenAborted(cancel), 'cancelled'),
    Effect.as(elapse(timeoutMs), 'timeout'),
    Effect.as(Effect.andThen(answered.await, elapse(LINGER_MS)), 'lingered'),
    Deferred.await(overflowed),
    ...(idleMs ? [Effect.as(silence(idleMs), 'idle' as const)] : []),
  ])

  if (stopped) controller.abort()
  const value = stopped ? Option.getOrUndefined(yield* Effect.timeoutOption(result, RETURN_MS)) : yield* result
  if (running.size > 0) {
    controller.abort()
    yield* Effect.promise(() => Promise.all(running))
  }
  return { value, errors, facts: { ...facts, stopped } }
})

/** Sleeps, and then lets pending I/O be seen: a user's own check may have kept this process too busy to notice an exit. */
const elapse = (ms: number): Effect.Effect<void> => Effect.andThen(Effect.sleep(ms), Effect.yieldNow)

const KILLED: Ended = { exitCode: null, signal: 'SIGKILL', stdout: '', truncated: false, stderr: '', swept: 0 }

/** Of several processes, the first that went wrong is the one on record. */
function addProcess(facts: ProcessFacts, command: string, ended: Ended): ProcessFacts {
  const { exitCode, signal, stderr } = ended
  const spawnError = readText(ended, 'spawnError') ?? null
  const soundSoFar = facts.command === null || facts.exitCode === 0
  const latest = { command: clipText(command, 2000), exitCode, signal, spawnError, stderr, stopped: null }
  return { ...(soundSoFar ? latest : facts), swept: facts.swept + ended.swept }
}
