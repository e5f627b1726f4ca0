import { existsSync, lstatSync, realpathSync, type Stats } from 'node:fs'
import { dirname, isAbsolute, join, relative, resolve } from 'node:path'
import { english, msg, type Text } from '@conductor/contract/internal/text'
import { ifPresent, isWithin } from '../core/files.ts'
import type { OuterRules } from '../core/job.ts'
import { HOME } from '../core/paths.ts'
import { Secrets } from '../core/secrets.ts'
import { inSlices, type Sliced } from '../core/slices.ts'
import { listSome } from '../core/text.ts'
import type { LedgerEvent, SourceTrees } from '../ledger/events.ts'
import { type DiffContext, pinDiff, type PinnedDiff } from './diff-source.ts'
import { readEntry, realFolders } from './disk.ts'
import { Exclusion } from './exclusion.ts'
import { listFiles } from './list-files.ts'
import { findDependencyFolders } from './dependencies.ts'
import { isBelowAny } from './folder-stamp.ts'
import { filterByGlob, globBase, tidy } from './match.ts'
import { StatCache } from './stat-cache.ts'
import { readOuterIgnores } from './outer-ignores.ts'
import { sourceError } from './source-error.ts'
import type { Store } from './store.ts'
import { addEntry, type Entry, type FileMap, readTree, sameEntry, writeTree } from './tree.ts'
import { walk } from './walk.ts'

const WHOLE = 'workspace'
/** Fewer files than this are quicker to read than the stat cache is. */
const STAT_CACHE_MIN_FILES = 500

/** For each diff among a run's pins: the whole workspace, and the changed files as they were. */
export function listPinnedDiffs(pins: ReadonlyMap<string, string>): SourceTrees[] {
  const head = pins.get(WHOLE)
  return [...pins].flatMap(([what, base]) => (head && what.startsWith('diff-before:') ? { head, base } : []))
}

/**
 * What a run has taken from the workspace. Each file is read once, so all of a run's work sees the same content.
 * That holds only while its methods are called one at a time.
 */
export class Pins {
  readonly workspace: string
  readonly store: Store
  /** No tree that is pinned holds what it names. */
  readonly exclusion: Exclusion
  readonly secrets: Secrets
  /** Tree hashes, by what was pinned. */
  readonly trees: Map<string, string>
  private readonly record: (event: LedgerEvent) => void
  private readonly startedAt: number
  private readonly files = new Map<string, Entry>()
  private readonly notices = new Set<string>()
  private statCache: StatCache | undefined
  private dependencyFolders: string[] | undefined

  constructor(
    workspace: string,
    store: Store,
    { pins: earlier, startedAt }: { readonly pins: ReadonlyMap<string, string>; readonly startedAt: number },
    record: (event: LedgerEvent) => void,
    {
      exclude = [],
      secrets = new Secrets(),
    }: { readonly exclude?: readonly string[]; readonly secrets?: Secrets } = {},
  ) {
    this.exclusion = new Exclusion(exclude)
    this.secrets = secrets
    this.workspace = workspace
    this.store = store
    this.trees = new Map(earlier)
    this.record = record
    this.startedAt = startedAt
    for (const [what, tree] of earlier) {
      if (what !== WHOLE && !what.startsWith('source:')) continue
      for (const [path, entry] of readTree(store, tree)) this.files.set(path, entry)
    }
  }

  /** Everything that git does not ignore. */
  whole(signal: AbortSignal): Promise<string> {
    return this.pin(WHOLE, async () => {
      const paths = await listFiles(this.workspace, '', signal)
      return inSlices(this.take([...paths, ...this.files.keys()].filter((path) => !this.exclusion.has(path))), signal)
    })
  }

  /** A file, folder or glob. It may match nothing. */
  async source(source: string, signal: AbortSignal): Promise<string | undefined> {
    const pattern = this.relative(source)
    const known = this.trees.get(`source:${pattern}`)
    if (known) return known
    const files = await inSlices(this.take(await this.select(source, pattern, signal)), signal)
    return files.size > 0 ? this.pin(`source:${pattern}`, async () => this.exclusion.fromSources(files)) : undefined
  }

  /** The trees of the files that changed since `revision`, as they were and as they are. */
  async diff(revision: string, signal: AbortSignal): Promise<{ before: string; after: string; context?: DiffContext }> {
    let found: PinnedDiff | undefined
    const compare = async (): Promise<PinnedDiff> =>
      (found ??= await pinDiff(this.store, this.workspace, await this.takeWithExcluded(signal), revision, signal))
    // A run of format 1 pinned the files alone.
    const hasContext = this.trees.has(`diff-context:${revision}`) || !this.trees.has(`diff-before:${revision}`)
    const context = hasContext && (await this.value(`diff-context:${revision}`, async () => (await compare()).context))
    const side = (name: 'before' | 'after'): Promise<string> =>
      this.pin(`diff-${name}:${revision}`, async () => this.exclusion.fromSources((await compare())[name]))
    return { before: await side('before'), after: await side('after'), ...(context && { context }) }
  }

  /** The ignored folders that hold the project's installed dependencies. Only their names are taken. */
  async dependencies(signal: AbortSignal): Promise<string[]> {
    const files = readTree(this.store, await this.whole(signal))
    return (this.dependencyFolders ??= findDependencyFolders(this.workspace, files).filter(
      (path) => !this.exclusion.has(path),
    ))
  }

  /** Ignored files that each private copy gets too. */
  linked(paths: readonly string[], signal: AbortSignal): Promise<string> {
    return this.pin(`link:${JSON.stringify(paths)}`, () => inSlices(this.takeLinked(paths), signal))
  }

