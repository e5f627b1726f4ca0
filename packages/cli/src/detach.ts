// `--detach` starts the same command again in a session of its own. That process says when the run is under way.
import { msg, parseWorded, stringifyWorded } from '@conductor/contract/internal/text'
import type { Explained } from './exit.ts'

const VARIABLE = 'CONDUCTOR_DETACHED'
const startedIn = process.cwd()

export const isDetached = process.env[VARIABLE] === String(process.ppid) && process.send !== undefined
delete process.env[VARIABLE]

export type Announcement = { readonly run: number } | { readonly error: Explained }

let announced = !isDetached

/** In the detached process: tells the one that started it, once. Anywhere else it does nothing. */
export async function announce(announcement: Announcement): Promise<void> {
  if (announced) return
  announced = true
  await new Promise((sent) => process.send?.(stringifyWorded(announcement), sent))
}

export async function startDetached({ withStdin }: { readonly withStdin: boolean }): Promise<Announcement> {
  const { spawn } = await import('node:child_process')
  const child = spawn(process.execPath, [...process.execArgv, ...process.argv.slice(1)], {
    cwd: startedIn,
    detached: true,
    env: { ...process.env, [VARIABLE]: String(process.pid) },
    stdio: [withStdin ? 'inherit' : 'ignore', 'ignore', 'ignore', 'ipc'],
  })
  return new Promise((resolve, reject) => {
    const message = msg`The background process ended before the run began. Run it without --detach to see why.`
    child.once('message', (announcement) => resolve(parseWorded<Announcement>(announcement as string)))
    child.once('close', () => resolve({ error: { exitCode: 1, code: 'internal', message } }))
    child.once('error', reject)
  })
}
