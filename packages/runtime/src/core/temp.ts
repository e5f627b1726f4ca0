import { spawn } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { chmodSync, lstatSync, mkdirSync, readdirSync, realpathSync, renameSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { ConductorError, errnoOf } from './errors.ts'
import { remove } from './files.ts'

/** This user's private folder for snapshots and scratch, outside every workspace. */
export function tempRoot(): string {
  const uid = process.getuid?.() ?? 0
  const root = join(realpathSync(tmpdir()), `conductor-${uid}`)
  mkdirSync(root, { recursive: true, mode: 0o700 })
  const stat = lstatSync(root)
  if (stat.isDirectory() && stat.uid === uid) return root
  throw new ConductorError('io', `${root} belongs to someone else. Remove it, or set TMPDIR to a folder of your own.`)
}

/** Removes a folder that a job wrote, even where it left folders read-only. */
export function removeWork(path: string): void {
  try {
    remove(path)
  } catch (error) {
    if (errnoOf(error) !== 'EACCES' && errnoOf(error) !== 'ENOTEMPTY') throw error
    unlock(path)
    remove(path)
  }
}

function unlock(folder: string): void {
  chmodSync(folder, 0o700)
  for (const entry of readdirSync(folder, { withFileTypes: true }))
    if (entry.isDirectory()) unlock(join(folder, entry.name))
}

/** Takes a large folder out of the way at once, and leaves its removal to a process that nobody waits for. */
export function discard(path: string): void {
  const trash = join(tempRoot(), `trash-${randomUUID()}`)
  renameSync(path, trash)
  spawn('rm', ['-rf', trash], { detached: true, stdio: 'ignore', cwd: '/', env: { PATH: '/usr/bin:/bin' } })
    .on('error', () => removeWork(trash))
    .unref()
}
