// Runs `conductor done` in a process of its own, so that no fault in it can end the hook.
import { resolve } from 'node:path'
import { runProgramSync } from '@conductor/adapter/internal/process'
import type { RunState } from '@conductor/contract'
import { renderVerdict } from '@conductor/report/internal'

export interface Problem {
  /**
   * `work`: the agent can mend it. `person`: it was there before, or waits for a yes.
   * `set-up`: no test command or base was found. `sandbox`: none starts.
   */
  readonly kind: 'work' | 'person' | 'set-up' | 'sandbox'
  readonly text: string
}

export interface CheckOptions {
  /** `null`: `done` finds it. */
  readonly base: string | null
  readonly accepted: readonly string[]
  readonly unconfined: boolean
  /** By `performance.now()`. */
  readonly deadline: number
  readonly limitS: number
}

type Printed = RunState & { readonly error?: { readonly code: string; readonly message: string } }

/** Why the work in a folder is not done, if it is not. */
export function checkFolder(folder: string, options: CheckOptions): Problem | undefined {
  const { base, accepted, unconfined, deadline, limitS } = options
  const command = [
    process.execPath,
    process.argv[1] ?? '',
    'done',
    '--json',
    '--cwd=.',
    `--sandbox=${unconfined ? 'off' : 'required'}`,
    `--only-accepted=${accepted.join() || 'none'}`,
    ...(base ? [`--base=${base}`] : []),
  ]
  const timeoutMs = Math.max(1, Math.ceil(deadline - performance.now()))
  const ran = runProgramSync(command, { cwd: resolve(folder), timeoutMs })
  if (ran.exitCode === undefined && performance.now() >= deadline)
    return { kind: 'work', text: `The checks did not end within ${limitS} seconds. Look for a test that hangs.` }
  try {
    return readProblem(JSON.parse(String(ran.stdout)) as Printed, ran.exitCode)
  } catch {
    const cause = ran.stderr.slice(-1000) || 'conductor done gave no result.'
    return { kind: 'work', text: `The work could not be checked: ${cause}` }
  }
}

function readProblem(state: Printed, exitCode: number | undefined): Problem | undefined {
  const { error, status, result } = state
  if (error?.code === 'unavailable' && error.message.startsWith('The sandbox is required'))
    return { kind: 'sandbox', text: error.message }
  if (error) return { kind: exitCode === 2 ? 'set-up' : 'work', text: error.message }
  if (exitCode === 0 && status === 'passed') return undefined
  const { next, blocking } = (result?.output ?? {}) as { readonly next?: string | null; readonly blocking?: number }
  const isForPerson = status === 'waiting' || (next === 'conductor done --accept' && blocking === 0)
  return { kind: isForPerson ? 'person' : 'work', text: renderVerdict(state) }
}
