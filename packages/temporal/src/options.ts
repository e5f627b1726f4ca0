import type { Adapter, Duration } from '@conductor/contract'
import { english, type Text } from '@conductor/contract/internal/text'
import type { SandboxMode } from '@conductor/runtime/internal/executor'

export type Env = Readonly<Record<string, string | undefined>>

export interface PoolOptions {
  /** The Temporal server, as `HOST:PORT`. Namespace, TLS and API key come from Temporal's own variables and profiles. */
  readonly address: string
  /** A folder that the coordinator and every worker can read and write. Its path may differ between machines. */
  readonly store: string
  /** Gets a line for a person, such as that the server does not answer. */
  readonly onNotice?: ((message: string) => void) | undefined
}

export interface TemporalOptions extends PoolOptions {
  /** A worker that is silent for this long has lost its jobs. Default `30s`, and at least `3s`. */
  readonly lostAfter?: Duration | undefined
  /** How long a run that is under way waits for the server, or for a worker, to come back. Default `5m`. */
  readonly patience?: Duration | undefined
}

export interface WorkerOptions extends PoolOptions {
  /** The only agents that it takes, by the names that playbooks use. It always takes commands. */
  readonly agents?: Readonly<Record<string, Adapter>> | undefined
  /** Jobs at once. Default 4. */
  readonly concurrency?: number | undefined
  /** What ledgers call it. Default `HOST:PID`. */
  readonly name?: string | undefined
  /** Default `auto`: bubblewrap where it works. */
  readonly sandbox?: SandboxMode | undefined
  /** For jobs in the sandbox, as in a run's options. The coordinator's lists do not count here. */
  readonly allowHosts?: readonly string[] | undefined
  readonly allowRead?: readonly string[] | undefined
  /** The environment that children's is drawn from. Defaults to this process's. */
  readonly env?: Env | undefined
  /** More variables to let through. A name may end in `*`. */
  readonly passEnv?: readonly string[] | undefined
}

/** `say` is the CLI's own option: it takes the message itself, to show it in the person's language. */
export const createNotifier =
  ({ onNotice, say }: Pick<TemporalOptions, 'onNotice'> & { readonly say?: (message: Text) => void }) =>
  (message: Text): void =>
    say ? say(message) : onNotice?.(english(message))
