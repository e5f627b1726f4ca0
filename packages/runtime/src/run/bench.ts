import { chmodSync } from 'node:fs'
import { type AnchorChecker, createAnchorChecker } from '../anchors/index.ts'
import { Agents } from '../dispatch/agents.ts'
import type { JobRunner, OpenRunner } from '../core/job.ts'
import { agentResolver } from '../executor/resolve-agent.ts'
import { makeFolders } from '../core/files.ts'
import { FORMAT, type LedgerEvent } from '../ledger/events.ts'
import type { Fold } from '../ledger/fold.ts'
import { prepareHome, storeFolder } from '../core/paths.ts'
import type { JobOptions } from '../operations/options.ts'
import { Secrets } from '../core/secrets.ts'
import { Pins } from '../workspace/pins.ts'
import { Store } from '../workspace/store.ts'
import { useStore } from '../workspace/store-users.ts'
import { type Rules, rulesForFormat } from '../ledger/rules.ts'

/** All that is needed to pin sources and choose agents, which happens before a new run has a ledger. */
export interface Bench {
  readonly workspace: string
  readonly rules: Rules
  readonly store: Store
  readonly pins: Pins
  readonly agents: Agents
  readonly anchors: AnchorChecker
  readonly secrets: Secrets
  readonly runner: JobRunner
  /** Sends the events so far, and all later ones, to the ledger. */
  recordTo(append: (event: LedgerEvent) => void): void
  close(options: { readonly finished: boolean }): Promise<void>
}

export interface BenchSetup {
  readonly workspace: string
  /** The folder that holds `.conductor`, when it is not the workspace. */
  readonly home?: string
  readonly uuid: string
  /** Set when the run has had an owner before. */
  readonly fold?: Fold
}

export async function openBench(setup: BenchSetup, options: JobOptions, open: OpenRunner): Promise<Bench> {
  const { workspace, home = workspace, uuid } = setup
  const { env = process.env, passEnv = [], sandbox = 'auto' } = options
  prepareHome(home)
  // It holds copies of files that their owner may have kept private.
  if (makeFolders(storeFolder(home))) chmodSync(storeFolder(home), 0o700)
  const store = new Store(storeFolder(home))
  const leaveStore = await useStore(store)
  try {
    const early: LedgerEvent[] = []
    let append = (event: LedgerEvent): void => void early.push(event)
    const { fold } = setup
    const earlier = {
      pins: fold?.pins ?? new Map<string, string>(),
      startedAt: fold ? Date.parse(fold.first.at) : Date.now(),
    }
    const pins = new Pins(workspace, store, earlier, (event) => append(event))
    const named = new Map(Object.entries(options.agents ?? {}))
    const resolve = agentResolver(named, workspace)
    const runner = await open({ uuid, store, workspace, resolve, sandbox, env, passEnv, resumed: !!fold })
    return {
      workspace,
      rules: fold?.rules ?? rulesForFormat(FORMAT),
      store,
      pins,
      runner,
      agents: new Agents(options, named, runner, (event) => append(event)),
      anchors: createAnchorChecker((hash) => store.read(hash)),
      secrets: new Secrets(env),
      recordTo(next) {
        append = next
        for (const event of early.splice(0)) next(event)
      },
      close: (closing) => runner.close(closing).finally(leaveStore),
    }
  } catch (error) {
    leaveStore()
    throw error
  }
}
