import * as Context from 'effect/Context'
import * as Layer from 'effect/Layer'
import type { OpenRunner } from '../core/job.ts'
import { openLocalRunner } from './local-runner.ts'

/** The one service that runs jobs: agent attempts and commands. Replace it to run them elsewhere. */
export class Executor extends Context.Service<Executor, { readonly open: OpenRunner }>()('conductor/Executor') {
  /** Jobs run on this machine. */
  static readonly local: Layer.Layer<Executor> = Layer.succeed(Executor, { open: openLocalRunner })
}
