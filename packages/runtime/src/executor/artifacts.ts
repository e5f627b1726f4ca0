import { lstatSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { limits } from '@conductor/contract'
import { ifPresent, makeFolders } from '../core/files.ts'
import type { Secrets } from '../core/secrets.ts'
import { walk } from '../workspace/list-files.ts'
import type { Store } from '../workspace/store.ts'
import { layOut } from '../workspace/tree.ts'
import type { StoredFile } from '../core/job.ts'

const MOST_FILES = 10_000

/** Stores the regular files that a job left in `from`, redacted, and copies them to `to`. Links are never followed. */
export function collectArtifacts(store: Store, secrets: Secrets, from: string, to: string): StoredFile[] | 'too large' {
  if (!ifPresent(() => lstatSync(from))?.isDirectory() || readdirSync(from).length === 0) return []
  const found = walk(from)
    .flatMap((name) => ifPresent(() => ({ name, stat: lstatSync(join(from, name)) })) ?? [])
    .filter(({ stat }) => stat.isFile())
  if (found.length > MOST_FILES || found.reduce((sum, { stat }) => sum + stat.size, 0) > limits.logBytes)
    return 'too large'
  const artifacts = found.map(({ name }): StoredFile => {
    const redact = secrets.stream()
    const written = readFileSync(join(from, name))
    const bytes = Buffer.concat([redact(written), redact()])
    const masks = bytes.equals(written) ? [] : secrets.masksFor(written.toString())
    return { name, sha256: store.add(bytes), bytes: bytes.length, ...(masks.length > 0 && { masks }) }
  })
  store.commit()
  layArtifacts(store, artifacts, to)
  return artifacts
}

/** Writes stored artifacts into a folder that does not have them yet. */
export function layArtifacts(store: Store, artifacts: readonly StoredFile[], folder: string): void {
  const entries = artifacts.map(
    ({ name, sha256, bytes }) => [name, { mode: 'file', hash: sha256, size: bytes }] as const,
  )
  layOut(store, new Map(entries), folder)
}

/** So that an agent can write `notes/a.md` without making `notes` first. */
export function makeArtifactFolders(names: readonly string[], folder: string): void {
  for (const name of names) if (name.includes('/')) makeFolders(dirname(join(folder, name)))
}
