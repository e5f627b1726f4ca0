// What any process may do to a run: answer, pause, cancel.
import { msg, type Text } from '@conductor/contract/internal/text'
import { STATUSES } from '@conductor/report/internal'
import { removeJobsRoot } from '../core/temp.ts'
import { userInfo } from 'node:os'
import { setTimeout as sleep } from 'node:timers/promises'
import type { RunState } from '@conductor/contract'
import { refuseInsideLane } from '../core/environment.ts'
import { ConductorError, explain } from '../core/errors.ts'
import { findAnswer } from './fold.ts'
import { post, type Posted, type Request } from './inbox.ts'
import type { Journal } from './journal.ts'
import { readHolder, isLock, tryLock } from './lock.ts'
import { amend, openLocked } from './open.ts'
import { runFolder, type WorkspaceOption, resolveWorkspace } from '../core/paths.ts'
import { lockFolder, readState } from './read.ts'
import { Secrets } from '../core/secrets.ts'
import { respond } from './respond.ts'

const PATIENCE_MS = 60_000

export interface DecideOptions extends WorkspaceOption {
  /** For `answer`, the person's own words. For `recheck`, what to look at. */
  readonly note?: string | undefined
  /** Who answered. Defaults to this system's user. */
  readonly by?: string | undefined
  /** How they did. Defaults to `sdk`. */
  readonly via?: string | undefined
  /** The digest of the card that they saw. If the card has changed, the answer is refused. */
  readonly digest?: string | undefined
}

/** Records a response to a decision. A live owner goes on by itself; otherwise `resume` does. */
export async function decide(
  run: number,
  decision: string,
  option: string,
  options: DecideOptions = {},
): Promise<RunState> {
  refuseInsideLane(msg`answer a decision`)
  const { note = null, by = userName(), via = 'sdk', digest = null } = options
  return readState(
    await send(run, { type: 'decide', response: { id: decision, option, note, by, via, digest } }, options),
  )
}

/** Lets running attempts finish, and starts no more. It does not wait for them. */
export async function pause(run: number, options: WorkspaceOption = {}): Promise<RunState> {
  refuseInsideLane(msg`pause a run`)
  return readState(await send(run, { type: 'pause', by: userName() }, options))
}

/** Ends the run and its agents, and resolves when they are gone. */
export async function cancel(run: number, options: WorkspaceOption = {}): Promise<RunState> {
  refuseInsideLane(msg`cancel a run`)
  const folder = await send(run, { type: 'cancel', by: userName() }, options)
  for (const end = Date.now() + PATIENCE_MS; readHolder(lockFolder(folder)) && Date.now() < end;) await sleep(25)
  return readState(folder)
}

async function send(run: number, request: Request, options: WorkspaceOption): Promise<string> {
  const folder = runFolder(resolveWorkspace(options), run)
  let posted: Posted | undefined
  try {
    for (const end = Date.now() + PATIENCE_MS; !posted?.isDone(); await sleep(25)) {
      const got = tryLock(lockFolder(folder), 'brief')
      if (isLock(got)) {
        const { journal } = openLocked(folder, got, new Secrets(process.env))
        await amend(journal, () => posted?.isDone() || carryOutUnowned(journal, request))
        break
      }
      if (got.purpose === 'run') posted ??= post(folder, request)
      if (Date.now() > end)
        throw new ConductorError(
          'busy',
          msg`Process ${got.pid} owns run ${run} and does not reply. End it, and try again.`,
        )
    }
    return folder
  } catch (error) {
    throw explain(error)
  } finally {
    posted?.withdraw()
  }
}

function carryOutUnowned(journal: Journal, request: Request): void {
  const { stopped, first } = journal.fold
  const status = stopped?.status ?? 'interrupted'
  // A run that has failed may still have open cards, or be due to wake for its other lanes.
  const open = !!stopped?.pause || journal.fold.decisions.values().some((record) => !findAnswer(record))
  const over = status === 'passed' || status === 'flagged' || status === 'cancelled' || (status === 'failed' && !open)
  const stop = (next: 'paused' | 'cancelled', by: string): void => {
    const paused = next === 'paused' ? { reason: pausedBy(by), until: null } : null
    const failure = stopped?.failure ?? null
    journal.append({
      type: 'run.stopped',
      status: failure && paused ? 'failed' : next,
      failure,
      pause: paused,
      complete: false,
      unowned: true,
    })
  }
  if (request.type === 'decide') {
    if (status === 'cancelled')
      throw new ConductorError('usage', msg`Run ${first.run} was cancelled, so its decisions are closed.`)
    if (respond(journal, request.response) === 'pause' && !over) stop('paused', request.response.by)
  } else if (!over) stop(request.type === 'pause' ? 'paused' : 'cancelled', request.by)
  else if (request.type === 'pause' || status !== 'cancelled')
    throw new ConductorError(
      'usage',
      msg`Run ${first.run} has already ended as ${STATUSES[status]}, so there is nothing to ${request.type === 'pause' ? msg`pause` : msg`cancel`}.`,
    )
  if (request.type === 'cancel') removeJobsRoot(first.uuid)
}

export const pausedBy = (by: string): Text => msg`Paused by ${by}.`

export function userName(): string {
  try {
    return userInfo().username
  } catch {
    return `uid ${process.getuid?.()}`
  }
}
