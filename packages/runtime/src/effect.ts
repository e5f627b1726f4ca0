// The runtime as Effects and Layers. This entry follows Effect's own versions: a new major of Effect may change it.
import { attempt, type RunError } from './core/effects.ts'
import { resumeRun, startRun } from './operations/conduct.ts'
import type { Outcome, RunState } from '@conductor/contract'
import type * as Effect from 'effect/Effect'
import type * as Layer from 'effect/Layer'
import { Executor } from './executor/executor.ts'
import type { WorkspaceOption } from './core/paths.ts'
import { openRun as readRun } from './ledger/read.ts'
import type { ResumeOptions, RunOptions } from './operations/options.ts'
import type { InputOf, OutcomeOf, Runnable } from './operations/signatures.ts'

export { Executor, type RunError }

/** Runs jobs on this machine. */
export const layer: Layer.Layer<Executor> = Executor.local

type Running<A> = Effect.Effect<A, RunError, Executor>

/** Interrupting the effect interrupts the run, which can be resumed. */
export const run = <T extends Runnable>(
  target: T,
  options: Omit<RunOptions<InputOf<T>>, 'executor'> = {},
): Running<OutcomeOf<T>> => startRun(target, options) as Running<OutcomeOf<T>>

/** A contract that has a JSON form need not be given again. */
export function resume(id: number, options?: Omit<ResumeOptions, 'executor'>): Running<Outcome>
export function resume<T extends Runnable>(
  id: number,
  target: T,
  options?: Omit<ResumeOptions, 'executor'>,
): Running<OutcomeOf<T>>
export function resume(id: number, second?: Runnable | ResumeOptions, third?: ResumeOptions): Running<Outcome> {
  const [target, options = {}] = second && 'kind' in second ? [second, third] : [undefined, second ?? third]
  return resumeRun(id, target, options)
}

export const openRun = (id: number, options?: WorkspaceOption): Effect.Effect<RunState, RunError> =>
  attempt(() => readRun(id, options))
