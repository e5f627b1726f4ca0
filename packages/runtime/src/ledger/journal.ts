import { closeSync, fdatasync, openSync, renameSync, truncateSync, writeFileSync } from 'node:fs'
import { writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { promisify } from 'node:util'
import { english, msg, type Text } from '@conductor/contract/internal/text'
import { renderMarkdown } from '@conductor/report'
import { makeFolders, sha256 } from '../core/files.ts'
import type { Secrets } from '../core/secrets.ts'
import { sealLine } from './chain.ts'
import type { LedgerEvent, Stamped } from './events.ts'
import type { Fold } from './fold.ts'
import { LEDGER, type Loaded } from './load.ts'
import type { Lock } from './lock.ts'
import { projectState } from './state.ts'
import { hasEnded, judgeRun } from './verdict.ts'

const LINGER_MS = 10
const syncData = promisify(fdatasync)

export interface JournalObserver {
  /** The time to stamp events with. */
  now(): number
  /** Gets each event once it is on disk. */
  onDurable(event: Stamped): void
  /** Gets a failure to write. Nothing is written after it. */
  onBroken(error: unknown): void
}

/** The one writer of a run's ledger. Events are folded at once, and reach the disk in groups. */
export class Journal {
  readonly folder: string
  readonly fold: Fold
  readonly lock: Lock
  private observer: JournalObserver | undefined
  private readonly secrets: Secrets
  private readonly fd: number
  private unwritten: string[] = []
  private unsynced: Stamped[] = []
  private synced: Promise<void> = Promise.resolve()
  private isSyncing = false
  /** A commit that will take the unsynced events is already waiting its turn. */
  private due = false
  private fault: { readonly error: unknown } | undefined
  private timer: NodeJS.Timeout | undefined
  private closed = false

  /** Opens a run whose lock this process holds. A torn last line is set aside first. */
  constructor(run: Pick<Loaded, 'folder' | 'fold' | 'bytes' | 'sound' | 'torn'>, lock: Lock, secrets: Secrets) {
    const file = join(run.folder, LEDGER)
    const aside = `${LEDGER}.torn-${run.fold.last.seq + 1}`
    if (run.torn) {
      writeFileSync(join(run.folder, aside), run.bytes.subarray(run.sound), { flag: 'a', flush: true })
      truncateSync(file, run.sound)
    }
    this.folder = run.folder
    this.fold = run.fold
    this.lock = lock
    this.secrets = secrets
    this.fd = openSync(file, 'a')
    if (run.bytes[run.sound - 1] !== 0x0a) writeFileSync(this.fd, '\n')
    if (run.torn) this.notice(msg`The ledger's last line was torn. It was set aside in ${aside}.`)
  }

  observe(observer: JournalObserver): void {
    this.observer = observer
  }

  /** Adds an event. Await `flush()` before acting on it. */
  append(event: LedgerEvent): void {
    this.add(this.secrets.redactEvent(event))
  }

  private add(event: LedgerEvent): void {
    if (this.closed) return
    const { seq, hash } = this.fold.last
    const entry = sealLine(event, seq + 1, hash, this.observer?.now())
    this.fold.apply(entry.stamped)
    this.unwritten.push(entry.line)
    this.unsynced.push(entry.stamped)
    // Nobody may be waiting for it, and then it can share the sync of a later event.
    this.timer ??= setTimeout(() => void this.flush(), LINGER_MS)
  }

  notice(message: Text): void {
    if (!this.fold.notices.has(english(message))) this.append({ type: 'notice', message })
  }

  /** Hands every event so far to the system, so that it outlives this process. Its sync follows within `LINGER_MS`. */
  save(): void {
    if (this.fault) throw this.fault.error
    try {
      if (this.unwritten.length > 0) writeFileSync(this.fd, this.unwritten.splice(0).join(''))
    } catch (error) {
      this.fault = { error }
      throw error
    }
  }

  /** Resolves when every event so far is on disk. The disk starts at once, unless a sync is under way. */
  flush(): Promise<void> {
    clearTimeout(this.timer)
    this.timer = undefined
    if (this.unsynced.length > 0 && !this.due) {
      this.due = true
      this.synced = this.isSyncing ? this.synced.then(() => this.commit()) : this.commit()
      this.synced.catch((error: unknown) => this.observer?.onBroken(error))
    }
    return this.synced
  }

  /** Writes a file into the run's folder and records its hash. Until that is on disk, it is a `.new` beside it. */
  async writeFile(path: string, data: string | Uint8Array): Promise<void> {
    const file = join(this.folder, path)
    makeFolders(dirname(file))
    await writeFile(`${file}.new`, data, { flush: true })
    this.append({ type: 'file.written', path, sha256: sha256(data) })
    await this.flush()
    renameSync(`${file}.new`, file)
  }

  /** Writes report.md. For a run that has ended, it first records the verdict that the report shows. */
  writeReport(): Promise<void> {
    // It is made of recorded text, and redacting that again with other secrets would set it apart from its events.
    if (hasEnded(this.fold) && !this.fold.verdict) this.add({ type: 'run.judged', ...judgeRun(this.fold) })
    return this.writeFile('report.md', renderMarkdown(projectState(this.fold, false)))
  }

  /** Lets go of the run, also after a failure to write. */
  async close(): Promise<void> {
    if (this.closed) return
    this.closed = true
    await this.flush().catch(() => {})
    closeSync(this.fd)
    this.lock.release()
  }

  private async commit(): Promise<void> {
    const group = this.unsynced.splice(0)
    this.due = false
    this.isSyncing = true
    this.save()
    await syncData(this.fd).catch((error: unknown) => {
      this.fault = { error }
      throw error
    })
    this.isSyncing = this.due
    for (const stamped of group) this.observer?.onDurable(stamped)
  }
}
