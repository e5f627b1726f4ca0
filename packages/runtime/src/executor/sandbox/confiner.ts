// Puts each process of a run into the sandbox, with what its kind of job may read and reach.
import { randomUUID } from 'node:crypto'
import { dirname, isAbsolute, join } from 'node:path'
import type { SpawnRequest } from '@conductor/contract'
import { isWithin, makeFolders } from '../../core/files.ts'
import type { JobResult } from '../../core/job.ts'
import { removeWork } from '../../core/temp.ts'
import { measureWidening } from '../../ledger/confinement.ts'
import { inSandbox, type Invocation, type Surroundings } from '../process/invocation.ts'
import type { StrictView } from '../process/sandbox.ts'
import type { RunnerSettings } from '../runner.ts'
import { HarnessState } from './harness-state.ts'
import { openHostFilter } from './host-filter.ts'
import type { SandboxProgram } from './probe.ts'
import { wrapInSeatbelt } from './seatbelt.ts'
import { StrictViews } from './strict-view.ts'

export interface NetworkWatch {
  /** Hears of each host that the process was kept from. */
  readonly onRefused?: (host: string) => void
  /** Loopback ports that take a connection only to report it. */
  readonly decoys?: readonly number[]
  /** Hears what the process could read. */
  readonly onView?: (view: StrictView) => void
}

export class Confiner {
  readonly program: string
  /** The same, if it is bubblewrap, which alone can mount. */
  readonly bubblewrap: string | undefined
  /** What each job's result says of its sandbox. */
  readonly enforced: Pick<JobResult, 'sandbox' | 'confined' | 'widened'>
  private readonly settings: RunnerSettings
  private readonly masked: readonly string[]
  private readonly folder: string
  private readonly views: StrictViews
  private readonly harnessState: HarnessState

  /** `masked` are folders that no job sees, and `root` is the run's temp folder. */
  constructor({ kind, program }: SandboxProgram, settings: RunnerSettings, masked: readonly string[], root: string) {
    this.program = program
    this.bubblewrap = kind === 'bubblewrap' ? program : undefined
    this.settings = settings
    this.masked = masked
    this.folder = join(root, `sandbox-${randomUUID().slice(0, 8)}`)
    this.views = new StrictViews(settings.workspace, settings.allowRead ?? [], this.folder)
    this.harnessState = new HarnessState(join(this.folder, 'logins'))
    const widened = measureWidening(settings)
    this.enforced = { sandbox: 'os', confined: true, ...(Object.keys(widened).length > 0 && { widened }) }
  }

  /** Calls `start` with the confined form of a process, and keeps its way out open until that has ended. */
  async run<A>(
    plain: Invocation,
    request: SpawnRequest,
    context: Surroundings & NetworkWatch,
    start: (confined: Invocation) => Promise<A>,
  ): Promise<A> {
    const { workspace, allowHosts = [], env: given } = this.settings
    const { kind, copy, decoys } = context
    const isAgent = kind === 'agent'
    const hosts = [...(request.hosts ?? []), ...allowHosts]
    const network = kind === 'setup' || hosts.includes('*')
    const readable = isAgent ? [...plain.argv, ...(request.readable ?? [])] : []
    const strict = this.views.find({
      // The copy has a cache folder of its own, with links into the user's.
      env: { ...plain.env, XDG_CACHE_HOME: given.XDG_CACHE_HOME },
      readable: readable.filter(isAbsolute),
      installed: copy?.installed,
      seesRepository: !isAgent,
      network,
    })
    context.onView?.(strict)
    if (!this.bubblewrap) return start(this.underSeatbelt(plain, request, context, strict, hosts))

    // With no host to reach, it needs no way out, and is spared the relay's start.
    const isFiltered = !network && (hosts.length > 0 || decoys !== undefined)
    const filter = isFiltered ? await openHostFilter({ hosts, env: plain.env, isAgent, decoys }) : undefined
    try {
      return await this.harnessState.lend(request, context.jobFolder ?? this.folder, (standIns) => {
        const { program, masked } = this
        const confines = { program, workspace, masked, strict, readable, standIns, filter }
        const counters = network ? undefined : context.counters
        return start(inSandbox({ ...confines, writable: request.writable ?? [] }, { ...context, counters }, plain))
      })
    } finally {
      for (const host of filter?.refused ?? []) context.onRefused?.(host)
      await filter?.close()
    }
  }

  close(): void {
    removeWork(this.folder)
  }

  private underSeatbelt(
    plain: Invocation,
    { writable = [], state = [], logins = [] }: SpawnRequest,
    { own, copy, mounts = [] }: Surroundings,
    { hidden, shown, files }: StrictView,
    hosts: readonly string[],
  ): Invocation {
    const { workspace } = this.settings
    const borrowed = [...mounts, ...(copy?.mounts ?? [])].flatMap(({ from, to }) => [from, to])
    const holdsWorkspace = (path: string): boolean => workspace !== null && isWithin(path, workspace)
    const rules = {
      hidden: [...hidden, ...this.masked, ...(workspace === null ? [] : [workspace]), ...files.map(({ to }) => to)],
      readable: [...shown.filter((path) => !holdsWorkspace(path)), ...own.read, ...borrowed, ...state],
      writable: [
        ...own.write,
        ...(copy ? [copy.path, copy.caches.folder] : []),
        ...writable,
        // A login is saved under a longer name and renamed, with a lock beside it.
        ...logins.flatMap((file) => [`${file}*`, join(dirname(file), '*.lock')]),
      ],
      hosts,
      sockets: [],
    }
    makeFolders(this.folder)
    return {
      ...plain,
      argv: wrapInSeatbelt(this.program, rules, join(this.folder, `${randomUUID()}.json`), plain.argv),
    }
  }
}
