import type { Adapter, Agent } from './adapter.ts'
import type { Budget } from './spec.ts'
import type { Duration } from './tree.ts'
import type { Language } from './answer.ts'

/** US dollars for a million tokens. */
export interface Price {
  readonly input: number
  readonly output: number
}

/** The default export of a workspace's conductor.config.ts. Flags and contracts win over it. */
export interface Config {
  /** For contracts that name none. */
  readonly agent?: Agent
  readonly reviewer?: Agent
  /** More agents by name. A name here replaces a built-in one. */
  readonly agents?: Readonly<Record<string, Adapter>>
  /** By agent name, for agents that report tokens but no cost. */
  readonly prices?: Readonly<Record<string, Price>>
  /** More variables for agents and commands. A name may end in `*`. */
  readonly passEnv?: readonly string[]
  readonly sandbox?: 'auto' | 'required' | 'strict' | 'off'
  /** What jobs may reach, agents beside their provider. Each is `host`, `*.domain`, either with `:port`, or `*`. */
  readonly allowHosts?: readonly string[]
  /** More files and folders that jobs may read. A path starts at the root, at `~` or at the workspace. */
  readonly allowRead?: readonly string[]
  readonly lang?: Language
  /** Runs agents and commands on a pool of workers. It needs `@conductor/temporal`. */
  readonly temporal?: {
    /** The Temporal server, as `HOST:PORT`. */
    readonly address: string
    /** A folder that this machine and the workers share. */
    readonly store: string
    /** A worker that is silent for this long has lost its jobs. Default `30s`. */
    readonly lostAfter?: Duration
    /** How long a run waits for the server, or for a worker, to come back. Default `5m`. */
    readonly patience?: Duration
  }
  /** For `conductor done`, its hook, and `conductor run fix`. */
  readonly done?: {
    /** Shell commands by name, in place of the checks that would be found. `junit` is a glob of a command's reports. */
    readonly checks?: Readonly<Record<string, string | { readonly run: string; readonly junit?: string }>>
    /** Globs of test files, besides the usual names. */
    readonly tests?: readonly string[]
    /** As `--hunks`. */
    readonly hunks?: boolean
    /** As `--affected`. */
    readonly affected?: boolean
    /** As `--fail-on`. */
    readonly failOn?: 'critical' | 'high' | 'medium' | 'low'
  }
  readonly chat?: {
    /** The most that a run started from a chat may ask for without the user's yes. It fills in what a run leaves out. */
    readonly cap?: Pick<Budget, 'tokens' | 'usd' | 'concurrency' | 'timeout'>
  }
}
