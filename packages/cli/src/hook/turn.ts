// What a harness calls when a turn starts and when it is about to end. The agent's turn ends on any exit code but 0 and 2,
// and on anything but JSON on stdout. So whatever goes wrong here becomes a refusal.
import { json } from 'node:stream/consumers'
import { runProgramSync } from '@conductor/adapter/internal/process'
import type { RunState } from '@conductor/contract'
import { inert, renderVerdict } from '@conductor/report/internal'
import { LiveWorkspace } from '@conductor/runtime/internal/fingerprint'
import { readAcceptedKeys } from '../done/acceptances.ts'
import { headCommit } from '../done/base.ts'
import { nearestWith } from '../done/project-root.ts'
import { UsageError } from '../exit.ts'
import type { Args } from '../flags.ts'
import { printJson } from '../terminal/output.ts'
import { type Conversation, recall, remember } from './conversation.ts'
import { type Harness, HARNESSES, OWN_LIMIT_S } from './harnesses.ts'
import { mayRunUnconfined } from './unconfined.ts'

const MOST_REFUSALS = 3
const UNKNOWN: Conversation = { base: null, given: null, accepted: [], isOpen: true, refusals: 0 }

interface Call {
  readonly session: string
  readonly cwd: string
  /** The harness says that it has been refused in this turn already. */
  readonly wasRefused: boolean
}

/** The agent can do nothing about this, so it is not refused for it. */
class NoSandbox extends Error {}

/** A lane's work is judged by its contract. */
const isLane = (): boolean => Boolean(process.env.CONDUCTOR_JOB)

const stampFiles = async (): Promise<string | null> => (await LiveWorkspace.open(process.cwd()))?.stamp() ?? null

export async function start(harness: Harness | undefined): Promise<number> {
  const call = await readCall()
  if (isLane()) return 0
  enterProject(call, harness)
  const earlier = recall(call.session)
  // The work of a turn that was interrupted is still to be checked.
  const given = earlier?.isOpen ? earlier.given : await stampFiles()
  remember(call.session, {
    base: earlier ? earlier.base : headCommit(),
    given,
    accepted: readAcceptedKeys(),
    isOpen: true,
    refusals: 0,
  })
  return 0
}

export async function stop(harness: Harness | undefined, args: Args): Promise<number> {
  const call = await readCall()
  if (isLane()) return 0
  try {
    enterProject(call, harness)
    const conversation = recall(call.session) ?? UNKNOWN
    const tree = await stampFiles()
    const problem = tree !== null && tree === conversation.given ? undefined : check(conversation, args)
    const refusals = conversation.refusals + 1
    if (problem !== undefined && refusals <= MOST_REFUSALS) {
      remember(call.session, { ...conversation, isOpen: true, refusals })
      return refuse(problem, `This is refusal ${refusals} of ${MOST_REFUSALS}.`)
    }
    remember(call.session, { ...conversation, given: tree, isOpen: false, refusals: 0 })
    return problem === undefined ? 0 : giveUp(problem)
  } catch (error) {
    if (error instanceof NoSandbox) return tellUnchecked(error.message)
    // With no count of our own, the harness's word is all that keeps this from going on for ever.
    const problem = `The work could not be checked: ${(error as Error).message}`
    return call.wasRefused ? giveUp(problem) : refuse(problem, '')
  }
}

const refuse = (problem: string, count: string): 0 =>
  printJson({
    decision: 'block',
    reason: inert(
      `\`conductor done\` does not accept this work yet. ${count}\n\n${problem}\n\nFix the cause, without weakening a test or a check. If you cannot, tell the user plainly that the work is not done.`,
    ),
  })

const giveUp = (problem: string): 0 =>
  printJson({
    systemMessage: inert(
      `Conductor: the work is NOT done. The agent was refused, and has now been allowed to stop.\n${problem.split('\n').slice(0, 4).join('\n')}\nSee it all with: conductor done`,
    ),
  })

const tellUnchecked = (problem: string): 0 =>
  printJson({
    systemMessage: inert(
      `Conductor: the work was NOT checked. ${problem}\nTo check it unconfined, run: conductor hook install --sandbox off`,
    ),
  })

async function readCall(): Promise<Call> {
  if (process.stdin.isTTY)
    throw new UsageError('A harness calls this, with JSON on stdin. To check the work yourself, run: conductor done')
  const given = (await json(process.stdin).catch(() => null)) as Readonly<Record<string, unknown>> | null
  return {
    session: typeof given?.session_id === 'string' ? given.session_id : '',
    cwd: typeof given?.cwd === 'string' ? given.cwd : '.',
    wasRefused: given?.stop_hook_active === true,
  }
}

/** Claude Code's `cwd` follows the agent's `cd`, which may have left the project. */
function enterProject({ cwd }: Call, harness: Harness | undefined): void {
  const from = (harness === 'claude' && process.env.CLAUDE_PROJECT_DIR) || cwd
  const files = (harness ? [HARNESSES[harness]] : Object.values(HARNESSES)).map(({ file }) => file)
  process.chdir(nearestWith([...files, '.git'], from) ?? from)
}

/** Why the work is not done, if it is not. `done` has a process of its own, so that no fault in it can end this one. */
function check({ base, accepted }: Conversation, args: Args): string | undefined {
  const seconds = Number(args.text('limit')) > 0 ? Number(args.text('limit')) : OWN_LIMIT_S
  const command = [
    process.execPath,
    process.argv[1] ?? '',
    'done',
    '--json',
    '--cwd=.',
    `--sandbox=${mayRunUnconfined() ? 'off' : 'required'}`,
    `--only-accepted=${accepted.join() || 'none'}`,
  ]
  const [began, timeoutMs] = [performance.now(), Math.ceil(seconds * 1000)]
  const ran = runProgramSync([...command, ...(base ? [`--base=${base}`] : [])], { timeoutMs })
  if (ran.exitCode === undefined && performance.now() - began >= timeoutMs)
    return `The checks did not end within ${seconds} seconds. Look for a test that hangs.`
  try {
    const state = JSON.parse(String(ran.stdout)) as RunState & {
      readonly error?: { readonly code: string; readonly message: string }
    }
    if (state.error?.code === 'unavailable' && state.error.message.startsWith('The sandbox is required'))
      throw new NoSandbox(state.error.message)
    return ran.exitCode === 0 && state.status === 'passed' ? undefined : (state.error?.message ?? renderVerdict(state))
  } catch (error) {
    if (error instanceof NoSandbox) throw error
    return `The work could not be checked: ${ran.stderr.slice(-1000) || 'conductor done gave no result.'}`
  }
}
