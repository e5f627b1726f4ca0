import * as Context from 'effect/Context'
import * as Effect from 'effect/Effect'
import * as Layer from 'effect/Layer'
import { openRunnerWith } from './local-runner.ts'
import type { OpenRunner } from './runner.ts'

/** Runs jobs: agent attempts and commands. Replace it to run them elsewhere. */
export class Executor extends Context.Service<Executor, { readonly open: OpenRunner }>()('conductor/Executor') {
  /** Jobs run on this machine, with deadlines by the clock that the layer is built with. */
  static readonly local: Layer.Layer<Executor> = Layer.effect(
    Executor,
    Effect.map(Effect.context(), (context) => ({
      open: (settings) => openRunnerWith(Effect.runPromiseWith(context), settings),
    })),
  )
}
