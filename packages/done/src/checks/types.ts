import type { Command } from '@conductor/contract'
import type { Language } from '../paths.ts'

/** A project's files, wherever they are kept. */
export interface ProjectFiles {
  /** Relative to the project's root, with `/`. */
  readonly paths: readonly string[]
  /** Is only given one of `paths`. */
  read(path: string): Promise<string>
}

/** A check as the config names it. `junit` is a glob of the reports that it writes. */
export type NamedCheck = Command | { readonly run: string; readonly junit?: string | undefined }

export interface ProjectCheck {
  readonly name: string
  readonly kind: 'test' | 'build' | 'lint'
  /** As a person would type it in `folder`. */
  readonly command: Command
  /** What runs in its place, where the command needs a shell's help to find the project's environment. */
  readonly script?: string
  /** Its project: a path that ends in `/`, or empty for the root. */
  readonly folder: string
  /** Set where the command can run the tests of one language only. */
  readonly language?: Language
  /** Globs of its JUnit reports, from `folder`. */
  readonly junit?: readonly string[]
  /** The test files that the change can affect, where the others are to be left out. */
  readonly only?: readonly string[]
}

/** A check as one folder defines it. */
export interface LocalCheck extends Omit<ProjectCheck, 'command' | 'folder'> {
  readonly command: string
}
