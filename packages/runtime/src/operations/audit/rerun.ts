import { randomUUID } from 'node:crypto'
import { join } from 'node:path'
import { commandError } from '../../dispatch/process-gate.ts'
import type { CommandSpec } from '../../core/job.ts'
import type { SandboxMode } from '../../executor/runner.ts'
import { openLocalRunner } from '../../executor/local-runner.ts'
import { agentResolver } from '../../executor/resolve-agent.ts'
import { makeFolders, readIfPresent, remove } from '../../core/files.ts'
import type { CommandFinished } from '../../ledger/events.ts'
import type { Fold } from '../../ledger/fold.ts'
import { commandText } from '../../ledger/state.ts'
import type { JobOptions } from '../options.ts'
import { Secrets } from '../../core/secrets.ts'
import type { Store } from '../../workspace/store.ts'
import { removeWork, tempRoot } from '../../core/temp.ts'
import { observe } from '../../proof/fresh-copy.ts'
import type { Observed } from '../../proof/judge-runs.ts'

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

type Setting = Pick<JobOptions, 'env' | 'passEnv' | 'allowRead' | 'signal'> & {
  readonly sandbox: SandboxMode
  readonly workspace: string | null
}

/** A command that ran again. `observed` is kept for untrusted ones only. */
export interface Repeated {
  readonly event: CommandFinished
  readonly rerun: Rerun
  readonly observed?: Observed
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
  const { allowRead } = setting
  const runner = await openLocalRunner({
    uuid,
    store,
    workspace,
    resolve,
    sandbox,
    allowRead,
    env,
    passEnv,
    resumed: false,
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
    const byCopy = Map.groupBy(events, ({ job }) => job.copy)
    for (const event of [...byCopy.values()].flat()) {
      const { owner, job, result: before } = event
      const recorded = before.process.exitCode
      if (event.error !== null || recorded === null) continue
      const facts = { owner, command: commandText(job.command.argv), recorded }
      if (job.spec.linked && !store.has(job.spec.linked.tree)) {
        const error = 'Its linked files are not here. Export with --linked.'
        reruns.push({ event, rerun: { ...facts, exitCode: null, sameOutput: false, error } })
        continue
      }
      if (event.after !== lastKey) runner.release('copy')
      lastKey = event.key
      const again = secrets.restoreDeep({ ...job, copy: 'copy', history: listHistory(event) })
      for (const name of ['stdout', 'stderr']) remove(join(folder, name))
      const result = await runner.exec(again, { folder, signal, progress: () => {} })
      const { process, files } = result
      const error = commandError(process, job.command, job.command.argv[0] === 'sh')
      const exitCode = error === null ? process.exitCode : null
      const sameOutput = files.stdout === before.files.stdout && files.stderr === before.files.stderr
      const read = (name: string): Buffer => readIfPresent(join(folder, name)) ?? Buffer.alloc(0)
      const observed =
        job.untrusted && observe({ exitCode, error, facts: result, stdout: read('stdout'), stderr: read('stderr') })
      reruns.push({ event, rerun: { ...facts, exitCode, error, sameOutput }, ...(observed && { observed }) })
    }
    return reruns
  } finally {
    await runner.close({ finished: true })
    removeWork(folder)
  }
}
