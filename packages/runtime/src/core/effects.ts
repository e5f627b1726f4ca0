// The bridge from plain functions and promises to Effects with typed errors.
import type { ContractError } from '@conductor/contract'
import * as Effect from 'effect/Effect'
import { ConductorError, explain } from './errors.ts'

const NEVER_ABORTED = new AbortController().signal

export type RunError = ContractError | ConductorError

/** Conductor's own errors and the machine's are expected. Anything else is a bug, and so a defect. */
export function failWith(thrown: unknown): Effect.Effect<never, RunError> {
  const error = explain(thrown)
  return error instanceof ConductorError || error.name === 'ContractError'
    ? Effect.fail(error as RunError)
    : Effect.die(error)
}

export const attemptSync = <A>(work: () => A): Effect.Effect<A, RunError> =>
  Effect.suspend(() => {
    try {
      return Effect.succeed(work())
    } catch (error) {
      return failWith(error)
    }
  })

/** Interruption aborts the signal, and then waits for the work to stop, so that nothing runs on behind a clean-up. */
export function attempt<A>(work: (signal: AbortSignal) => A | Promise<A>): Effect.Effect<A, RunError> {
  const start = (resume: (effect: Effect.Effect<A, RunError>) => void, signal: AbortSignal): Effect.Effect<void> => {
    const settled = new Promise<A>((resolve) => resolve(work(signal))).then(
      (value) => resume(Effect.succeed(value)),
      (error: unknown) => resume(failWith(error)),
    )
    return Effect.promise(() => settled)
  }
  // A signal takes longer to make than much of this work does, and Effect makes one only for a callback that takes it.
  return Effect.callback(work.length > 0 ? start : (resume) => start(resume, NEVER_ABORTED))
}

/** Waits until the signal is aborted. With no signal, it waits for ever. */
export const whenAborted = (signal: AbortSignal | undefined): Effect.Effect<void> =>
  Effect.callback((resume) => {
    const wake = (): void => resume(Effect.void)
    if (signal?.aborted) return wake()
    signal?.addEventListener('abort', wake, { once: true })
    return Effect.sync(() => signal?.removeEventListener('abort', wake))
  })

/** Keeps the first success. Unlike `Effect.cached`, it tries again after a failure or an interruption. */
export function memoize<A, E, R>(effect: Effect.Effect<A, E, R>): Effect.Effect<A, E, R> {
  let kept: Effect.Effect<A> | undefined
  return Effect.suspend(() => kept ?? Effect.tap(effect, (value) => Effect.sync(() => (kept = Effect.succeed(value)))))
}

/** A playbook's code may catch this: it is a mistake in the playbook or its input, and not a fault of the machine. */
export const isRefusal = (error: unknown): boolean =>
  (error as Error | undefined)?.name === 'ContractError' ||
  (error instanceof ConductorError && error.code !== 'io' && error.code !== 'damaged')

/** Waits for work that other jobs share, and that therefore goes on when this one is cancelled. */
export function untilAborted<A>(work: Promise<A>, signal: AbortSignal): Promise<A> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason as Error)
    if (signal.aborted) abort()
    signal.addEventListener('abort', abort, { once: true })
    work
      .then(resolve, reject)
      .finally(() => signal.removeEventListener('abort', abort))
      .catch(reject)
  })
}
