import { closeSync, openSync, realpathSync, rmSync, symlinkSync } from 'node:fs'
import { dirname, join } from 'node:path'
import type { SpawnRequest } from '@conductor/contract'
import type { StoredLogin } from './config.ts'

/** Codex holds this file, in its home, while it saves a login. */
const SAVE_LOCK = 'auth.lock'

/**
 * Lets a lane's home use the user's login. A refresh token works once, so nothing is copied: every lane and the user's
 * own Codex share the file and its lock, and a new token is saved in place, whatever then happens to the lane.
 */
export function shareLogin(
  login: StoredLogin | undefined,
  laneHome: string,
): Required<Pick<SpawnRequest, 'readable' | 'writable'>> {
  for (const name of ['auth.json', SAVE_LOCK]) rmSync(join(laneHome, name), { force: true })
  if (!login) return { readable: [], writable: [] }
  const file = realpathSync(login.file)
  symlinkSync(file, join(laneHome, 'auth.json'))
  if (!login.refreshes) return { readable: [file], writable: [] }

  const lock = join(login.home, SAVE_LOCK)
  closeSync(openSync(lock, 'a', 0o600))
  symlinkSync(lock, join(laneHome, SAVE_LOCK))
  // Codex saves by replacing the file, which takes its folder. Codex's own sandbox keeps the agent's commands out.
  return { readable: [], writable: [dirname(file), lock] }
}
