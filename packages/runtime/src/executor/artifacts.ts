import { lstatSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { limits } from '@conductor/contract'
import { ifPresent, makeFolders } from '../core/files.ts'
import type { StoredFile } from '../core/job.ts'
import type { Secrets } from '../core/secrets.ts'
import { inSlices, type Sliced } from '../core/slices.ts'
import { layOut } from '../workspace/disk.ts'
import type { Store } from '../workspace/store.ts'
import { walk } from '../workspace/walk.ts'

const MAX_FILES = 10_000

/** Stores the regular files that a job left in `from`, redacted, and copies them to `to`. Links are never followed. */
export async function collectArtifacts(
  store: Store,
  secrets: Secrets,
  from: string,
  to: string,
): Promise<StoredFile[] | 'too large'> {
  if (!ifPresent(() => lstatSync(from))?.isDirectory() || readdirSync(from).length === 0) return []
  const artifacts = await inSlices(storeArtifacts(store, secrets, from))
  if (artifacts === 'too large') return artifacts
  await store.flush()
  await inSlices(layArtifacts(store, artifacts, to))
  return artifacts
}

function* storeArtifacts(store: Store, secrets: Secrets, folder: string): Sliced<StoredFile[] | 'too large'> {
  const names: string[] = []
  let total = 0
  for (const name of yield* walk(folder)) {
    const stat = ifPresent(() => lstatSync(join(folder, name)))
    if (stat?.isFile() && (names.push(name) > MAX_FILES || (total += stat.size) > limits.logBytes)) return 'too large'
    yield
  }
  const artifacts: StoredFile[] = []
  for (const name of names) {
    const redact = secrets.stream()
    const written = readFileSync(join(folder, name))
    const bytes = Buffer.concat([redact(written), redact()])
    const masks = bytes.equals(written) ? [] : secrets.masksFor(written.toString())
    artifacts.push({ name, sha256: store.add(bytes), bytes: bytes.length, ...(masks.length > 0 && { masks }) })
    yield
  }
  return artifacts
}

/** Writes stored artifacts into a folder that does not have them yet. */
export function layArtifacts(store: Store, artifacts: readonly StoredFile[], folder: string): Sliced {
  const entries = artifacts.map(
    ({ name, sha256, bytes }) => [name, { mode: 'file', hash: sha256, size: bytes }] as const,
  )
  return layOut(store, entries, folder)
}

/** So that an agent can write `notes/a.md` without making `notes` first. */
export function makeArtifactFolders(names: readonly string[], folder: string): void {
  for (const name of names) if (name.includes('/')) makeFolders(dirname(join(folder, name)))
}
