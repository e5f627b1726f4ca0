// What a worker keeps between jobs: a cache of content, and a local runner for each run that it has served lately.
import { randomUUID } from 'node:crypto'
import { mkdtempSync } from 'node:fs'
import { join } from 'node:path'
import { type JobRunner, openLocalRunner, type RunnerSettings, Store } from '@conductor/runtime/internal/executor'
import { digest } from '../protocol.ts'
import { remove } from '../shared-folder.ts'
import { Transfer } from '../transfer.ts'

/** The folders of a run whose coordinator went away are kept for this long. */
const IDLE_MS = 3_600_000
/** After this, new runs get a new cache, so that it cannot grow for ever. */
const CACHE_MS = 24 * 3_600_000

export type Machine = Omit<RunnerSettings, 'uuid' | 'store' | 'workspace' | 'resumed'>

export const openRunner = (machine: Machine, store: Store): Promise<JobRunner> =>
  openLocalRunner({ ...machine, uuid: randomUUID(), store, workspace: null, resumed: false })

export class Cache {
  readonly store: Store
  readonly fetch: Transfer
  readonly since = Date.now()

  constructor(parent: string) {
    this.store = new Store(mkdtempSync(join(parent, 'cache-')))
    this.fetch = new Transfer(this.store, (hash) => this.store.has(hash))
  }
}

export class Run {
  readonly cache: Cache
  readonly runner: Promise<JobRunner>
  idle: NodeJS.Timeout | undefined
  private readonly probed = new Map<string, Promise<unknown>>()
  /** The steps and copies that have a folder here, by their hashes. */
  private readonly names = new Map<string, string>()
  private readonly jobs = new Map<string, { readonly superseded: AbortController; readonly done: Promise<unknown> }>()

  constructor(machine: Machine, cache: Cache) {
    this.cache = cache
    this.runner = openRunner(machine, cache.store)
    this.runner.catch(() => {})
  }

  /** The runner learns from a probe whether the agent confines itself. */
  async ready(agent: string): Promise<void> {
    const runner = await this.runner
    if (!this.probed.has(agent)) this.probed.set(agent, runner.probe(agent, { anonymous: false }))
    await this.probed.get(agent)?.catch((error: unknown) => {
      this.probed.delete(agent)
      throw error
    })
  }

  /** A step's jobs share a folder. One that is still at work in it was given up as lost, and is ended first. */
  async alone<T>(name: string, work: (superseded: AbortSignal) => Promise<T>): Promise<T> {
    const earlier = this.jobs.get(name)
    earlier?.superseded.abort()
    const superseded = new AbortController()
    const done = Promise.allSettled([earlier?.done]).then(() => work(superseded.signal))
    this.names.set(digest(name), name)
    this.jobs.set(name, { superseded, done })
    try {
      return await done
    } finally {
      if (this.jobs.get(name)?.done === done) this.jobs.delete(name)
    }
  }

  async release(hashes: readonly string[]): Promise<void> {
    const runner = await this.runner
    for (const hash of hashes) {
      const name = this.names.get(hash)
      if (name === undefined || this.jobs.has(name)) continue
      this.names.delete(hash)
      runner.release(name)
    }
  }
}

export class Runs {
  private readonly machine: Machine
  private readonly folder: string
  private readonly open = new Map<string, Run>()
  private readonly users = new Map<Run, number>()
  private cache: Cache

  constructor(machine: Machine, folder: string) {
    this.machine = machine
    this.folder = folder
    this.cache = new Cache(folder)
  }

  async use<T>(id: string, work: (run: Run) => Promise<T>): Promise<T> {
    const run = this.open.get(id) ?? new Run(this.machine, this.currentCache())
    this.open.set(id, run)
    this.users.set(run, (this.users.get(run) ?? 0) + 1)
    try {
      return await work(run)
    } finally {
      this.users.set(run, (this.users.get(run) ?? 1) - 1)
      clearTimeout(run.idle)
      run.idle = setTimeout(() => void this.release(id, null).catch(() => {}), IDLE_MS).unref()
    }
  }

  /** With `null`, all of the run, unless a job of it is still at work. */
  async release(id: string, names: readonly string[] | null): Promise<void> {
    const run = this.open.get(id)
    if (names) return run?.release(names)
    if (!run || this.users.get(run)) return
    this.open.delete(id)
    this.users.delete(run)
    clearTimeout(run.idle)
    this.dropIfUnused(run.cache)
    await (await run.runner).close({ finished: true })
  }

  async close(): Promise<void> {
    await Promise.allSettled([...this.open.keys()].map((id) => this.release(id, null)))
  }

  private currentCache(): Cache {
    const old = this.cache
    if (Date.now() - old.since > CACHE_MS) this.cache = new Cache(this.folder)
    this.dropIfUnused(old)
    return this.cache
  }

  private dropIfUnused(cache: Cache): void {
    if (cache !== this.cache && !this.open.values().some((run) => run.cache === cache)) remove(cache.store.folder)
  }
}
