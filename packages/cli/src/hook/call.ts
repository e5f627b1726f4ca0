// What a harness sends. The names of all of them are read, since some load another's hooks.
import { json } from 'node:stream/consumers'
import { msg } from '@conductor/contract/internal/text'
import { UsageError } from '../exit.ts'
import { type Harness, HARNESSES } from './harnesses.ts'

/** These end by themselves, and the agent then goes on. A command in the background may never end. */
const ENDING_TASKS = new Set(['subagent', 'agent', 'workflow'])
const ENDED = new Set(['completed', 'failed', 'killed', 'stopped', 'cancelled'])

export interface Call {
  readonly session: string
  /** Where the agent is now. */
  readonly cwd: string
  /** Where the harness started, as far as it says. */
  readonly origin: string
  readonly transcript: string | undefined
  readonly prompt: string
  /** When it happened. Each entry that is called for one stop gets the same. */
  readonly time: number | undefined
  /** The harness says that it has been refused in this turn already. */
  readonly wasRefused: boolean
  /** The turn was interrupted, or ended in an error. */
  readonly isCutShort: boolean
  /** What the agent has running in the background. */
  readonly background: 'agents' | 'commands' | undefined
}

type Fields = Readonly<Record<string, unknown>>

const listItems = (value: unknown): readonly unknown[] => (Array.isArray(value) ? value : [])
const findText = (...values: unknown[]): string | undefined =>
  values.find((value): value is string => typeof value === 'string' && value !== '')

export async function readCall(harness: Harness | undefined): Promise<Call> {
  if (process.stdin.isTTY)
    throw new UsageError(msg`A harness calls this, with JSON on stdin. To check the work yourself, run: conductor done`)
  const given = ((await json(process.stdin).catch(() => null)) ?? {}) as Fields
  const variable = harness && HARNESSES[harness].projectVariable
  const origin = findText(variable && process.env[variable])
  const cwd = findText(given.cwd, listItems(given.workspace_roots)[0], origin) ?? '.'
  const tasks = (listItems(given.background_tasks) as readonly (Fields | null)[]).filter(
    (task) => !ENDED.has(String(task?.status)),
  )
  const hasAgents = tasks.some((task) => ENDING_TASKS.has(String(task?.type)))
  return {
    session: findText(given.conversation_id, given.session_id, given.sessionId) ?? '',
    cwd,
    origin: origin ?? cwd,
    transcript: findText(given.transcript_path, given.transcriptPath),
    prompt: findText(given.prompt) ?? '',
    time: new Date(given.timestamp as string | number).getTime() || undefined,
    wasRefused: given.stop_hook_active === true || Number(given.loop_count) > 0,
    isCutShort: given.status === 'aborted' || given.status === 'error',
    background: hasAgents ? 'agents' : tasks.length > 0 ? 'commands' : undefined,
  }
}
