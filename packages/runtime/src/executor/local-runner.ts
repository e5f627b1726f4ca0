import { join } from 'node:path'
import { messageOf, msg, readText, toEnglish, type Worded } from '@conductor/contract/internal/text'
import { ConductorError } from '../core/errors.ts'
import { HOME } from '../core/paths.ts'
import { Checkouts } from '../workspace/checkouts.ts'
import { Copies } from './copies/copies.ts'
import { Repositories } from './copies/repositories.ts'
import { jobsRoot, removeWork, tempRoot } from '../core/temp.ts'
import { JobFolders } from './job-folders.ts'
import { KeptResults } from './kept-results.ts'
import type { Resources } from './resources.ts'
import type { JobRunner, RunnerSettings } from './runner.ts'
import * as Effect from 'effect/Effect'
import { Launcher } from './process/launcher.ts'
import { Confiner } from './sandbox/confiner.ts'
import { probeSandbox } from './sandbox/probe.ts'
import { sweep } from './process/sweep.ts'
import { runAgent } from './run-agent.ts'
import { runCommand } from './run-command.ts'
import { isSpawnOnly } from '@conductor/adapter/internal'

/** Beyond these, the copy that has waited longest is given back. Its next command, if any, makes it again. */
const MOST_IDLE_COPIES = 32

/** Runs jobs on this machine. */
export const openLocalRunner = (settings: RunnerSettings): Promise<JobRunner> =>
  openRunnerWith(Effect.runPromise, settings)

/** `runPromise` brings the clock that deadlines follow. */
export async function openRunnerWith(
  runPromise: Resources['runPromise'],
  settings: RunnerSettings,
): Promise<JobRunner> {
  const probed = settings.sandbox === 'off' ? undefined : await probeSandbox(settings.env.PATH)
  if (probed && 'problem' in probed && settings.sandbox !== 'auto')
    throw new ConductorError('unavailable', msg`The sandbox is required, and none works here. ${probed.problem}`)
  if (settings.resumed) await sweep(`${settings.uuid}.`)

  const root = jobsRoot(settings.uuid)
  const ledger = settings.workspace === null ? [] : [join(settings.workspace, HOME)]
  const masked = [tempRoot(), ...ledger, ...(settings.masked ?? [])]
  const confiner = probed && 'program' in probed ? new Confiner(probed, settings, masked, root) : undefined
  const launcher = new Launcher(settings, confiner)
  const confining = new Set<string>()
  const folders = new JobFolders(join(root, 'jobs'))
  const snapshots = new Checkouts(settings.store, root, 'snapshots', settings.workspace)
  const repositories = new Repositories(join(root, 'git'), settings.workspace)
  const copies = new Copies(settings, root, launcher.sandbox, repositories)
  const results = new KeptResults(settings, confiner?.program)
  const resources: Resources = {
    ...settings,
    runPromise,
    launcher,
    snapshots,
    copies,
    repositories,
    folders,
    results,
    confining,
  }
  const commandsRun = new Map<string, number>()
  const release = (name: string): void => {
    commandsRun.delete(name)
    copies.release(folders.pathOf(name))
    folders.release(name)
  }

  return toEnglish<Worded<JobRunner, 'sandboxProblem'>>({
    sandbox: confiner ? 'os' : 'none',
    sandboxProblem: probed && 'problem' in probed ? readText(probed, 'problem') : undefined,
    async probe(agent) {
      const { adapter, model } = settings.resolve(agent)
      if (isSpawnOnly(adapter)) launcher.warmUp()
      try {
        const capabilities = await adapter.probe({ model, workspace: settings.workspace ?? undefined })
        if (capabilities.confines) confining.add(agent)
        return capabilities
      } catch (error) {
        throw new ConductorError('unavailable', msg`The agent ${agent} could not be probed: ${messageOf(error)}`)
      }
    },
    run: async (job, context) => toEnglish(await runAgent(resources, job, context)),
    async exec(job, context) {
      const result = await runCommand(resources, commandsRun, job, context)
      for (const name of [...commandsRun.keys()].slice(0, -MOST_IDLE_COPIES)) release(name)
      return toEnglish(result)
    },
    recover: () => Promise.resolve(null),
    release,
    async close({ finished }) {
      await launcher.close()
      confiner?.close()
      results.close()
      for (const name of commandsRun.keys()) folders.release(name)
      await Promise.all([snapshots.close(), copies.close()])
      if (!folders.close() || finished) removeWork(root)
    },
  })
}
