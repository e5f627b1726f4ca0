import type { Command } from '@conductor/contract'
import type { Language } from '../paths.ts'

/** A project's files, wherever they are kept. */
export interface ProjectFiles {
  /** Relative to the project's root, with `/`. */
  readonly paths: readonly string[]
  /** Is only given one of `paths`. */
  read(path: string): Promise<string>
}

export interface ProjectCheck {
  readonly name: string
  readonly kind: 'test' | 'build' | 'lint'
  /** Runs from the project's root. */
  readonly command: Command
  /** Where its tests lie: a path that ends in `/`, or empty for the whole project. */
  readonly folder: string
  /** Set where the command can run the tests of one language only. */
  readonly language?: Language
}

/** A check as one folder defines it. */
export interface LocalCheck extends Omit<ProjectCheck, 'command' | 'folder'> {
  readonly command: string
}
