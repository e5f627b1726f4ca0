import type { Checkout } from '../../workspace/checkouts.ts'
import type { Mount } from '../process/sandbox.ts'

/** One of the user's ignored folders, such as node_modules, that a copy shows too. */
export interface Dependency {
  readonly path: string
  /** Its real place. No job writes there. */
  readonly source: string
}

/** What a private copy starts from. */
export interface Template {
  readonly base: Checkout
  readonly dependencies: readonly Dependency[]
}

/** A writable copy of a template, which its job's processes see at `path`. */
export interface Copy {
  readonly path: string
  /** The folder in which this process finds, and puts, whatever differs from the template. */
  readonly written: string
  /** The folders in which this process looks for one of its files, first to last. */
  readonly layers: readonly string[]
  /** What has to be mounted for `path` to show the files. */
  overlays(): Mount[]
  remove(paths: readonly string[], signal: AbortSignal): Promise<void>
  /** The paths outside the dependencies that may differ from the template, with all that is below them. */
  findDirty(signal?: AbortSignal): Promise<string[]>
  /** Its job is over. What is left in the job's folder may be removed. */
  release(): void
}
