import { createHash } from 'node:crypto'
import { lstatSync, readFileSync, readlinkSync } from 'node:fs'
import { join } from 'node:path'
import { askGit } from '@conductor/adapter/internal/git'

const LIST = ['ls-files', '-z', '-v', '--stage', '--cached', '--modified', '--others', '--exclude-standard']
const SUBMODULE = '160000'

/**
 * A hash of every file that git does not ignore, tracked or not. Staging and committing leave it as it is.
 * Only files that differ from the index are read. `undefined`: there is no repository here.
 */
export function hashTree(folder = '.'): string | undefined {
  const listed = askGit(folder, LIST)
  if (listed === undefined) return undefined
  const entries = new Map<string, string | undefined>()
  for (const record of listed.split('\0').filter(Boolean)) {
    const path = record.slice(record.startsWith('?') ? 2 : record.indexOf('\t') + 1).replace(/\/$/, '')
    // Any tag but H means that the index may be wrong about it, or was told not to look.
    const isAsIndexed = record.startsWith('H ') && !record.startsWith(SUBMODULE, 2)
    entries.set(path, isAsIndexed ? record.slice(2, record.indexOf('\t') - 2) : hashFile(join(folder, path)))
  }
  const lines = [...entries].flatMap(([path, entry]) =>
    entry && !path.startsWith('.conductor/') ? `${path}\0${entry}\0` : [],
  )
  return createHash('sha256').update(lines.toSorted().join('')).digest('hex')
}

/** Its mode and id, as the index would have them. */
function hashFile(path: string): string | undefined {
  const stats = statIfPresent(path)
  if (stats?.isDirectory()) return statIfPresent(join(path, '.git')) && hashTree(path)
  if (!stats?.isFile() && !stats?.isSymbolicLink()) return undefined
  const bytes = stats.isFile() ? readFileSync(path) : readlinkSync(path, 'buffer')
  const mode = stats.isSymbolicLink() ? '120000' : Number(stats.mode) & 0o100 ? '100755' : '100644'
  return `${mode} ${createHash('sha1').update(`blob ${bytes.length}\0`).update(bytes).digest('hex')}`
}

function statIfPresent(path: string): ReturnType<typeof lstatSync> {
  try {
    return lstatSync(path)
  } catch (error) {
    if (['ENOENT', 'ENOTDIR'].includes((error as NodeJS.ErrnoException).code ?? '')) return undefined
    throw error
  }
}
