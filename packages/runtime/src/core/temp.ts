import { spawn } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { chmodSync, lstatSync, mkdirSync, readdirSync, realpathSync, renameSync, rmdirSync, unlinkSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { msg } from '@conductor/contract/internal/text'
import { ConductorError } from './errors.ts'
import { ifPresent } from './files.ts'

/** This user's private folder for snapshots and scratch, outside every workspace. */
export function tempRoot(): string {
  const uid = process.getuid?.() ?? 0
  const root = join(realpathSync(tmpdir()), `conductor-${uid}`)
  mkdirSync(root, { recursive: true, mode: 0o700 })
  const stat = lstatSync(root)
  if (stat.isDirectory() && stat.uid === uid) return root
  throw new ConductorError(
    'io',
    msg`${root} belongs to someone else. Remove it, or set TMPDIR to a folder of your own.`,
  )
}

/** The temp folder of one run's jobs. */
export const jobsRoot = (uuid: string): string => join(tempRoot(), uuid)

/** Frees the copies and conversations that were kept for a resume. */
export function removeJobsRoot(uuid: string): void {
  // The UUID comes from a ledger, which may be anyone's.
  if (/^[\w-]+$/.test(uuid)) removeWork(jobsRoot(uuid))
}

/** Up to this many entries are removed on the spot, which takes a few milliseconds. */
const INLINE_REMOVALS = 300

/** Takes what a job wrote under the temp root out of the way at once. A large or locked folder goes in the background. */
export function removeWork(path: string): void {
  const stat = ifPresent(() => lstatSync(path))
  if (!stat) return
  if (!stat.isDirectory()) return unlinkSync(path)
  try {
    if (removeUpTo(path, INLINE_REMOVALS) >= 0) return
  } catch {
    // A read-only folder, or a name that is too long or not UTF-8. `rm` copes with them all.
  }
  const trash = join(tempRoot(), `trash-${randomUUID()}`)
  chmodSync(path, 0o700)
  renameSync(path, trash)
  const script = 'rm -rf "$0" || { chmod -R u+rwx "$0"; rm -rf "$0"; }'
  spawn('/bin/sh', ['-c', script, trash], { detached: true, stdio: 'ignore', cwd: '/', env: { PATH: '/usr/bin:/bin' } })
    .on('error', () => {})
    .unref()
}

/** Returns how many removals are left to spend. Below 0, the folder is still there. */
function removeUpTo(folder: string, removals: number): number {
  let left = removals
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    if (--left < 0) return left
    if (entry.isDirectory()) left = removeUpTo(join(folder, entry.name), left)
    else unlinkSync(join(folder, entry.name))
  }
  if (left >= 0) rmdirSync(folder)
  return left
}
