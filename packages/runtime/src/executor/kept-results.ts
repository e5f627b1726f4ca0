// Results of commands, kept for later runs under all that they depend on.
import { cpSync, lstatSync, renameSync, utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { allowedEnv, passOnVariables } from '../core/environment.ts'
import { hashJson, makeFolders, namesIn, readIfPresent, remove, sha256 } from '../core/files.ts'
import type { CommandJob, CommandSpec, JobResult } from '../core/job.ts'
import { resultsFolder } from '../core/paths.ts'
import { inSlices } from '../core/slices.ts'
import { describeInstalled, listToolchainFolders } from '../workspace/installed.ts'
import type { RunnerSettings } from './runner.ts'

const MOST_KEPT = 1000
const MOST_BYTES_EACH = 16 * 1024 * 1024
const RECORD = 'result.json'

interface Kept {
  readonly result: JobResult
  /** A failure may have had a passing cause, so it counts only once two runs in a row have given it. */
  readonly isConfirmed: boolean
}

/** What a caller does with one command's place among the kept results. */
export interface ResultSlot {
  /** Copies the kept files into the job's folder. */
  take(folder: string): JobResult | undefined
  keep(folder: string, result: JobResult): void
}

export class KeptResults {
  private readonly settings: RunnerSettings
  private readonly sandbox: string | undefined
  private readonly installed = new Map<string, Promise<string>>()
  private hasGrown = false

  constructor(settings: RunnerSettings, sandbox: string | undefined) {
    this.settings = settings
    this.sandbox = sandbox
  }

  /** `undefined`: the command did not ask for it, or this machine lacks the workspace. */
  async find({ spec, history, command, untrusted }: CommandJob): Promise<ResultSlot | undefined> {
    const { workspace, env, passEnv, allowHosts, allowRead, fresh } = this.settings
    if (!command.reuse || workspace === null) return undefined
    const { origin: _origin, dependencies = [], checkout, ...files } = spec
    // Ignored folders are left out: most hold what a build makes anew.
    const isFile = (path: string): boolean =>
      !lstatSync(join(workspace, path), { throwIfNoEntry: false })?.isDirectory()
    const live = [...dependencies, ...(checkout?.copied.filter(isFile) ?? [])]
    const installed =
      this.installed.get(live.join()) ?? inSlices(describeInstalled(workspace, live, listToolchainFolders(env)))
    this.installed.set(live.join(), installed)
    // A copy that is detached has its own commit, wherever the user's HEAD is.
    const place = { ...files, history: checkout?.detachedAt ?? files.history }
    const commands = [...history, command].map(withoutDeadline)
    const variables = Object.entries(checkout ? passOnVariables(env) : allowedEnv(env, passEnv)).toSorted()
    const sandbox = [this.sandbox, untrusted, allowHosts, allowRead]
    const path = join(resultsFolder(workspace), hashJson([place, commands, variables, await installed, sandbox]))
    return {
      take: (folder) => (fresh ? undefined : takeResult(path, folder)),
      keep: (folder, result) => void (this.hasGrown = keepResult(path, folder, result) || this.hasGrown),
    }
  }

  /** Removes those that were used longest ago. */
  close(): void {
    if (!this.hasGrown || this.settings.workspace === null) return
    const root = resultsFolder(this.settings.workspace)
    const used = namesIn(root).map((name) => ({
      name,
      at: lstatSync(join(root, name), { throwIfNoEntry: false })?.mtimeMs ?? 0,
    }))
    for (const { name } of used.toSorted((a, b) => b.at - a.at).slice(MOST_KEPT)) remove(join(root, name))
  }
}

const withoutDeadline = ({ timeoutMs: _timeoutMs, reuse: _reuse, label: _label, ...rest }: CommandSpec): object => rest

function readKept(path: string): Kept | undefined {
  try {
    return JSON.parse(String(readIfPresent(join(path, RECORD)))) as Kept
  } catch {
    return undefined
  }
}

function takeResult(path: string, folder: string): JobResult | undefined {
  const kept = readKept(path)
  if (!kept?.isConfirmed) return undefined
  const files = Object.entries(kept.result.files).map(([name, hash]) => ({
    name,
    hash,
    bytes: readIfPresent(join(path, name)),
  }))
  if (!files.every(({ name, hash, bytes }) => /^[\w.]+$/.test(name) && bytes && sha256(bytes) === hash))
    return undefined
  for (const { name, bytes = '' } of files) writeFileSync(join(folder, name), bytes)
  utimesSync(path, new Date(), new Date())
  return { ...kept.result, reused: true }
}

/** Says whether it was kept. What was there before goes in any case, since this result is newer. */
function keepResult(path: string, folder: string, result: JobResult): boolean {
  const { exitCode, signal, stopped, spawnError } = result.process
  const isConfirmed = exitCode === 0 || exitCode === readKept(path)?.result.process.exitCode
  const names = Object.keys(result.files)
  const bytes = names.reduce((sum, name) => sum + lstatSync(join(folder, name)).size, 0)
  remove(path)
  if (result.blocked) return false
  // From 126 up, a shell reports a program that is missing or was killed.
  if (exitCode === null || exitCode >= 126 || signal || stopped || spawnError || bytes > MOST_BYTES_EACH) return false
  const draft = `${path}.${process.pid}`
  makeFolders(draft)
  for (const name of names) cpSync(join(folder, name), join(draft, name))
  writeFileSync(join(draft, RECORD), JSON.stringify({ result, isConfirmed } satisfies Kept))
  try {
    renameSync(draft, path)
  } catch {
    // Another run has just kept the same.
    remove(draft)
  }
  return true
}
