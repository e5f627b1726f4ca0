// The ways to become a run's one writer.
import { mkdirSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { msg } from '@conductor/contract/internal/text'
import { ConductorError, errnoOf, explain } from '../core/errors.ts'
import { readIfPresent, remove, sha256, fsyncPathSync } from '../core/files.ts'
import type { Secrets } from '../core/secrets.ts'
import { sealLine } from './chain.ts'
import { type EventOf, FORMAT } from './events.ts'
import { Fold } from './fold.ts'
import { Journal } from './journal.ts'
import { LEDGER, loadRun } from './load.ts'
import { isLock, type Lock, lockAt, type Purpose, takeLock, tryLock } from './lock.ts'
import { runFolder, runIds, runsFolder } from '../core/paths.ts'
import { lockFolder } from './read.ts'
import type { RunSpec } from './spec.ts'

/** Holds the highest id that `gc` has removed, so that no id is used twice. */
export const lastIdFile = (workspace: string): string => join(runsFolder(workspace), '.last')

/** A run is built under a private name and renamed to its id, so it appears whole, owned, and with an id of its own. */
export function createRun(
  workspace: string,
  spec: RunSpec,
  start: Pick<EventOf<'run.started'>, 'lang' | 'sandbox' | 'confined' | 'pathInRepository' | 'exclude' | 'preparedMs'>,
  secrets: Secrets,
): Journal {
  const draft = join(runsFolder(workspace), `.new-${spec.uuid}`)
  const text = `${JSON.stringify(secrets.redactDeep(spec), null, 2)}\n`
  try {
    // Prompts and logs hold the sources, which their owner may have kept private.
    mkdirSync(draft, { mode: 0o700 })
    tryLock(lockFolder(draft), 'run')
    writeFileSync(join(draft, 'spec.json'), text, { flush: true })
    for (;;) {
      const run = Math.max(runIds(workspace).at(-1) ?? 0, Number(readIfPresent(lastIdFile(workspace))) || 0) + 1
      const { uuid, name } = spec
      const first = { type: 'run.started', format: FORMAT, run, uuid, name, ...start, spec: sha256(text) } as const
      const { line, stamped } = sealLine(first, 1, '')
      const bytes = Buffer.from(line)
      const folder = join(runsFolder(workspace), String(run))
      writeFileSync(join(draft, LEDGER), bytes, { flush: true })
      if (!claim(draft, folder)) continue
      const created = { folder, fold: new Fold(stamped), bytes, sound: bytes.length, torn: false }
      return new Journal(created, lockAt(join(lockFolder(folder), '1')), secrets)
    }
  } catch (error) {
    remove(draft)
    throw error
  }
}

function claim(draft: string, folder: string): boolean {
  try {
    renameSync(draft, folder)
  } catch (error) {
    if (errnoOf(error) === 'ENOTEMPTY' || errnoOf(error) === 'EEXIST') return false
    throw error
  }
  fsyncPathSync(folder)
  fsyncPathSync(join(folder, '..'))
  return true
}

export interface Opened {
  readonly journal: Journal
  readonly spec: RunSpec
}

/** Takes an existing run's lock, or throws `busy`. */
export async function openJournal(workspace: string, run: number, purpose: Purpose, secrets: Secrets): Promise<Opened> {
  const folder = runFolder(workspace, run)
  const got = await takeLock(lockFolder(folder), purpose)
  if (isLock(got)) return openLocked(folder, got, secrets)
  throw new ConductorError(
    'busy',
    msg`Run ${run} is already owned by process ${got.pid}. Follow it with: conductor status ${run} --watch`,
  )
}

export function openLocked(folder: string, lock: Lock, secrets: Secrets): Opened {
  try {
    const loaded = loadRun(folder)
    return { journal: new Journal(loaded, lock, secrets), spec: loaded.spec }
  } catch (error) {
    lock.release()
    throw error
  }
}

/** Adds to a run that nobody is running, brings its report up to date, and lets go. */
export async function amend<T>(journal: Journal, change: () => T | Promise<T>): Promise<T> {
  const before = journal.fold.last
  const pulse = setInterval(() => journal.lock.touch(), 5000).unref()
  try {
    return await change()
  } catch (error) {
    throw explain(error)
  } finally {
    clearInterval(pulse)
    try {
      if (journal.fold.last !== before) await journal.writeReport()
    } finally {
      await journal.close()
    }
  }
}
