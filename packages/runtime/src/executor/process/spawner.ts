// Jobs are started by a small process of their own. A fork takes time in proportion to its parent's memory, and blocks
// the parent meanwhile. That process also outlives a SIGKILL of this one, and then ends every job.
import { type ChildProcess, spawn } from 'node:child_process'
import { msg } from '@conductor/contract/internal/text'
import { MARKER } from '../../core/environment.ts'
import { ConductorError, isExhaustion } from '../../core/errors.ts'
import { findSpawner } from '../../core/programs.ts'
import type { Invocation } from './invocation.ts'
import type { Notice, Request, StreamName } from './spawner-protocol.ts'

export interface Child {
  readonly pid: number
  /** These two reject if the spawner is lost. */
  readonly exited: Promise<{ readonly exitCode: number | null; readonly signal: string | null }>
  /** It has exited, and all its output has been delivered. */
  readonly closed: Promise<void>
  /** `null` closes stdin. */
  write(text: string | null): void
  /** Stops waiting for output. */
  abandon(): void
}

export type OnOutput = (name: StreamName, chunk: Buffer) => void

interface Follower {
  hear(notice: Notice): void
  lose(error: Error): void
}

/** With no compiler and a small heap, it has less memory to fork. */
const SMALL_NODE = ['--jitless', '--max-semi-space-size=1']

export class Spawner {
  private readonly process: ChildProcess
  private readonly followers = new Map<number, Follower>()
  private count = 0
  private loss: Error | undefined

  /** Every job's marker starts with `prefix`. */
  constructor(prefix: string) {
    this.process = spawn(process.execPath, [...SMALL_NODE, findSpawner(), `${MARKER}=${prefix}`], {
      argv0: 'conductor-spawner',
      detached: true,
      cwd: '/',
      env: { ELECTRON_RUN_AS_NODE: '1' },
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
      serialization: 'advanced',
    })
    this.process.on('message', (notice: Notice) => this.followers.get(notice.id)?.hear(notice))
    this.process.on('error', (error) => this.lose(error)).on('disconnect', () => this.lose())
    this.process.unref()
    this.holdOpen()
  }

  get isLost(): boolean {
    return this.loss !== undefined
  }

  /** Rejects with the system's error if the program cannot be started. With no `input`, stdin stays open. */
  start(invocation: Invocation, input: string | undefined, onOutput: OnOutput): Promise<Child> {
    const id = ++this.count
    const started = Promise.withResolvers<Child>()
    const exited = Promise.withResolvers<Awaited<Child['exited']>>()
    const closed = Promise.withResolvers<void>()
    const forget = (): void => (this.followers.delete(id), this.holdOpen())
    const hear = (notice: Notice): void => {
      switch (notice.kind) {
        case 'started':
          return started.resolve({
            pid: notice.pid,
            exited: exited.promise,
            closed: closed.promise,
            write: (text) => this.send({ kind: 'input', id, text }),
            abandon: () => this.send({ kind: 'abandon', id }),
          })
        case 'failed':
          forget()
          return started.reject(Object.assign(new Error(notice.message), { code: notice.code }))
        case 'output':
          return onOutput(notice.name, Buffer.from(notice.chunk, 'latin1'))
        case 'exited':
          return exited.resolve({ exitCode: notice.exitCode, signal: notice.signal })
        case 'closed':
          forget()
          return closed.resolve()
      }
    }
    const lose = (error: Error): void => {
      for (const { promise, reject } of [started, exited, closed]) {
        promise.catch(() => {})
        reject(error)
      }
    }
    this.followers.set(id, { hear, lose })
    this.holdOpen()
    this.send({ kind: 'start', id, ...invocation, input })
    return started.promise
  }

  dismiss(): void {
    this.send({ kind: 'dismiss' })
  }

  private send(request: Request): void {
    if (this.process.connected) this.process.send(request, () => {})
  }

  /** An idle spawner does not keep this process alive. */
  private holdOpen(): void {
    if (this.followers.size > 0) this.process.channel?.ref()
    else this.process.channel?.unref()
  }

  private lose(cause?: Error): void {
    const message = msg`The process that starts jobs was lost. Resume the run.`
    this.loss ??= cause && isExhaustion(cause) ? cause : new ConductorError('io', message, { cause })
    for (const follower of this.followers.values()) follower.lose(this.loss)
    this.followers.clear()
  }
}
