// What a verdict on a workspace rests on, as hashes that are quick to take. It loads neither Effect nor execa.
import { lstatSync } from 'node:fs'
import { tryGitSync } from '@conductor/adapter/internal/git'
import { hashJson, ifPresent } from '../core/files.ts'
import { runFolder, storeFolder } from '../core/paths.ts'
import { inSlices, type Sliced } from '../core/slices.ts'
import { loadRun } from '../ledger/load.ts'
import { findDependencyFolders } from './dependencies.ts'
import { readEntry, realFolders } from './disk.ts'
import { describeInstalled, listToolchainFolders } from './installed.ts'
import { listFiles } from './list-files.ts'
import { listLiveFiles } from './live-files.ts'
import { findRepositoryRoot, pathInRepository } from './repository.ts'
import { StatCache } from './stat-cache.ts'
import { Store } from './store.ts'
import { type Entry, hashFiles, readTree } from './tree.ts'

const NEVER = new AbortController().signal

/** The files of a workspace that git does not ignore, as they are now. */
export class LiveWorkspace {
  private readonly workspace: string
  private readonly paths: readonly string[]

  private constructor(workspace: string, paths: readonly string[]) {
    this.workspace = workspace
    this.paths = paths
  }

  /** `undefined`: it is in no repository. */
  static async open(workspace: string): Promise<LiveWorkspace | undefined> {
    if (findRepositoryRoot(workspace) === undefined) return undefined
    return new LiveWorkspace(workspace, await listFiles(workspace, '', NEVER, tryGitSync))
  }

  /** Differs once any file has been written to, even if it was then put back. It reads none of them. */
  stamp(): string {
    return stampFiles(this.workspace, this.paths)
  }

  /** What `hashPinnedTree` would give for a run that began now. */
  async hashTree(): Promise<string> {
    return hashFiles(await inSlices(this.readEntries()))
  }

  /** The rest of the repository, the ignored files, and all that is installed. */
  async hashSurroundings(toolchains: readonly string[]): Promise<string> {
    const root = findRepositoryRoot(this.workspace) ?? this.workspace
    const folder = pathInRepository(this.workspace)
    const all = folder === '' ? this.paths : await listFiles(root, '', NEVER, tryGitSync)
    const others = folder === '' ? [] : all.filter((path) => !path.startsWith(`${folder}/`))
    const dependencies = findDependencyFolders(root, new Set(all))
    const { copied, shown, empty } = await listLiveFiles(root, dependencies, tryGitSync)
    const installed = await inSlices(describeInstalled(root, [...dependencies, ...copied, ...shown], toolchains))
    return hashJson([stampFiles(root, others), installed, empty])
  }

  private *readEntries(): Sliced<Map<string, Entry>> {
    const cache = new StatCache(new Store(storeFolder(this.workspace)), this.workspace)
    const isReachable = realFolders(this.workspace)
    const files = new Map<string, Entry>()
    for (const path of this.paths.filter(isReachable)) {
      const entry = cache.find(path) ?? (yield* readEntry(this.workspace, path))
      if (entry) files.set(path, entry)
    }
    return files
  }
}

function stampFiles(root: string, paths: readonly string[]): string {
  const stamps = paths.toSorted().flatMap((path) => {
    const stat = ifPresent(() => lstatSync(`${root}/${path}`, { throwIfNoEntry: false }))
    return stat ? `${path} ${stat.ino} ${stat.size} ${stat.ctimeMs}` : []
  })
  return hashJson(stamps)
}

/** The hash of the files that a run pinned, and so tested. */
export function hashPinnedTree(workspace: string, run: number): string | undefined {
  const tree = loadRun(runFolder(workspace, run)).fold.pins.get('workspace')
  return tree && hashFiles(readTree(new Store(storeFolder(workspace)), tree))
}

export { listToolchainFolders }
