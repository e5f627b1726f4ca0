// From a runner's result to the test in the source, on either side of the change.
import type { Anchor, TestResult } from '@conductor/contract'
import type { ProjectFiles } from '../checks/types.ts'
import { isEdited } from '../diff/match-tests.ts'
import type { DiffReading } from '../diff/read-diff.ts'
import type { ChangedFile } from '../diff/types.ts'
import { listTokens, parseSource, type SourceFile } from '../syntax/source-file.ts'
import { findTestCase, type TestCase } from '../syntax/test-cases.ts'
import type { Problem } from './problem.ts'

type Side = 'base' | 'head'

export const readCode = ({ file, start, end }: TestCase): string => file.text.slice(start, end)

/** The same for two texts that differ only in layout. */
export const readVersion = (test: TestCase | undefined): string => (test ? listTokens(readCode(test)).join(' ') : '')

export const cite = (test: TestCase | undefined): Anchor[] => (test ? [test.file.anchor(test.nameAt)] : [])

export class Sources {
  /** The tests that the change adds or edits, as it has them. */
  readonly written: ReadonlySet<TestCase>
  private readonly changed: ReadonlyMap<string, ChangedFile>
  private readonly successors: ReadonlyMap<TestCase, TestCase>
  private readonly files: ProjectFiles
  private readonly paths: ReadonlySet<string>
  private readonly unchanged = new Map<string, Promise<SourceFile>>()

  constructor({ files, tests }: DiffReading, headFiles: ProjectFiles) {
    this.changed = new Map(files.map((file) => [file.path, file]))
    this.successors = new Map(tests.pairs.map(({ before, after }) => [before, after]))
    this.written = new Set([...tests.added, ...tests.pairs.filter(isEdited).map(({ after }) => after)])
    this.files = headFiles
    this.paths = new Set(headFiles.paths)
  }

  listPaths(): readonly string[] {
    return this.files.paths
  }

  isChanged(path: string | null): boolean {
    return path !== null && this.changed.has(path)
  }

  /** A file that has not changed is the same object on both sides. */
  async open(path: string | null, side: Side): Promise<SourceFile | undefined> {
    if (path === null) return undefined
    const changed = this.changed.get(path)
    if (changed) return side === 'base' ? changed.before : changed.after
    if (!this.paths.has(path)) return undefined
    const file = this.unchanged.get(path) ?? this.files.read(path).then((text) => parseSource(path, text))
    this.unchanged.set(path, file)
    return file
  }

  async locate(result: TestResult, side: Side): Promise<TestCase | undefined> {
    const file = await this.open(result.file, side)
    return file && findTestCase(file, result)
  }

  /** What a test of the base has become. `undefined`: it is gone. */
  follow(test: TestCase): TestCase | undefined {
    return this.changed.has(test.file.path) ? this.successors.get(test) : test
  }

  /** Where a result stands, for a problem. */
  async place(result: TestResult, side: Side): Promise<Pick<Problem, 'subject' | 'file' | 'line' | 'name'>> {
    const line = cite(await this.locate(result, side))[0]?.lineStart ?? result.line
    return { subject: 'test', file: result.file, line, name: result.name }
  }
}