  /** What git ignores here by rules that are not in the workspace. */
  ignores(): Promise<OuterRules[]> {
    return this.value('ignores', () => readOuterIgnores(this.workspace))
  }

  /** Pins a fact about the workspace as JSON, so that a resume has the same. */
  async value<Value>(what: string, read: () => Promise<Value>): Promise<Value> {
    const { store } = this
    const tree = await this.pin(what, async () => new Map([['value', addEntry(store, JSON.stringify(await read()))]]))
    const [entry] = readTree(store, tree).values()
    return JSON.parse(store.read(entry?.hash ?? '').toString()) as Value
  }

  /** Pinned files that are now different in the workspace. */
  *changedSince(): Sliced<string[]> {
    const changed: string[] = []
    for (const [path, entry] of this.files)
      if (!sameEntry(entry, yield* readEntry(this.workspace, path))) changed.push(path)
    return changed
  }

  /** Tells the user, once. */
  notice(message: Text): void {
    if (!this.notices.has(english(message))) this.record({ type: 'notice', message })
    this.notices.add(english(message))
  }

  /** A source as a path from the workspace. */
  relative(source: string): string {
    const absolute = isAbsolute(source) && !isWithin(this.workspace, source)
    const path = absolute ? (ifPresent(() => realpathSync(source)) ?? source) : resolve(this.workspace, source)
    if (isWithin(this.workspace, path)) return tidy(relative(this.workspace, path))
    throw sourceError(source, msg`is outside the workspace ${this.workspace}`, msg`Run from a folder that holds it.`)
  }

  private async pin(what: string, collect: () => Promise<FileMap>): Promise<string> {
    let tree = this.trees.get(what)
    if (tree === undefined) {
      tree = await writeTree(this.store, await collect())
      this.statCache?.save()
      this.trees.set(what, tree)
      this.record({ type: 'pinned', what, tree })
    }
    return tree
  }

  /** For the diff alone, which would otherwise take every excluded file for deleted. */
  private async takeWithExcluded(signal: AbortSignal): Promise<FileMap> {
    const whole = readTree(this.store, await this.whole(signal))
    if (!this.exclusion.isActive) return whole
    const excluded = (await listFiles(this.workspace, '', signal)).filter((path) => this.exclusion.has(path))
    const taken = await inSlices(this.take(excluded), signal)
    await this.store.flush()
    return new Map([...whole, ...taken])
  }

  private *takeLinked(paths: readonly string[]): Sliced<FileMap> {
    const files = new Map<string, Entry>()
    for (const path of paths) {
      const real = ifPresent(() => realpathSync(join(this.workspace, path)))
      if (!real)
        throw sourceError(msg`The link ${path}`, msg`does not exist`, msg`Create it first, or use workspace.setup.`)
      // The real place is copied, or every lane could write through a link into the user's own.
      const inner = lstatSync(real).isDirectory() ? yield* walk(real) : ['']
      const root = isWithin(this.workspace, real) ? this.workspace : dirname(real)
      for (const name of inner.filter((one) => !this.exclusion.has(join(path, one)))) {
        const entry = yield* readEntry(root, relative(root, join(real, name)), this.store)
        if (entry) files.set(join(path, name), entry)
      }
    }
    return files
  }

  private *take(paths: readonly string[]): Sliced<FileMap> {
    const isReachable = realFolders(this.workspace)
    const taken = new Map<string, Entry>()
    const late: string[] = []
    const unreadable: string[] = []
    const cache =
      paths.length < STAT_CACHE_MIN_FILES ? undefined : (this.statCache ??= new StatCache(this.store, this.workspace))
    for (const path of paths) {
      let stat = undefined as Stats | undefined
      const entry =
        this.files.get(path) ??
        (isReachable(path)
          ? (cache?.find(path) ?? (yield* readEntry(this.workspace, path, this.store, (seen) => (stat = seen))))
          : undefined)
      if (stat && entry) cache?.note(path, stat, entry)
      if (stat && stat.ctimeMs > this.startedAt + 1) late.push(path)
      yield
      if (entry) for (const files of [taken, this.files]) files.set(path, entry)
      else if (path.includes('\ufffd')) unreadable.push(path)
    }
    if (late.length > 0)
      this.notice(
        msg`These changed after the run began and before it needed them, so it uses the new content: ${listSome(late, 5)}`,
      )
    if (unreadable.length > 0)
      this.notice(msg`These were left out, because their names are not UTF-8: ${listSome(unreadable, 5)}`)
    return taken
  }

  /** An existing path wins over a glob, and a file that is named is taken even if git ignores it. */
  private async select(source: string, pattern: string, signal: AbortSignal): Promise<string[]> {
    if (this.files.get(pattern)?.mode === 'file') return [pattern]
    const whole = this.trees.get(WHOLE)
    const list = async (under: string): Promise<string[]> =>
      whole
        ? [...readTree(this.store, whole).keys()].filter(isBelowAny([under]))
        : listFiles(this.workspace, under, signal)
    const real = existsSync(join(this.workspace, pattern)) && realpathSync(join(this.workspace, pattern))
    if (!real) {
      const base = globBase(pattern)
      if (base === undefined) return whole ? list(pattern) : []
      return filterByGlob(await list(base), pattern)
    }
    if (!isWithin(this.workspace, real))
      throw sourceError(source, msg`is a link to ${real}, outside the workspace`, msg`Copy it into the workspace.`)
    const target = tidy(relative(this.workspace, real))
    if (target.startsWith('.git/') || (target.startsWith(`${HOME}/`) && lstatSync(real).isDirectory())) return []
    const parts = target === pattern ? [] : pattern.split('/')
    const links = parts.map((_, index) => parts.slice(0, index + 1).join('/'))
    return [...links, ...(lstatSync(real).isDirectory() ? await list(target) : [target])]
  }
}
