import type { SpawnRequest } from '@conductor/contract'
import { clip, shellLine } from '../core/text.ts'
import { deadline } from '../core/timing.ts'
import { NO_PROCESS, type ProcessFacts } from '../core/job.ts'
import type { Ended, LaunchContext, Launcher } from './process/launcher.ts'

const LINGER_MS = 10_000

type Stop = NonNullable<ProcessFacts['stopped']>

/** The deadlines of one job, and the facts about its processes. An adapter can neither extend nor hide them. */
export class Watch {
  private readonly controller = new AbortController()
  private readonly timers: { cancel(): void }[] = []
  private readonly idle: { refresh(): void } | undefined
  private readonly running = new Set<Promise<unknown>>()
  private seen: ProcessFacts = NO_PROCESS
  private stopped: Stop | null = null
  private fault: { error: unknown } | undefined
  private over = false

  constructor(limits: { readonly timeoutMs: number; readonly idleMs?: number | null }, outer: AbortSignal) {
    const cancel = (): void => this.stop('cancelled')
    outer.addEventListener('abort', cancel, { once: true })
    this.timers.push({ cancel: () => outer.removeEventListener('abort', cancel) })
    this.timers.push(deadline(limits.timeoutMs, () => this.stop('timeout')))
    const idle = limits.idleMs ? deadline(limits.idleMs, () => this.stop('idle')) : undefined
    if (idle) this.timers.push(idle)
    this.idle = idle
    if (outer.aborted) cancel()
  }

  get signal(): AbortSignal {
    return this.controller.signal
  }

  get facts(): ProcessFacts {
    return { ...this.seen, stopped: this.stopped }
  }

  alive(): void {
    if (!this.over) this.idle?.refresh()
  }

  answered(): void {
    if (!this.over) this.timers.push(deadline(LINGER_MS, () => this.stop('lingered')))
  }

  /** Never rejects: `finish` throws what went wrong. */
  launch(
    launcher: Launcher,
    request: SpawnRequest,
    context: Omit<LaunchContext, 'signal' | 'onOutput' | 'onLogLimit'>,
  ): Promise<Ended> {
    const hooks = { signal: this.signal, onOutput: () => this.alive(), onLogLimit: () => this.stop('log_limit') }
    const ending = launcher.launch(request, { ...context, ...hooks }).then(
      (ended) => this.note(launcher.secrets.redact(shellLine(request.argv)), ended),
      (error: unknown): Ended => {
        this.fault ??= { error }
        return { exitCode: null, signal: 'SIGKILL', stdout: '', truncated: false, stderr: '', swept: 0 }
      },
    )
    this.running.add(ending)
    return ending.finally(() => this.running.delete(ending))
  }

  /** Ends whatever still runs. Its death is recorded like any other. */
  async finish(): Promise<void> {
    this.over = true
    for (const timer of this.timers) timer.cancel()
    if (this.running.size > 0) this.controller.abort()
    await Promise.all(this.running)
    if (this.fault) throw this.fault.error
  }

  private stop(why: Stop): void {
    if (this.over) return
    this.stopped ??= why
    this.controller.abort()
  }

  /** Of several processes, the first that went wrong is the one on record. */
  private note(command: string, ended: Ended): Ended {
    const { exitCode, signal, spawnError = null, stderr } = ended
    const swept = this.seen.swept + ended.swept
    const sound = this.seen.command === null || this.seen.exitCode === 0
    const latest = { command: clip(command, 2000), exitCode, signal, spawnError, stderr, stopped: null }
    this.seen = { ...(sound ? latest : this.seen), swept }
    return ended
  }
}
