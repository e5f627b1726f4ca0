import { randomUUID } from 'node:crypto'
import { join } from 'node:path'
import type { CommandResult } from '@conductor/contract'
import { msg, readText, toEnglish } from '@conductor/contract/internal/text'
import { readCommandResult } from '../../commands/result.ts'
import type { CommandSpec } from '../../core/job.ts'
import { refuseAgentCode } from '../../executor/untrusted.ts'
import type { SandboxMode } from '../../executor/runner.ts'
import { openLocalRunner } from '../../executor/local-runner.ts'
import { agentResolver } from '../../executor/resolve-agent.ts'
import { makeFolders } from '../../core/files.ts'
import type { CommandFinished } from '../../ledger/events.ts'
import type { Fold } from '../../ledger/fold.ts'
import { commandText } from '../../ledger/state.ts'
import type { JobOptions } from '../options.ts'
import { learnEnvFiles } from '../../core/env-files.ts'
import { Secrets } from '../../core/secrets.ts'
import type { Store } from '../../workspace/store.ts'
import { removeWork, tempRoot } from '../../core/temp.ts'

export interface Rerun {
  readonly owner: string
  readonly command: string
  readonly recorded: number
  /** `null`: it could not run. `error` says why. */
  readonly exitCode: number | null
  readonly error: string | null
  /** stdout and stderr are byte for byte as recorded. Times and paths in them often are not. */
  readonly sameOutput: boolean
}

type Setting = Pick<JobOptions, 'env' | 'passEnv' | 'allowHosts' | 'allowRead' | 'signal'> & {
  readonly sandbox: SandboxMode
  readonly workspace: string | null
}

/** A command that ran again. `result` is kept for untrusted ones only. */
export interface Repeated {
  readonly event: CommandFinished
  readonly rerun: Rerun
  readonly result?: CommandResult | undefined
}

/** Runs each of these recorded commands again, on the tree and after the commands that it had then. */
export async function rerunCommands(
  fold: Fold,
  events: readonly CommandFinished[],
  store: Store,
  setting: Setting,
): Promise<Repeated[]> {
  const { env = process.env, passEnv = [], signal = new AbortController().signal, sandbox, workspace } = setting
  const uuid = randomUUID()
  const resolve = agentResolver(new Map(), '.')
  const { allowHosts, allowRead } = setting
  const runner = await openLocalRunner({
    uuid,
    store,
    workspace,
    resolve,
    sandbox,
    allowHosts,
    allowRead,
    env,
    passEnv,
    resumed: false,
    fresh: true,
  })
  const secrets = new Secrets(env)
  const folder = join(tempRoot(), uuid, 'logs')
  makeFolders(folder)
  const listHistory = ({ after }: CommandFinished): CommandSpec[] => {
    const earlier = after === null ? undefined : fold.commandsByKey.get(after)
    return earlier ? [...listHistory(earlier), earlier.job.command] : []
  }
  const reruns: Repeated[] = []
  let lastKey: string | null = null
  try {
    const hasAgentCode =
      fold.attempts.size > 0 && events.some(({ job }) => !job.untrusted && job.spec.tree !== job.spec.origin)
    if (hasAgentCode && runner.sandbox === 'none' && sandbox !== 'off') throw refuseAgentCode(runner.sandboxProblem)
    const byCopy = Map.groupBy(events, ({ job }) => job.copy)
    for (const event of [...byCopy.values()].flat()) {
      const { owner, job, result: before } = event
      const recorded = before.process.exitCode
      if (event.error !== null || recorded === null) continue
      const facts = { owner, command: commandText(job.command.argv), recorded }
      if (job.spec.linked && !store.has(job.spec.linked.tree)) {
        const error = msg`Its linked files are not here. Export with --linked.`
        reruns.push({ event, rerun: toEnglish({ ...facts, exitCode: null, sameOutput: false, error }) })
        continue
      }
      if (event.after !== lastKey) runner.release('copy')
      lastKey = event.key
      if (workspace !== null) learnEnvFiles(secrets, workspace, job.spec)
      const again = secrets.restoreDeep({ ...job, copy: 'copy', history: listHistory(event) })
      const now = await runner.exec(again, { folder, signal, progress: () => {} })
      const result = readCommandResult({ command: job.command, result: now, folder, log: folder }, secrets)
      const ending =
        result?.kind === 'exited'
          ? { exitCode: result.exitCode, error: null }
          : { exitCode: null, error: (result && readText(result, 'reason')) ?? msg`Its logs were lost.` }
      const sameOutput = now.files.stdout === before.files.stdout && now.files.stderr === before.files.stderr
      reruns.push({ event, rerun: toEnglish({ ...facts, ...ending, sameOutput }), result: job.untrusted && result })
    }
    return reruns
  } finally {
    await runner.close({ finished: true })
    removeWork(folder)
  }
}
