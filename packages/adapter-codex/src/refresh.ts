import { join } from 'node:path'
import { runProgram } from '@conductor/adapter/internal/process'
import { type Environment, readLogin, type StoredLogin } from './config.ts'

/** Codex refreshes a login that has less than this left. */
const REFRESH_WINDOW_MS = 5 * 60_000
const REFRESH_TIMEOUT_MS = 60_000
const POLL_MS = 200
const WAITING = { retries: (2 * REFRESH_TIMEOUT_MS) / POLL_MS, factor: 1, minTimeout: POLL_MS }

const isDue = (login: StoredLogin | undefined): boolean =>
  login?.expiresAt !== undefined && login.expiresAt - Date.now() < REFRESH_WINDOW_MS

/**
 * Has Codex refresh a login that is due, before any lane starts. Codex takes no lock while it asks for a new token,
 * so lanes that start together would each spend the old one.
 */
export async function refreshIfDue(program: string, login: StoredLogin | undefined, env: Environment): Promise<void> {
  if (!login || !isDue(login)) return
  const { lock } = await import('proper-lockfile')
  const lockfilePath = join(login.home, 'conductor-refresh.lock')
  const release = await lock(login.file, { lockfilePath, retries: WAITING, onCompromised: () => {} })
  try {
    if (!isDue(readLogin(login.home))) return
    // This calls no model. It is no part of the job, so that a run that is killed cannot lose the new token.
    await runProgram([program, 'sandbox', '--', 'true'], {
      cwd: login.home,
      env: { ...process.env, ...env, CODEX_HOME: login.home },
      detached: true,
      timeoutMs: REFRESH_TIMEOUT_MS,
    })
  } finally {
    await release().catch(() => {})
  }
}
