// A change, and the trees that mix its two sides.
import type { Tree, TreeChange } from '@conductor/contract'
import { restoreDefinitions } from '../checks/definitions.ts'
import type { ProjectFiles } from '../checks/types.ts'
import { Sources } from '../compare/sources.ts'
import { type DiffReading, readDiff } from '../diff/read-diff.ts'
import type { ChangedFile } from '../diff/types.ts'
import { testMatcher } from '../paths.ts'
import { addNewNames } from '../syntax/new-names.ts'
import type { SourceFile } from '../syntax/source-file.ts'
import { findTestModule } from '../syntax/test-cases.ts'
import { classifyFiles, type TestFiles } from './test-files.ts'

export interface ChangeOptions {
  /** A git revision. Left out in a lane's check, where the change is the patch. `null`: there is no base. */
  readonly since?: string | null | undefined
  /** Globs of tests, besides the usual names. */
  readonly tests?: readonly string[] | undefined
  /** The checks get the user's ignored files, variables and branches. */
  readonly asCheckout?: boolean | undefined
}

/** Each method that gives a tree gives a fresh copy. */
export interface Change extends TestFiles {
  readonly changes: readonly TreeChange[]
  readonly diff: DiffReading
  readonly sources: Sources
  readonly headFiles: ProjectFiles
  readonly baseFiles: ProjectFiles
  /** The files that define checks otherwise than the base's, with the text that would define them as before. */
  readonly oldDefinitions: Readonly<Record<string, string>>
  head(): Tree
  base(): Tree
  /** The new source with the base's tests, test data, set-up and definitions of checks. */
  withOldTests(): Tree
  /** The old source with the new tests. */
  withOldSource(): Tree
  /** The same with the change's new files and new top-level names, so that no test fails for want of a name. */
  withOldBehaviour(): Promise<Tree>
}

export async function openChange(given: Tree, { since, tests, asCheckout }: ChangeOptions = {}): Promise<Change> {
  const tree = asCheckout ? given.workspace({ checkout: true }) : given
  const changes = since === null ? [] : await tree.changes(since)
  const byPath = new Map(changes.map((change) => [change.path, change]))
  const pathsWhere = (test: (change: TreeChange) => boolean): string[] => changes.filter(test).map(({ path }) => path)
  const revert = (paths: readonly string[]): Tree =>
    paths.length > 0 ? tree.revert(paths, since ?? undefined) : tree.with()

  const headFiles = await openFiles(tree)
  const baseFiles: ProjectFiles = {
    paths: [
      ...headFiles.paths.filter((path) => byPath.get(path)?.change !== 'added'),
      ...pathsWhere(({ change }) => change === 'deleted'),
    ],
    read: async (path) => (byPath.has(path) ? (byPath.get(path)?.before ?? '') : headFiles.read(path)),
  }
  const { isTest, setup } = await classifyFiles(changes, [baseFiles, headFiles], testMatcher(tests))
  const diff = await readDiff(changes, isTest)
  const oldDefinitions = restoreDefinitions(changes)
  const mixed = (source: Side, from: Side): Record<string, string> =>
    Object.fromEntries(diff.files.flatMap((file) => swapTestModule(file, source, from)))

  return {
    changes,
    diff,
    isTest,
    setup,
    sources: new Sources(diff, headFiles),
    headFiles,
    baseFiles,
    oldDefinitions,
    head: () => tree.with(),
    base: () =>
      asCheckout && since ? revert([...byPath.keys()]).workspace({ checkout: since }) : revert([...byPath.keys()]),
    withOldTests: () =>
      revert(pathsWhere(({ path }) => isTest(path))).edit({ ...mixed('after', 'before'), ...oldDefinitions }),
    withOldSource: () => revert(pathsWhere(({ path }) => !isTest(path))).edit(mixed('before', 'after')),
    async withOldBehaviour() {
      const edited = changes.filter(({ path, change }) => !isTest(path) && change !== 'added')
      const texts = mixed('before', 'after')
      for (const { path, before, after } of edited) {
        const old = texts[path] ?? before
        const grown = old === null || after === null ? old : await addNewNames(path, old, after)
        if (grown !== null && grown !== before) texts[path] = grown
      }
      return revert(edited.map(({ path }) => path)).edit(texts)
    },
  }
}

/** No command ever runs in this copy, so it is read as it was pinned. */
export async function openFiles(tree: Tree): Promise<ProjectFiles> {
  const untouched = tree.edit({})
  // A link that leads nowhere holds nothing.
  return { paths: await untouched.list(), read: (path) => untouched.read(path).catch(() => '') }
}

type Side = 'before' | 'after'

/** Rust keeps tests inside source files. This gives such a file's source from one side, and its tests from the other. */
function swapTestModule(file: ChangedFile, sourceSide: Side, testSide: Side): [string, string][] {
  const [source, tests] = [file[sourceSide], file[testSide]]
  if (file.isTest || !source || !tests || source.language !== 'rust') return []
  const span = (one: SourceFile) => findTestModule(one) ?? { start: one.text.length, end: one.text.length }
  const [hole, filling] = [span(source), span(tests)]
  return [
    [
      file.path,
      source.text.slice(0, hole.start) + tests.text.slice(filling.start, filling.end) + source.text.slice(hole.end),
    ],
  ]
}
