import type { Tree, TreeChange } from '@conductor/contract'
import type { ProjectFiles } from '../checks/types.ts'
import { type DiffReading, readDiff } from '../diff/read-diff.ts'
import type { ChangedFile } from '../diff/types.ts'
import { type IsTest, testMatcher } from '../paths.ts'
import type { SourceFile } from '../syntax/source-file.ts'
import { findTestModule } from '../syntax/test-cases.ts'

export interface ChangeOptions {
  /** A git revision. Left out in a lane's check, where the change is the patch. `null`: there is no base. */
  readonly since?: string | null | undefined
  /** Globs of tests, besides the usual names. */
  readonly tests?: readonly string[] | undefined
}

/** A tree and what it changes. Each method that gives a tree gives a fresh copy. */
export interface Change {
  readonly changes: readonly TreeChange[]
  readonly diff: DiffReading
  readonly isTest: IsTest
  readonly headFiles: ProjectFiles
  readonly baseFiles: ProjectFiles
  head(): Tree
  base(): Tree
  /** The new source with the old tests. */
  withOldTests(): Tree
  /** The old source with the new tests. */
  withOldSource(): Tree
}

export async function openChange(tree: Tree, { since, tests }: ChangeOptions = {}): Promise<Change> {
  const changes = since === null ? [] : await tree.changes(since)
  const isTest = testMatcher(tests)
  const diff = await readDiff(changes, isTest)
  const byPath = new Map(changes.map((change) => [change.path, change]))
  const pathsWhere = (test: (change: TreeChange) => boolean): string[] => changes.filter(test).map(({ path }) => path)
  const revert = (paths: readonly string[]): Tree =>
    paths.length > 0 ? tree.revert(paths, since ?? undefined) : tree.with()

  // No command ever runs in this copy, so it is read as it was pinned.
  const untouched = tree.with()
  const headFiles: ProjectFiles = { paths: await untouched.list(), read: (path) => untouched.read(path) }
  const baseFiles: ProjectFiles = {
    paths: [
      ...headFiles.paths.filter((path) => byPath.get(path)?.change !== 'added'),
      ...pathsWhere(({ change }) => change === 'deleted'),
    ],
    read: async (path) => (byPath.has(path) ? (byPath.get(path)?.before ?? '') : untouched.read(path)),
  }
  const mixed = (source: Side, from: Side): Record<string, string> =>
    Object.fromEntries(diff.files.flatMap((file) => swapTestModule(file, source, from)))

  return {
    changes,
    diff,
    isTest,
    headFiles,
    baseFiles,
    head: () => tree.with(),
    base: () => revert([...byPath.keys()]),
    withOldTests: () => revert(pathsWhere(({ path }) => isTest(path))).edit(mixed('after', 'before')),
    withOldSource: () => revert(pathsWhere(({ path }) => !isTest(path))).edit(mixed('before', 'after')),
  }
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
