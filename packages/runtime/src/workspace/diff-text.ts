import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { inSlices, type Sliced } from '../core/slices.ts'
import { removeWork, tempRoot } from '../core/temp.ts'
import { type Change, sideOf } from './changes.ts'
import { git, GIT_MODES, quotePath } from './git.ts'
import type { Store } from './store.ts'

export interface DiffOptions {
  /** Leaves out binary content, and changes of line ends. */
  readonly forReading?: boolean
  readonly signal?: AbortSignal | undefined
}

/** The changes as a git diff with renames. It is made in a throwaway repository, so no setting of the user's applies. */
export async function diffText(store: Store, changes: readonly Change[], options: DiffOptions = {}): Promise<Buffer> {
  const { forReading, signal } = options
  const repository = mkdtempSync(join(tempRoot(), 'diff-'))
  try {
    for (const folder of ['objects', 'refs']) mkdirSync(join(repository, folder))
    writeFileSync(join(repository, 'HEAD'), 'ref: refs/heads/before\n')
    const own = { isolated: true, env: { GIT_DIR: repository }, signal }
    const input = await inSlices(importStream(store, changes), signal)
    await git(repository, ['fast-import', '--quiet'], { ...own, input })
    const form = forReading ? '--ignore-cr-at-eol' : '--binary'
    const compare = ['-c', 'core.quotePath=false', 'diff-tree', '-r', '-p', '-M', form, 'before', 'after']
    return await git(repository, compare, own)
  } finally {
    removeWork(repository)
  }
}

/** Two commits, `before` and `after`, in the format of `git fast-import`. */
function* importStream(store: Store, changes: readonly Change[]): Sliced<Buffer> {
  const parts: Buffer[] = []
  for (const side of ['before', 'after'] as const) {
    parts.push(Buffer.from(`commit refs/heads/${side}\ncommitter Conductor <> 0 +0000\ndata 0\n`))
    for (const [path, { mode, hash, size }] of sideOf(changes, side)) {
      const header = `M ${GIT_MODES[mode]} inline ${quotePath(path)}\ndata ${size}\n`
      parts.push(Buffer.from(header), store.read(hash), Buffer.from('\n'))
      yield
    }
  }
  return Buffer.concat(parts)
}
