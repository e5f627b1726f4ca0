import { chmodSync } from 'node:fs'
import type { Adapter, Agent, Budget, Language, Price, RunEvent } from '@conductor/contract'
import * as Context from 'effect/Context'
import * as Effect from 'effect/Effect'
import * as Layer from 'effect/Layer'
import { attempt, type RunError } from '../core/effects.ts'
import { makeFolders } from '../core/files.ts'
import { prepareHome, storeFolder } from '../core/paths.ts'
import type { Secrets } from '../core/secrets.ts'
import type { RunnerSettings } from '../executor/runner.ts'
import type { LedgerEvent } from '../ledger/events.ts'
import type { Fold } from '../ledger/fold.ts'
import { useStore } from '../workspace/store-users.ts'
import { Store } from '../workspace/store.ts'

/** A run's options, resolved once at the edge. */
export interface Settings extends Pick<
  RunnerSettings,
  'uuid' | 'sandbox' | 'allowHosts' | 'allowRead' | 'env' | 'passEnv' | 'fresh'
> {
  readonly workspace: string
  /** The folder that holds `.conductor`. It is the workspace, except in a dry run. */
  readonly home: string
  /** The run so far, if it has had an owner before. */
  readonly earlier: Fold | undefined
  /** The language that agents write in. */
  readonly lang: Language
  /** Patterns for the files to leave out of every contract's sources. */
  readonly exclude: readonly string[]
  readonly secrets: Secrets
  /** A playbook's: its caps hold for the whole run. */
  readonly budget: Budget
  readonly retryFailed: boolean
  /** Nobody is paid, and a missing agent is only noted. */
  readonly dryRun: boolean
  readonly agents: AgentSettings
  readonly onEvent: ((event: RunEvent) => void) | undefined
}

export interface AgentSettings {
  /** What names stand for. An `Adapter` value is added when it is first used. */
  readonly named: Map<string, Adapter>
  /** These replace what a contract names. */
  readonly overrides: { readonly agent: Agent | undefined; readonly reviewer: Agent | undefined }
  readonly fallbacks: readonly Agent[]
  readonly defaults: { readonly agent?: Agent | undefined; readonly reviewer?: Agent | undefined }
  readonly prices: Readonly<Record<string, Price>>
}

/** Sources are pinned and agents probed before a new run has a ledger. Their events wait here for it. */
export class EventBuffer {
  private waiting: LedgerEvent[] = []
  private sink: ((event: LedgerEvent) => void) | undefined

  readonly record = (event: LedgerEvent): void => (this.sink ? this.sink(event) : void this.waiting.push(event))

  /** Sends the events so far, and all later ones, to `sink`. */
  drainTo(sink: (event: LedgerEvent) => void): void {
    this.sink = sink
    for (const event of this.waiting.splice(0)) sink(event)
  }
}

/** What every service of a run is built from. */
export class RunContext extends Context.Service<
  RunContext,
  Settings & { readonly store: Store; readonly events: EventBuffer }
>()('conductor/RunContext') {
  static layer(settings: Settings): Layer.Layer<RunContext, RunError> {
    const store = new Store(storeFolder(settings.home))
    const enterStore = attempt(() => {
      prepareHome(settings.home)
      // It holds copies of files that their owner may have kept private.
      if (makeFolders(store.folder)) chmodSync(store.folder, 0o700)
      return useStore(store)
    })
    const inUse = Effect.acquireRelease(enterStore, (leave) => Effect.sync(leave))
    return Layer.effect(RunContext, Effect.as(inUse, { ...settings, store, events: new EventBuffer() }))
  }
}
