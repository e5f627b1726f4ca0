// Commands in a private copy of the workspace: run in order, recorded, and not run again on a resume.
import { join } from 'node:path'
import { type Command, durationMs, type Failure } from '@conductor/contract'
import type { CommandSpec, CopySpec } from '../core/job.ts'
import { digestOf, makeFolders, readIfPresent, remove, sha256 } from '../core/files.ts'
import type { CommandFinished, Stamped } from '../ledger/events.ts'
import { runPath } from '../core/paths.ts'
import { commandText } from '../ledger/state.ts'
import type { Session } from '../run/session.ts'
import { never } from '../core/timing.ts'
import { commandError } from './process-gate.ts'

export const argvOf = (command: Command): readonly string[] =>
  typeof command === 'string' ? ['sh', '-c', command] : 'argv' in command ? command.argv : command

export function commandSpec(command: Command, timeoutMs: number): CommandSpec {
  if (typeof command === 'string' || !('argv' in command)) return { argv: argvOf(command), timeoutMs }
  const { timeout, ...rest } = command
  return { ...rest, timeoutMs: timeout === undefined ? timeoutMs : durationMs(timeout) }
}

export interface Ran {
  /** Why the exit code says nothing. Then it is `null`. */
  readonly error: string | null
  readonly exitCode: number | null
  readonly stdout: Buffer
  readonly stderr: Buffer
  readonly where: Required<Pick<Failure, 'command' | 'log'>>
}

export class Copy {
  private readonly session: Session
  private readonly owner: string
  private readonly name: string
  private readonly spec: () => CopySpec
  private readonly history: CommandSpec[] = []
  private lastKey: string | null = null
  private queue: Promise<unknown> = Promise.resolve()
  /** The commands that gave an exit code, in order, with it and the hash of their stdout. */
  readonly results = new Map<CommandSpec, { exitCode: number; printed: string }>()
  /** How many commands it has been given, and how many of them are still to end. */
  given = 0
  pending = 0

  /** `name` tells this copy from the owner's others, and is the same after a resume. */
  constructor(session: Session, owner: string, name: string, spec: () => CopySpec) {
    this.session = session
    this.owner = owner
    this.name = `${owner}#${name}`
    this.spec = spec
  }

  /** Never rejects. After a fault of the machine it stops the session, and never resolves. */
  run(command: CommandSpec): Promise<Ran> {
    const { session } = this
    this.given++
    this.pending++
    const ran = this.queue
      .then(() => (session.signal.aborted ? undefined : session.track(this.execute(command))))
      .catch((error: unknown) => session.stop({ error }))
      .then((result) => {
        if (typeof result?.exitCode === 'number')
          this.results.set(command, { exitCode: result.exitCode, printed: sha256(result.stdout) })
        return result ?? never<Ran>()
      })
      .finally(() => this.pending--)
    this.queue = ran
    return ran
  }

  release(): void {
    if (this.given > 0 && this.pending === 0) this.session.bench.runner.release(this.name)
  }

  private async execute(command: CommandSpec): Promise<Ran | undefined> {
    const { session, name: copy, owner } = this
    const spec = this.spec()
    const after = this.lastKey
    const history = [...this.history]
    const key = digestOf([copy, spec, after, command])
    this.history.push(command)
    this.lastKey = key
    const earlier = session.fold.commandsByKey.get(key)
    const kept = earlier?.error === null && this.isReusable(earlier) ? this.read(earlier) : undefined
    if (kept) return kept

    const folder = `commands/${++session.commands}`
    const path = join(session.journal.folder, folder)
    remove(path)
    makeFolders(path)
    const job = { id: `${session.fold.first.uuid}.c${session.commands}.${session.since}`, copy, spec, command }
    session.actions.set(owner, commandText(command.argv))
    const context = { folder: path, signal: session.signal, progress: (): void => {} }
    const result = await session.bench.runner.exec({ ...job, history }, context)
    session.actions.delete(owner)
    if (result.process.stopped === 'cancelled') return undefined
    const error = commandError(result.process, command, command.argv[0] === 'sh')
    const event = { type: 'command.finished', owner, key, job, after, folder, error, result } as const
    session.journal.append(event)
    await session.journal.flush()
    return this.read(event)
  }

  /** `--retry-failed` gives a playbook's own failed commands another go. A lane that has had an attempt gets a new one instead. */
  private isReusable({ result, owner, seq }: Stamped<CommandFinished>): boolean {
    const { settings, fold, since } = this.session
    return !settings.retryFailed || seq > since || fold.attempts.has(owner) || result.process.exitCode === 0
  }

  /** `undefined`: its logs are gone or changed. */
  private read({ folder, error, result, job }: CommandFinished): Ran | undefined {
    const [stdout, stderr] = ['stdout', 'stderr'].map((name) => {
      if (!result.files[name]) return Buffer.alloc(0)
      const bytes = readIfPresent(join(this.session.journal.folder, folder, name))
      if (!bytes || sha256(bytes) !== result.files[name]) return undefined
      // A check judges what the command printed, not what was fit to be written down.
      return bytes.includes('[redacted:')
        ? Buffer.from(this.session.bench.secrets.restoreDeep(bytes.toString()))
        : bytes
    })
    const where = { command: commandText(job.command.argv), log: runPath(this.session.run, folder) }
    const exitCode = error === null ? result.process.exitCode : null
    return stdout && stderr && { error, exitCode, stdout, stderr, where }
  }
}

export const PLAYBOOK_TREE = '@tree'
