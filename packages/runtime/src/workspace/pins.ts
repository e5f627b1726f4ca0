import { existsSync, lstatSync, realpathSync, type Stats } from 'node:fs'
import { dirname, isAbsolute, join, relative, resolve } from 'node:path'
import { ifPresent, isWithin } from '../core/files.ts'
import type { LedgerEvent } from '../ledger/events.ts'
import { HOME } from '../core/paths.ts'
import { someOf } from '../core/text.ts'
import { realFolders } from './changes.ts'
import { pinDiff } from './diff-source.ts'
import { listFiles, type OuterRules, walk } from './list-files.ts'
import { globBase, globMatcher, matcher, tidy } from './match.ts'
import { outerIgnores } from './outer-ignores.ts'
import { sourceError } from './source-error.ts'
import type { Store } from './store.ts'
import { type Entry, entryOf, type FileMap, readEntry, readTree, sameEntry, writeTree } from './tree.ts'

const WHOLE = 'workspace'

/** What a run has taken from the workspace. Each file is read once, so all of a run's work sees the same content. */
export class Pins {
  readonly workspace: string
  readonly store: Store
  /** Tree hashes, by what was pinned. */
  readonly trees: Map<string, string>
  private readonly record: (event: LedgerEvent) => void
  private readonly startedAt: number
  private readonly files = new Map<string, Entry>()

  constructor(
    workspace: string,
    store: Store,
    { pins: earlier, startedAt }: { readonly pins: ReadonlyMap<string, string>; readonly startedAt: number },
    record: (event: LedgerEvent) => void,
  ) {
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
  whole(): string {
    return this.pin(WHOLE, () => this.take([...listFiles(this.workspace), ...this.files.keys()]))
  }

  /** A file, folder or glob. It may match nothing. */
  source(source: string): string | undefined {
    const pattern = this.relative(source)
    const known = this.trees.get(`source:${pattern}`)
    if (known) return known
    const files = this.take(this.select(source, pattern))
    return files.size > 0 ? this.pin(`source:${pattern}`, () => files) : undefined
  }

  /** The trees of the files that changed since `revision`, as they were and as they are. */
  diff(revision: string): { before: string; after: string } {
    let found: ReturnType<typeof pinDiff> | undefined
    const side = (name: 'before' | 'after'): string =>
      this.pin(`diff-${name}:${revision}`, () => {
        found ??= pinDiff(this.store, this.workspace, readTree(this.store, this.whole()), revision)
        return found[name]
      })
    return { before: side('before'), after: side('after') }
  }

  /** Ignored files that each private copy gets too. */
  linked(paths: readonly string[]): string {
    return this.pin(`link:${JSON.stringify(paths)}`, () => {
      const files = new Map<string, Entry>()
      for (const path of paths) {
        const real = ifPresent(() => realpathSync(join(this.workspace, path)))
        if (!real) throw sourceError(`The link ${path}`, 'does not exist', 'Create it first, or use workspace.setup.')
        // The real place is copied, or every lane could write through a link into the user's own.
        const inner = lstatSync(real).isDirectory() ? walk(real) : undefined
        const root = isWithin(this.workspace, real) ? this.workspace : dirname(real)
        for (const name of inner ?? ['']) {
          const entry = readEntry(root, relative(root, join(real, name)), this.store)
          if (entry) files.set(join(path, name), entry)
        }
      }
      return files
    })
  }

  /** What git ignores here by rules that are not in the workspace. */
  ignores(): OuterRules[] {
    const tree = this.pin(
      'ignores',
      () => new Map([['rules', entryOf(this.store, JSON.stringify(outerIgnores(this.workspace)))]]),
    )
    return JSON.parse(this.store.read(readTree(this.store, tree).get('rules')?.hash ?? '').toString()) as OuterRules[]
  }

  /** Pinned files that are now different in the workspace. */
  changedSince(): string[] {
    return [...this.files]
      .filter(([path, entry]) => !sameEntry(entry, readEntry(this.workspace, path)))
      .map(([path]) => path)
  }

  /** A source as a path from the workspace. */
  relative(source: string): string {
    const absolute = isAbsolute(source) && !isWithin(this.workspace, source)
    const path = absolute ? (ifPresent(() => realpathSync(source)) ?? source) : resolve(this.workspace, source)
    if (isWithin(this.workspace, path)) return tidy(relative(this.workspace, path))
    throw sourceError(source, `is outside the workspace ${this.workspace}`, 'Run from a folder that holds it.')
  }

  private pin(what: string, collect: () => FileMap): string {
    let tree = this.trees.get(what)
    if (tree === undefined) {
      tree = writeTree(this.store, collect())
      this.trees.set(what, tree)
      this.record({ type: 'pinned', what, tree })
    }
    return tree
  }

  private take(paths: readonly string[]): FileMap {
    const isReachable = realFolders(this.workspace)
    const taken = new Map<string, Entry>()
    const late: string[] = []
    const unreadable: string[] = []
    for (const path of paths) {
      const dated = ({ ctimeMs }: Stats): unknown => ctimeMs > this.startedAt + 1 && late.push(path)
      const entry =
        this.files.get(path) ?? (isReachable(path) ? readEntry(this.workspace, path, this.store, dated) : undefined)
      if (entry) for (const files of [taken, this.files]) files.set(path, entry)
      else if (path.includes('\ufffd')) unreadable.push(path)
    }
    const notice = (message: string): void => this.record({ type: 'notice', message })
    if (late.length > 0)
      notice(
        `These changed after the run began and before it needed them, so it uses the new content: ${someOf(late, 5)}`,
      )
    if (unreadable.length > 0)
      notice(`These were left out, because their names are not UTF-8: ${someOf(unreadable, 5)}`)
    return taken
  }

  /** An existing path wins over a glob, and a file that is named is taken even if git ignores it. */
  private select(source: string, pattern: string): string[] {
    if (this.files.get(pattern)?.mode === 'file') return [pattern]
    const whole = this.trees.get(WHOLE)
    const list = (under: string): string[] =>
      whole ? [...readTree(this.store, whole).keys()].filter(matcher([under])) : listFiles(this.workspace, under)
    const real = existsSync(join(this.workspace, pattern)) && realpathSync(join(this.workspace, pattern))
    if (!real) {
      const base = globBase(pattern)
      if (base === undefined) return whole ? list(pattern) : []
      const isMatch = globMatcher(pattern)
      return list(base).filter((path) => isMatch(path))
    }
    if (!isWithin(this.workspace, real))
      throw sourceError(source, `is a link to ${real}, outside the workspace`, 'Copy it into the workspace.')
    const target = tidy(relative(this.workspace, real))
    if (target.startsWith('.git/') || (target.startsWith(`${HOME}/`) && lstatSync(real).isDirectory())) return []
    const parts = target === pattern ? [] : pattern.split('/')
    const links = parts.map((_, index) => parts.slice(0, index + 1).join('/'))
    return [...links, ...(lstatSync(real).isDirectory() ? list(target) : [target])]
  }
}
