// Trees, the commands that run on them, and what comes of those.
import type { Patch } from './patch.ts'
import type { TestOptions, TestRun } from './test-run.ts'

export type Duration = `${number}${'ms' | 's' | 'm' | 'h' | 'd'}`

/** A string runs in `sh -c`. The other forms run with no shell. */
export type Command =
  | string
  | readonly string[]
  | {
      readonly argv: readonly string[]
      readonly stdin?: string
      readonly cwd?: string
      readonly timeout?: Duration
      /** Variables to add. They are recorded in the ledger, so pass a secret with `passEnv`. */
      readonly env?: Readonly<Record<string, string>>
      /** Files, folders and globs. The text of those that the command writes comes back with its result. */
      readonly outputs?: readonly string[]
      /** Takes an earlier run's result where the tree, the command and all that is installed are the same. */
      readonly reuse?: boolean
      /** Is shown while it runs, in place of the command. */
      readonly label?: string
      /** Each test's result comes back with the command's. */
      readonly tests?: TestOptions
    }

/** A private copy of the pinned workspace. Commands run in it sandboxed and recorded, and share it in order. */
export interface Tree {
  read(path: string): Promise<string>
  /** However the command ends, that is its result. */
  run(command: Command): Promise<CommandResult>
  /** Like `run`, but rejects when the command cannot start, is killed or times out. */
  exec(command: Command): Promise<{ readonly exitCode: number; readonly stdout: string; readonly stderr: string }>
  /** Like `run`, but gives each test's result. With no command, it runs the project's first test check. */
  test(command?: Command): Promise<TestRun>
  /** Gives its copy back. A later command would make it again, by running the earlier ones. */
  release(): Promise<void>
  /** A fresh copy with these patches applied. If they conflict, its methods reject. */
  with(...patches: readonly Patch[]): Tree
  /** Like `with`, but a conflict is a result. */
  merge(...patches: readonly Patch[]): Promise<MergeResult>
  /**
   * A fresh copy that is also given what git ignores, as by a contract's `.workspace()`. With `checkout`, it is like the
   * user's own: it has their ignored files, variables, branches and index. A revision there puts HEAD at its merge base.
   */
  workspace(options: WorkspaceOptions & { readonly checkout?: boolean | string }): Tree
  /** The hash of its files, as they are before any command. So too for `list` and `changes`. */
  id(): Promise<string>
  list(): Promise<string[]>
  /** What has changed since the merge base with a git revision. With none: what its own patches and edits changed. */
  changes(since?: string): Promise<TreeChange[]>
  /** A fresh copy with these paths as they were before `changes(since)`. */
  revert(paths: readonly string[], since?: string): Tree
  /** A fresh copy with these files written. `null` removes one. */
  edit(files: Readonly<Record<string, string | null>>): Tree
  /** A fresh copy of the same files, from which `changes`, `revert` and `toPatch` count. */
  baseline(): Tree
  /** Its `changes()` as one patch, which is the net diff of a chain. `name` stands where a lane's would. */
  toPatch(name: string): Promise<Patch>
}

export interface TreeChange {
  readonly path: string
  readonly change: 'added' | 'modified' | 'deleted'
  /** `null`: the file is absent, a link, not text or larger than 8 MiB. */
  readonly before: string | null
  readonly after: string | null
}

export type MergeResult =
  | { readonly kind: 'merged'; readonly tree: Tree }
  /** `patches` are those of the given ones that change one of the `files`. */
  | { readonly kind: 'conflict'; readonly patches: readonly Patch[]; readonly files: readonly string[] }

export type CommandEnding =
  | { readonly kind: 'exited'; readonly exitCode: number }
  /** `reason` is a sentence. */
  | { readonly kind: 'timed-out' | 'killed' | 'not-started'; readonly reason: string }

/** Something of the user's machine that a command did not get. */
export interface Blocked {
  /** The sandbox hides a `host` or a `path`. A copy lacks an ignored `file`, and a job a `variable`. */
  readonly kind: 'host' | 'path' | 'file' | 'variable'
  /** As the setting that allows it takes it. */
  readonly name: string
  /** The test file that names it, where that is how it was found. */
  readonly namedIn?: string
}

export type CommandResult = CommandEnding & {
  /** As a person would type it. */
  readonly command: string
  readonly stdout: string
  readonly stderr: string
  /** The text of the files that `outputs` names, by path. */
  readonly outputs: Readonly<Record<string, string>>
  /** `null`: the command did not ask for `tests`. */
  readonly tests: TestRun | null
  /** For a repro's command: some of the tree's files that it changed or removed. */
  readonly touched: readonly string[]
  /** If it failed or skipped a test: what it seems to have needed, and was kept from. */
  readonly blocked: readonly Blocked[]
  /** It did not run: this is the result that an earlier run kept. */
  readonly reused: boolean
  /** How long it took, with the making of its copy. For a result that is `reused`, how long that took to fetch. */
  readonly durationMs: number
  /** The folder of its logs. */
  readonly log: string
}

export interface WorkspaceOptions {
  /** Runs in each private workspace first. */
  readonly setup?: Command
  /**
   * Ignored files and folders that are pinned with the run, and that each workspace gets too. Without it, workspaces get
   * the live dependency folders, such as node_modules and .venv. `[]` gives them none.
   */
  readonly link?: readonly string[]
}
