// The folder that coordinators and workers share. Below `conductor/` it holds:
//   pool                    a random id, part of every queue's name, so that only those who share the folder meet
//   workers/ID              a worker's slots and agents
//   runs/RUN/SESSION/       a store: jobs, trees, results, logs and patches by hash
//   runs/RUN/sent/ID        a job whose end no coordinator has seen yet, and its agent
//   runs/RUN/progress/ID    that a worker has begun that job, and what it is doing
import { randomBytes, randomUUID } from 'node:crypto'
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { messageOf, msg, WordedError } from '@conductor/contract/internal/text'
import { ConductorError, Store } from '@conductor/runtime/internal/executor'
import { z } from 'zod'
import { Queues } from './protocol.ts'

/** How often a worker says that it is still there. */
export const ENROL_MS = 10_000

const Enrolment = z.object({ slots: z.int().positive(), agents: z.array(z.string()) })
type Enrolment = z.infer<typeof Enrolment>

export class SharedFolder {
  readonly root: string
  readonly queues: Queues

  constructor(folder: string) {
    if (!folder) throw new ConductorError('usage', msg`The store is missing. Name a folder that the workers share.`)
    this.root = join(resolve(folder), 'conductor')
    try {
      this.queues = new Queues(this.poolId())
    } catch (error) {
      throw new ConductorError(
        'usage',
        msg`${folder} cannot be the store (${messageOf(error)}). Name a shared folder that this user can write.`,
      )
    }
  }

  store(run: string, session: string): Store {
    return new Store(this.path(run, session))
  }

  markSent(run: string, id: string, agent: string | null): void {
    write(this.path(run, 'sent', id), agent ?? '')
  }

  /** The agent of a job that is still out. `null`: it is a command, or it has ended. */
  sentFor(run: string, id: string): string | null {
    return attempt(() => readFileSync(this.path(run, 'sent', id), 'utf8')) || null
  }

  markEnded(run: string, id: string): void {
    for (const kind of ['sent', 'progress']) remove(this.path(run, kind, id))
  }

  stillOut(run: string): string[] {
    return namesIn(this.path(run, 'sent'))
  }

  removeRun(run: string): void {
    remove(this.path(run))
  }

  /** A worker calls this before it does anything for a job. It throws if the job is no longer waited for. */
  markBegun(run: string, id: string, action: string): void {
    if (!existsSync(this.path(run, 'sent', id)))
      throw new ConductorError('unavailable', msg`The mark of job ${id} is missing, so it was given up.`)
    write(this.path(run, 'progress', id), action)
  }

  /** Only for display, so it is neither hashed nor worth a failure. */
  showProgress(run: string, id: string, action: string): void {
    attempt(() => existsSync(this.path(run, 'sent', id)) && write(this.path(run, 'progress', id), action))
  }

  /** `undefined`: no worker has begun it. */
  progressOf(run: string, id: string): string | undefined {
    return attempt(() => readFileSync(this.path(run, 'progress', id), 'utf8').slice(0, 300))
  }

  /** With `null`, the worker has left. */
  enrol(worker: string, enrolment: Enrolment | null): void {
    const file = join(this.root, 'workers', worker)
    const draft = join(this.root, `${worker}.tmp`)
    attempt(() => {
      if (!enrolment) return remove(file)
      write(draft, JSON.stringify(enrolment))
      mkdirSync(dirname(file), { recursive: true })
      renameSync(draft, file)
    })
  }

  /** The workers that enrolled lately, by the folder's own clock. Some may have died since. */
  workers(): Enrolment[] {
    const clock = join(this.root, `${randomUUID()}.tmp`)
    write(clock, '0')
    const now = statSync(clock).mtimeMs
    remove(clock)
    const read = (file: string): Enrolment | void =>
      now - statSync(file).mtimeMs < 6 * ENROL_MS
        ? Enrolment.parse(JSON.parse(readFileSync(file, 'utf8')))
        : remove(file)
    const folder = join(this.root, 'workers')
    return namesIn(folder).flatMap((name) => attempt(() => read(join(folder, name))) ?? [])
  }

  private path(run: string, ...below: readonly string[]): string {
    return join(this.root, 'runs', run, ...below)
  }

  /** The id is the name of a file, in a folder that appears whole or not at all. */
  private poolId(): string {
    const pool = join(this.root, 'pool')
    if (namesIn(pool).length === 0) {
      const draft = `${pool}.${randomUUID()}`
      write(join(draft, randomBytes(8).toString('hex')), '')
      // In a workspace, the store must not become one of the sources.
      write(join(this.root, '.gitignore'), '*\n')
      attempt(() => renameSync(draft, pool))
      remove(draft)
    }
    const id = readdirSync(pool).find((name) => /^[0-9a-f]{16}$/.test(name))
    if (id === undefined) throw new WordedError(msg`${pool} is damaged: remove it, and restart the workers`)
    return id
  }
}

export const remove = (path: string): void => rmSync(path, { recursive: true, force: true, maxRetries: 2 })

const namesIn = (folder: string): string[] => (existsSync(folder) ? readdirSync(folder) : [])

function write(file: string, text: string): void {
  mkdirSync(dirname(file), { recursive: true })
  writeFileSync(file, text)
}

function attempt<T>(action: () => T): T | undefined {
  try {
    return action()
  } catch {
    return undefined
  }
}
