// The Promise API: the same Effects, run for you.
import type { Outcome } from '@conductor/contract'
import { resumeRun, startRun } from './conduct.ts'
import { openHandle, type RunHandle } from './handle.ts'
import type { ResumeOptions, RunOptions } from './options.ts'
import { runWithExecutor } from './run-promise.ts'
import type { InputOf, OutcomeOf, Runnable } from './signatures.ts'

/** Resolves when the run stops, whatever its status. Rejects when it is invalid, or Conductor itself cannot go on. */
export function run<T extends Runnable>(target: T, options: RunOptions<InputOf<T>> = {}): Promise<OutcomeOf<T>> {
  return runWithExecutor(startRun(target, options), options) as Promise<OutcomeOf<T>>
}

/** Goes on with a run, and pays for nothing that is in its ledger. A contract that has a JSON form need not be given again. */
export function resume(id: number, options?: ResumeOptions): Promise<Outcome>
export function resume<T extends Runnable>(id: number, target: T, options?: ResumeOptions): Promise<OutcomeOf<T>>
export function resume(id: number, second?: Runnable | ResumeOptions, third?: ResumeOptions): Promise<Outcome> {
  const [target, options = {}] = second && 'kind' in second ? [second, third] : [undefined, second ?? third]
  return runWithExecutor(resumeRun(id, target, options), options)
}

/** Like `run`, but resolves with a handle as soon as the run has its id. */
export function start<T extends Runnable>(
  target: T,
  options: RunOptions<InputOf<T>> = {},
): Promise<RunHandle<OutcomeOf<T>>> {
  return openHandle(
    (onEvent, onOwned) => runWithExecutor(startRun(target, { ...options, onEvent }, onOwned), options),
    options.onEvent,
  ) as Promise<RunHandle<OutcomeOf<T>>>
}

/** Like `resume`, but resolves with a handle as soon as the run has its new owner. */
export function startResume<T extends Runnable>(
  id: number,
  target?: T,
  options: ResumeOptions = {},
): Promise<RunHandle<OutcomeOf<T>>> {
  return openHandle(
    (onEvent, onOwned) => runWithExecutor(resumeRun(id, target, { ...options, onEvent }, onOwned), options),
    options.onEvent,
  ) as Promise<RunHandle<OutcomeOf<T>>>
}
