// What an owner does beside the work: it serves its inbox, and shows that it lives.
import { join } from 'node:path'
import { pausedBy } from '../ledger/control.ts'
import { respond } from '../ledger/respond.ts'
import { replaceFile } from '../core/files.ts'
import { type Request, serveInbox } from '../ledger/inbox.ts'
import type { Session } from './session.ts'

const INBOX_MS = 100
const HEARTBEAT_MS = 1000

export interface Attendance {
  /** Serves what is in the inbox now, and waits for the ledger. Returns the number of its events. */
  readonly catchUp: () => Promise<number>
  end(): Promise<void>
}

export function attend(session: Session): Attendance {
  const { journal, fold } = session
  const carryOut = async (request: Request): Promise<void> => {
    if (request.type === 'decide') {
      if (respond(journal, request.response) === 'pause') session.pauseFor(pausedBy(request.response.by))
    } else if (request.type === 'pause') session.pauseFor(pausedBy(request.by))
    else session.stop({ status: 'cancelled' })
    await journal.flush()
  }
  let serving = Promise.resolve()
  const serve = (): Promise<void> =>
    (serving = serving
      .then(() => serveInbox(journal.folder, carryOut))
      .catch((error: unknown) => session.stop({ error })))

  const beat = (): void => {
    const actions = session.bench.secrets.redactDeep(Object.fromEntries(session.actions))
    try {
      replaceFile(
        join(journal.folder, 'heartbeat.json'),
        `${JSON.stringify({ pid: process.pid, at: new Date(), actions })}\n`,
      )
      journal.lock.touch()
    } catch {
      // Nothing is recovered from a heartbeat, so a missed one is no reason to stop.
    }
  }
  beat()
  const timers = [setInterval(() => void serve(), INBOX_MS), setInterval(beat, HEARTBEAT_MS)]
  return {
    async catchUp() {
      await serve()
      await journal.flush()
      return fold.last.seq
    },
    end() {
      for (const timer of timers) clearInterval(timer)
      return serving
    },
  }
}
