// A run's services come in two stages, because a contract that is refused must leave no run behind.
import type * as Effect from 'effect/Effect'
import * as Layer from 'effect/Layer'
import type { RunError } from '../core/effects.ts'
import type { Executor } from '../executor/executor.ts'
import type { Journal } from '../ledger/journal.ts'
import { Agents } from './agents.ts'
import { Decisions } from './decisions.ts'
import { Jobs } from './jobs.ts'
import { Ledger } from './ledger.ts'
import { RunContext, type Settings } from './run-context.ts'
import { Scheduler } from './scheduler.ts'
import { Workspace } from './workspace.ts'

/** Enough to pin sources and choose agents. */
export type PreparationServices = RunContext | Jobs | Scheduler | Workspace | Agents
export type RunServices = PreparationServices | Ledger | Decisions

/** Work inside a run. Work that fails its contract is a value; the error channel is for what stops the run. */
export type RunEffect<A> = Effect.Effect<A, RunError, RunServices>
export type RunGenerator<A> = Effect.fn.Return<A, RunError, RunServices>

export const preparationLayer = (settings: Settings): Layer.Layer<PreparationServices, RunError, Executor> =>
  Layer.mergeAll(Workspace.layer, Agents.layer).pipe(
    Layer.provideMerge(Scheduler.layer),
    Layer.provideMerge(Jobs.layer),
    Layer.provideMerge(RunContext.layer(settings)),
  )

export const ledgerLayer = (journal: Journal): Layer.Layer<Ledger | Decisions, never, PreparationServices> =>
  Layer.provideMerge(Decisions.layer, Ledger.layer(journal))
