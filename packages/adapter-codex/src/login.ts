import { closeSync, openSync, realpathSync, rmSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import type { SpawnRequest } from '@conductor/contract'
import type { StoredLogin } from './config.ts'

/** Codex holds this file, in its home, while it saves a login. */
const SAVE_LOCK = 'auth.lock'

/**
 * Lets a lane's home use the user's login. A refresh token works once, so every lane and the user's own Codex share
 * the file and its lock, and a new token is saved at once, whatever then happens to the lane.
 */
export function shareLogin(
  login: StoredLogin | undefined,
  laneHome: string,
): Required<Pick<SpawnRequest, 'readable' | 'writable' | 'logins'>> {
  for (const name of ['auth.json', SAVE_LOCK]) rmSync(join(laneHome, name), { force: true })
  if (!login) return { readable: [], writable: [], logins: [] }
  const file = realpathSync(login.file)
  symlinkSync(file, join(laneHome, 'auth.json'))
  if (!login.refreshes) return { readable: [file], writable: [], logins: [] }

  const lock = join(login.home, SAVE_LOCK)
  closeSync(openSync(lock, 'a', 0o600))
  symlinkSync(lock, join(laneHome, SAVE_LOCK))
  return { readable: [], writable: [lock], logins: [file] }
}
