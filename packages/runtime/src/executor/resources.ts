import type * as Effect from 'effect/Effect'
import type { Checkouts } from '../workspace/checkouts.ts'
import type { Copies } from './copies/copies.ts'
import type { Repositories } from './copies/repositories.ts'
import type { JobFolders } from './job-folders.ts'
import type { KeptResults } from './kept-results.ts'
import type { Launcher } from './process/launcher.ts'
import type { RunnerSettings } from './runner.ts'

/** What the jobs of one run share on this machine. */
export interface Resources extends RunnerSettings {
  readonly launcher: Launcher
  readonly snapshots: Checkouts
  readonly copies: Copies
  readonly repositories: Repositories
  readonly folders: JobFolders
  readonly results: KeptResults
  /** The agents whose harness has a sandbox of its own. */
  readonly confining: ReadonlySet<string>
  /** Runs an effect by the clock that deadlines follow. */
  readonly runPromise: <A>(effect: Effect.Effect<A>) => Promise<A>
}
