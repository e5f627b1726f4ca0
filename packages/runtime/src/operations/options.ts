import { Secrets } from '../core/secrets.ts'
import type { Settings } from '../services/run-context.ts'
import type { Adapter, Agent, Budget, Language, Price, RunEvent } from '@conductor/contract'
import type { OpenRunner, SandboxMode } from '../executor/runner.ts'
import type { WorkspaceOption } from '../core/paths.ts'

export interface AgentOptions {
  /** Replaces every agent, and the reviewer too unless `reviewer` is given. */
  readonly agent?: Agent | undefined
  readonly reviewer?: Agent | undefined
  /** For a playbook that moves work on when an agent fails or its quota is spent. */
  readonly fallbacks?: readonly Agent[] | undefined
  /** The agents that names stand for. */
  readonly agents?: Readonly<Record<string, Adapter>> | undefined
  /** For contracts that name none. */
  readonly defaults?: { readonly agent?: Agent | undefined; readonly reviewer?: Agent | undefined } | undefined
  /** By agent name, for agents that report tokens but no cost. */
  readonly prices?: Readonly<Record<string, Price>> | undefined
}

export interface JobOptions extends AgentOptions, WorkspaceOption {
  /** Replaces these fields of the contract's or the playbook's budget. */
  readonly budget?: Budget | undefined
  /** Default `auto`: the sandbox where one starts. Where none does, code that an agent wrote runs only with `off`. */
  readonly sandbox?: SandboxMode | undefined
  /** What jobs may reach, agents beside their provider. Each is `host`, `*.domain`, either with `:port`, or `*`. */
  readonly allowHosts?: readonly string[] | undefined
  /** More files and folders that jobs may read. A path starts at the root, at `~` or at the workspace. */
  readonly allowRead?: readonly string[] | undefined
  /** The environment that children's is drawn from. Defaults to this process's. */
  readonly env?: Readonly<Record<string, string | undefined>> | undefined
  /** More variables to let through. A name may end in `*`. */
  readonly passEnv?: readonly string[] | undefined
  /** Runs every command, also one that asks to `reuse` an earlier run's result. */
  readonly fresh?: boolean | undefined
  /** Runs the jobs somewhere else. */
  readonly executor?: OpenRunner | undefined
  /** Aborting it interrupts the work, which can be resumed. */
  readonly signal?: AbortSignal | undefined
  /** What it throws is ignored. */
  readonly onEvent?: ((event: RunEvent) => void) | undefined
}

export interface RunOptions<Input = unknown> extends JobOptions {
  readonly input?: Input
  /** The run to start from: `last`, a run's id, or the path of a bundle. Its findings are carried, and its work reused. */
  readonly since?: number | string | undefined
  /** Reads conductor.dismissals.json from this commit, and not from the workspace. */
  readonly dismissalsFrom?: string | undefined
  /** The path of a file with more dismissals, which the caller vouches for. */
  readonly dismissals?: string | undefined
  /** The path of a file from `conductor dismiss --pr N --open-findings`. Its findings are carried if there is no earlier run. */
  readonly openFindings?: string | undefined
  /** Of cards and reports, and of what the agents write. Default `en`. */
  readonly lang?: Language | undefined
  /** Files, folders and globs that no agent, command or bundle gets. One with no slash matches at any depth. */
  readonly exclude?: readonly string[] | undefined
  /** JSON to keep with the run, for whoever resumes it. */
  readonly launch?: unknown
}

export interface ResumeOptions extends JobOptions {
  /** Gives failed lanes, reviews and steps a fresh start. */
  readonly retryFailed?: boolean | undefined
  /** Replaces the run's `launch` data. */
  readonly launch?: unknown
}

type RunIdentity = Pick<Settings, 'workspace' | 'uuid'> &
  Partial<Pick<Settings, 'home' | 'earlier' | 'budget' | 'dryRun'>>

/** The one place where options get their defaults. */
export function resolveSettings(options: ResumeOptions & RunOptions, run: RunIdentity): Settings {
  const { env = process.env, passEnv = [], sandbox = 'auto', retryFailed = false, onEvent } = options
  const { agent, reviewer, fallbacks = [], agents = {}, defaults = {}, prices = {} } = options
  const { workspace, uuid, home = workspace, earlier, budget = {}, dryRun = false } = run
  const { lang = 'en', exclude = [] } = earlier?.first ?? options
  return {
    workspace,
    home,
    uuid,
    earlier,
    budget,
    dryRun,
    env,
    passEnv,
    sandbox,
    allowHosts: options.allowHosts,
    allowRead: options.allowRead,
    fresh: options.fresh,
    retryFailed,
    onEvent,
    lang,
    exclude,
    secrets: new Secrets(env),
    agents: { named: new Map(Object.entries(agents)), overrides: { agent, reviewer }, fallbacks, defaults, prices },
  }
}
