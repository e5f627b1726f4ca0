// The merge queue. Tasks are built side by side, and land one at a time in an order that timing has no say in, so that a
// resumed run gives the same branch. One that has to wait for a person loses its place, and lands when it is ready.
import type { Patch } from '@conductor/contract'
import type { PlaybookResult } from '@conductor/contract/internal'
import { msg, type TaskRow } from '@conductor/contract/internal/text'
import type { PlannedTask } from '../task-file.ts'
import { describeLanded, type Landed } from './commit.ts'
import type { Shop } from './gates.ts'
import { type Passing, Task, TaskFailure } from './task.ts'

/** A task that conflicts more often than this has no chance against the others. */
const MOST_CONFLICTS = 3

interface Entry {
  readonly task: Task
  row: TaskRow
  /** Set once it has passed on its own base, until it lands or is sent back. */
  ready?: Passing | undefined
  hasStarted: boolean
  hasWaited: boolean
  conflicts: number
  landed?: Landed
}

export class Queue {
  private readonly shop: Shop
  private readonly entries: ReadonlyMap<string, Entry>
  private readonly landed: Entry[] = []
  private changed = Promise.withResolvers<void>()
  private thrown: { readonly error: unknown } | undefined
  private lateTurns = 0

  constructor(shop: Shop, tasks: readonly PlannedTask[]) {
    this.shop = shop
    this.entries = new Map(tasks.map((planned) => [planned.name, this.makeEntry(planned)]))
    for (const { row } of this.entries.values()) shop.track(row)
  }

  /** `order` has each task after those that it needs. The `window` tasks from the head of the queue on are at work. */
  async run(order: readonly PlannedTask[], window: number): Promise<void> {
    const entries = order.flatMap(({ name }) => this.entries.get(name) ?? [])
    for (const [position, entry] of entries.entries()) {
      this.start(entries.slice(position, position + window))
      while (entry.hasStarted && !hasEnded(entry)) {
        await this.until(() => entry.hasWaited || !!entry.ready || hasEnded(entry))
        if (
          (await this.choose(`${entry.row.name}/turn-${entry.conflicts + 1}`, () =>
            entry.hasWaited ? null : entry.row.name,
          )) === null
        )
          break
        await this.land(entry)
      }
    }
    for (this.start(entries); entries.some(isOpen); this.start(entries)) {
      await this.until(() => entries.some(({ ready }) => ready) || !entries.some(isOpen))
      const name = await this.choose(
        `late-turn-${++this.lateTurns}`,
        () => entries.find(({ ready }) => ready)?.row.name ?? null,
      )
      const entry = this.entries.get(name ?? '')
      if (entry?.hasStarted) await this.land(entry)
    }
  }

  /** It can be asked at any time. */
  getResult(): PlaybookResult<{ tasks: TaskOutput[] }> {
    const tasks = [...this.entries.values()].map(({ row: { name, status }, task, landed }): TaskOutput => ({
      name,
      status: status === 'pending' || status === 'running' ? 'waiting' : status,
      rounds: task.rounds,
      agent: task.staff.agent,
      tests: landed?.provedBy ?? [],
    }))
    const patches = this.landed.flatMap(({ landed }) => landed ?? [])
    return {
      summary: msg`${patches.length} of ${tasks.length} ${tasks.length === 1 ? msg`task` : msg`tasks`} landed.`,
      output: { tasks },
      patches: patches.map(({ patch, message, trailers, warnings }) => ({ patch, message, trailers, warnings })),
      ...(patches.length < tasks.length && {
        status: tasks.some(({ status }) => status === 'failed') ? 'failed' : 'waiting',
      }),
    }
  }

  private makeEntry(planned: PlannedTask): Entry {
    const task = new Task(this.shop, planned, {
      show: (row) => this.show(entry, row),
      listGuarded: ({ length }) =>
        this.landed.slice(0, length).flatMap((one) => Object.keys(one.task.tests?.sources ?? {})),
    })
    const row = { name: planned.name, status: 'pending', needs: planned.needs } as const
    const entry: Entry = { task, row, hasStarted: false, hasWaited: false, conflicts: 0 }
    return entry
  }

  private get patches(): Patch[] {
    return this.landed.flatMap(({ landed }) => landed?.patch ?? [])
  }

  private start(entries: readonly Entry[]): void {
    for (const entry of entries)
      if (!entry.hasStarted && entry.task.planned.needs.every((need) => this.entries.get(need)?.landed))
        this.build(entry)
  }

  private build(entry: Entry): void {
    entry.hasStarted = true
    entry.ready = undefined
    entry.task.build(this.patches).then(
      (ready) => {
        entry.ready = ready
        return this.show(entry, { status: 'running', note: msg`waiting for its turn to land` })
      },
      (error: unknown) => this.fail(entry, error),
    )
  }

  private async land(entry: Entry): Promise<void> {
    const { task } = entry
    await this.until(() => !!entry.ready || hasEnded(entry))
    if (hasEnded(entry)) return
    const { patches } = this
    const verdict = patches.length === task.base.length ? entry.ready : await task.tryLanding(patches)
    entry.ready = undefined
    if (verdict) {
      entry.landed = describeLanded(this.shop, task, verdict)
      this.landed.push(entry)
      this.show(entry, { status: 'landed', note: entry.landed.note, detail: entry.landed.detail })
    } else if (++entry.conflicts <= MOST_CONFLICTS) this.build(entry)
    else this.fail(entry, new TaskFailure(msg`It kept conflicting with the tasks that landed before it.`))
  }

  /** What depends on when a person answered is recorded. */
  private choose(turn: string, pick: () => string | null): Promise<string | null> {
    return this.shop.step(turn, pick, { idempotent: true })
  }

  private fail(entry: Entry, error: unknown): void {
    if (!(error instanceof TaskFailure)) this.thrown ??= { error }
    const detail = (error as Error).message.split('\n').filter((line) => line.trim())
    this.show(entry, { status: 'failed', note: detail[0] ?? '', detail })
  }

  private show(entry: Entry, change: Pick<TaskRow, 'status' | 'note' | 'detail'>): void {
    const { name, needs = [], status: was } = entry.row
    entry.row = { name, needs, ...change }
    entry.hasWaited ||= change.status === 'waiting'
    this.shop.track(entry.row)
    if (was !== change.status) this.holdBack(name)
    this.changed.resolve()
    this.changed = Promise.withResolvers()
  }

  private holdBack(name: string): void {
    const isStuck = (need: string): boolean =>
      /^(?:waiting|failed|held)$/.test(this.entries.get(need)?.row.status ?? '')
    for (const entry of this.entries.values()) {
      const { needs } = entry.task.planned
      if (entry.hasStarted || !needs.includes(name)) continue
      const stuck = needs.filter(isStuck)
      this.show(
        entry,
        stuck.length > 0 ? { status: 'held', note: msg`needs ${stuck.join(', ')}` } : { status: 'pending' },
      )
    }
  }

  private async until(holds: () => boolean): Promise<void> {
    while (!this.thrown && !holds()) await this.changed.promise
    if (this.thrown) throw this.thrown.error
  }
}

export interface TaskOutput {
  readonly name: string
  readonly status: 'landed' | 'waiting' | 'failed' | 'held'
  readonly rounds: number
  /** The last to work on it. `null`: it never started. */
  readonly agent: string | null
  /** The tests that prove it, as its trailers name them. */
  readonly tests: readonly string[]
}

const hasEnded = ({ row }: Entry): boolean => row.status === 'landed' || row.status === 'failed'

const isOpen = (entry: Entry): boolean => entry.hasStarted && !hasEnded(entry)
