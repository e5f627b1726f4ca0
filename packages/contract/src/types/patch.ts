/** The changes of one writing lane. Pass it to `delegate(contract, { base })` or `tree.with()`. */
export interface Patch {
  readonly id: string
  readonly lane: string
  readonly files: readonly { readonly path: string; readonly change: 'added' | 'modified' | 'deleted' }[]
  /** A file that `git apply` reads, relative to the workspace. */
  readonly path: string
}

/** One of the patches that a run hands over. */
export interface ChosenPatch {
  readonly patch: Patch
  /** The message of its commit. It may hold agents' text: a line of it never counts as a trailer. */
  readonly message?: string | undefined
  /** Lines such as `Reviewed-by: NAME`, which end the message. */
  readonly trailers?: readonly string[] | undefined
  /** What `apply` shows before it asks. */
  readonly warnings?: readonly string[] | undefined
}
