import * as Effect from 'effect/Effect'
import { Executor } from '../executor/executor.ts'
import { openLocalRunner } from '../executor/local-runner.ts'
import type { JobOptions } from './options.ts'

/** Where the Promise API meets the Effects. */
export const runWithExecutor = <A, E>(
  effect: Effect.Effect<A, E, Executor>,
  { executor = openLocalRunner }: Pick<JobOptions, 'executor'>,
): Promise<A> => Effect.runPromise(Effect.provideService(effect, Executor, { open: executor }))
