import type { Snapshots } from '../workspace/snapshots.ts'
import type { JobFolders } from './job-folders.ts'
import type { RunnerSettings } from '../core/job.ts'
import type { Launcher } from './process/launcher.ts'

/** What the jobs of one run share on this machine. */
export interface Machine extends RunnerSettings {
  readonly launcher: Launcher
  readonly snapshots: Snapshots
  readonly folders: JobFolders
  /** The agents whose harness has a sandbox of its own. */
  readonly confining: ReadonlySet<string>
}
