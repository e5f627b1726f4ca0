// A harness writes beside its settings, and saves a login by replacing its file. So it gets private folders in place of
// its own, and only a refreshed login is carried back. Nothing else that a lane writes there can reach a later session.
import { randomUUID } from 'node:crypto'
import { constants, cpSync, existsSync, lstatSync, renameSync, watch, writeFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import type { SpawnRequest } from '@conductor/contract'
import { makeFolders, sha256 } from '../../core/files.ts'
import { readPlainFile } from '../../workspace/walk.ts'
import type { Mount } from '../process/sandbox.ts'
import { listEntries, quietly, readText, resolveReal } from './quiet-files.ts'

/** The user's other conversations, which a lane starts without. */
const HISTORY = /^(?:sessions?|logs?|history|tmp|projects|snapshots?|storage|tool-output)$|\.(?:db|sqlite|jsonl)\b/
/** A folder with more entries is shown read-only instead of copied. */
const MOST_COPIED = 200
/** For file systems that report no changes. */
const POLL_MS = 250

/** A user's login, and a lane's copy of it. */
interface Login {
  readonly real: string
  readonly copy: string
  /** What both held when they were last the same. */
  agreed: string
}

export class HarnessState {
  private readonly folder: string
  private readonly logins = new Map<string, Login>()

  /** Lanes share the stand-ins in `folder`, and with them the harness's lock on a refresh. */
  constructor(folder: string) {
    this.folder = folder
  }

  /** Keeps the logins in step while `use` runs. Copies of `state` stay in the job's folder, for its next attempt. */
  async lend<A>(
    { state = [], logins = [] }: Pick<SpawnRequest, 'state' | 'logins'>,
    jobFolder: string,
    use: (standIns: readonly Mount[]) => Promise<A>,
  ): Promise<A> {
    const places = new Map<string, string>()
    const mounts: Mount[] = []
    const standIn = (real: string, root: string): string => {
      const from = join(root, sha256(real).slice(0, 16))
      places.set(real, from)
      mounts.push({ kind: 'write', from, to: real })
      return from
    }
    for (const real of new Set(state.filter((path) => existsSync(path))))
      mounts.push(...copyState(real, standIn(real, join(jobFolder, 'state'))))
    const shared = logins
      .filter((file) => existsSync(file))
      .map((file) => this.share(file, places.get(dirname(file)) ?? standIn(dirname(file), this.folder)))
    if (shared.length === 0) return use(mounts)

    const syncAll = (): void => shared.forEach(sync)
    const trySync = (): void => quietly(syncAll)
    const folders = new Set(shared.flatMap(({ real, copy }) => [dirname(real), dirname(copy)]))
    const watchers = [...folders].map((folder) => quietly(() => watch(folder, trySync).on('error', trySync)))
    const timer = setInterval(trySync, POLL_MS)
    try {
      syncAll()
      return await use(mounts)
    } finally {
      clearInterval(timer)
      for (const watcher of watchers) watcher?.close()
      trySync()
    }
  }

  private share(file: string, folder: string): Login {
    const copy = join(folder, basename(file))
    const login = this.logins.get(copy) ?? { real: resolveReal(file), copy, agreed: '' }
    makeFolders(folder)
    sync(login)
    // An earlier lane may have spoilt the copy.
    if (readPlainFile(copy) !== login.agreed) login.agreed = ''
    this.logins.set(copy, login)
    return login
  }
}

/** Fills a stand-in, unless an earlier attempt has. Gives the mounts of what is too large to copy. */
function copyState(real: string, copy: string): Mount[] {
  const isNew = !existsSync(copy)
  makeFolders(copy)
  return listEntries(real).flatMap(({ name }): Mount[] => {
    if (HISTORY.test(name)) return []
    const from = resolveReal(join(real, name))
    if (countEntries(from, MOST_COPIED) > MOST_COPIED) {
      const isFree = !lstatSync(join(copy, name), { throwIfNoEntry: false })?.isSymbolicLink()
      return isFree ? [{ kind: 'read', from, to: join(real, name) }] : []
    }
    const options = { recursive: true, verbatimSymlinks: true, mode: constants.COPYFILE_FICLONE }
    if (isNew) quietly(() => cpSync(from, join(copy, name), options))
    return []
  })
}

/** Stops soon after `most`. */
function countEntries(folder: string, most: number): number {
  let count = 0
  for (const entry of listEntries(folder)) {
    count += 1 + (entry.isDirectory() ? countEntries(join(folder, entry.name), most - count) : 0)
    if (count > most) break
  }
  return count
}

/** The user's own file wins where both have changed. */
function sync(login: Login): void {
  const [real, copy] = [readText(login.real), readPlainFile(login.copy) ?? '']
  if (real && real !== login.agreed) {
    if (real !== copy) replaceFile(login.copy, real)
    login.agreed = real
  } else if (real && copy !== real && isRefreshOf(real, copy)) {
    replaceFile(login.real, copy)
    login.agreed = copy
  }
}

/** It is whole, and names no other account or server than before. */
function isRefreshOf(before: string, after: string): boolean {
  const [was, now] = [before, after].map((text) => quietly((): unknown => JSON.parse(text)))
  if (!isRecord(was)) return after.trim() !== ''
  const listAccounts = (login: object): string =>
    JSON.stringify(
      Object.entries(login)
        .flatMap(([key, value]) => (isRecord(value) ? key : []))
        .toSorted(),
    )
  return isRecord(now) && Object.keys(now).length > 0 && listAccounts(now) === listAccounts(was)
}

const isRecord = (value: unknown): value is object => typeof value === 'object' && value !== null

function replaceFile(file: string, text: string): void {
  const draft = `${file}.${randomUUID()}`
  writeFileSync(draft, text, { mode: 0o600, flag: 'wx' })
  renameSync(draft, file)
}
