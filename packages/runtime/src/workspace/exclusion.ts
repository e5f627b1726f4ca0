import { msg, type Text } from '@conductor/contract/internal/text'
import { listSome } from '../core/text.ts'
import { matcher } from './match.ts'
import type { FileMap } from './tree.ts'

/** Takes what `--exclude` names out of all that a run pins, and remembers what that was. */
export class Exclusion {
  private readonly isExcluded: ((path: string) => boolean) | undefined
  private readonly leftOut = new Set<string>()

  /** As in .gitignore, a pattern with no slash in it matches at any depth. */
  constructor(patterns: readonly string[]) {
    const anywhere = patterns.filter((pattern) => !pattern.includes('/')).map((pattern) => `**/${pattern}`)
    this.isExcluded = patterns.length > 0 ? matcher([...patterns, ...anywhere]) : undefined
  }

  get isActive(): boolean {
    return this.isExcluded !== undefined
  }

  has(path: string): boolean {
    return this.isExcluded?.(path) ?? false
  }

  /** For files that lanes would have been told to read. The report names those that go. */
  fromSources(files: FileMap): FileMap {
    const kept = this.fromBackground(files)
    if (kept !== files) for (const path of files.keys()) if (!kept.has(path)) this.leftOut.add(path)
    return kept
  }

  /** For the rest of the project, which lanes see around a diff. */
  fromBackground(files: FileMap): FileMap {
    return this.isActive ? new Map(files.entries().filter(([path]) => !this.has(path))) : files
  }

  notice(): Text | undefined {
    return this.leftOut.size > 0 ? msg`Left out by --exclude: ${listSome([...this.leftOut].toSorted())}` : undefined
  }
}
