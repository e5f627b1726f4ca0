// What a repro must be before anything is run, by its form and its paths.
import { posix } from 'node:path'
import type { Repro } from '@conductor/contract'
import { msg, type Text } from '@conductor/contract/internal/text'
import type { FileMap } from '../workspace/tree.ts'
import type { CopySpec } from '../core/job.ts'

const MOST_CHARACTERS = 100_000
const OWN_FOLDER = /(?:^|\/)\.(?:git|conductor)(?:\/|$)/i
/** What lies in these stands in for a dependency, and is not the project's to commit. */
const DEPENDENCY_FOLDER = /(?:^|\/)(?:node_modules|\.?venv|site-packages)(?:\/|$)/

export const listBroughtAlong = ({ linked, dependencies = [] }: CopySpec): string[] => [
  ...(linked?.paths ?? []),
  ...dependencies,
]

/** With `./a` and `a//b` written as the tree has them. */
export function normalizePaths(repro: Repro): Repro {
  const normalize = <T extends { readonly path: string }>(item: T): T => ({ ...item, path: posix.normalize(item.path) })
  return { ...repro, files: repro.files.map(normalize), fix: repro.fix.map(normalize) }
}

export interface Surroundings {
  readonly files: FileMap
  /** What every copy gets besides. */
  readonly linked: readonly string[]
  /** The paths that the finding cites. */
  readonly cited: readonly string[]
}

/** The first rule that a repro breaks, as a sentence. Its paths are normalized. */
export function findBrokenRule(repro: Repro, around: Surroundings): Text | undefined {
  const { files, argv, prints, fix } = repro
  if (JSON.stringify(repro).length > MOST_CHARACTERS)
    return msg`The repro is past the limit of 100,000 characters. Keep the test and the fix small.`
  if (!argv[0] || argv.some((word) => word.includes('\0')))
    return msg`"argv" must be a list of strings: a program, then its arguments.`
  if (!prints.trim()) return msg`"prints" must be a text that the command prints when it fails.`
  if (fix.length === 0) return msg`"fix" must list at least one edit, each with "path", "old" and "new".`

  const added = files.map(({ path }) => path)
  const fault =
    findFilesFault(repro, around) ?? fix.map(({ path }) => findEditedFileFault(path, added, around)).find(Boolean)
  if (fault) return fault
  if (fix.some(({ path }) => around.cited.includes(path))) return undefined
  return msg`The fix touches no file that the finding cites (${[...new Set(around.cited)].join(', ')}).`
}

/** Why a repro's files cannot be added. */
export function findFilesFault({ files }: Repro, around: Omit<Surroundings, 'cited'>): Text | undefined {
  const added = files.map(({ path }) => path)
  return added.map((path, index) => findNewFileFault(path, added.slice(0, index), around)).find(Boolean)
}

const overlaps = (a: string, b: string): boolean => `${a}/`.startsWith(`${b}/`) || `${b}/`.startsWith(`${a}/`)

function findNewFileFault(
  path: string,
  earlier: readonly string[],
  { files, linked }: Omit<Surroundings, 'cited'>,
): Text | undefined {
  if (path === '.') return msg`Each of "files" needs a "path" and a "content".`
  const isPlain = !/^\/|^\.\.(?:\/|$)|\/$|[\\\p{Cc}]/u.test(path) && path.isWellFormed()
  const fits = Buffer.byteLength(path) <= 1000 && path.split('/').every((name) => Buffer.byteLength(name) <= 255)
  if (!isPlain || !fits) return msg`${JSON.stringify(path)} is no path of a file inside the workspace.`
  if (OWN_FOLDER.test(path) || DEPENDENCY_FOLDER.test(path) || linked.some((folder) => overlaps(folder, path)))
    return msg`${path} lies in a folder that is not the project's own source.`

  // Where the fix is applied, names may not differ by case alone.
  const clashes = (other: string): boolean => overlaps(other.toLowerCase(), path.toLowerCase())
  const taken = files.keys().find(clashes) ?? earlier.find(clashes)
  return (
    taken &&
    msg`${path} would overwrite ${taken === path ? msg`a file that exists` : taken}. A repro may only add new files.`
  )
}

function findEditedFileFault(path: string, added: readonly string[], { files }: Surroundings): Text | undefined {
  if (added.includes(path))
    return msg`The fix edits ${path}, which is a part of the repro. It may touch only source files.`
  const entry = files.get(path)
  return entry && entry.mode !== 'link' ? undefined : msg`The fix edits ${path}, which is no existing source file.`
}
