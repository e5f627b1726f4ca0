// Like `@conductor/runtime/effect`, this entry follows Effect's own versions.
import { Executor } from '@conductor/runtime/effect'
import * as Layer from 'effect/Layer'
import { temporal } from './coordinator/runner.ts'
import type { TemporalOptions } from './options.ts'

/** Runs jobs on a pool of workers. */
export const layer = (options: TemporalOptions): Layer.Layer<Executor> =>
  Layer.succeed(Executor, { open: temporal(options) })
