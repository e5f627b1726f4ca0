// What a checkout has changed since a commit, as git sees it: with its filters, modes, sparse cone and submodules.
import { existsSync, mkdtempSync } from 'node:fs'
import { join } from 'node:path'
import { msg, type Text } from '@conductor/contract/internal/text'
import { inSlices, type Sliced } from '../core/slices.ts'
import { removeWork, tempRoot } from '../core/temp.ts'
import type { Change } from './changes.ts'
import { readEntry } from './disk.ts'
import { isBelowAny } from './folder-stamp.ts'
import { records, tryGit } from '@conductor/adapter/internal/git'
import { git, quotePath } from './git.ts'
import { OWN } from './list-files.ts'
import { pathInRepository } from './repository.ts'
import { sourceError } from './source-error.ts'
import type { Store } from './store.ts'
import { type Entry, type FileMap, sameEntry } from './tree.ts'

const SUBMODULE = '160000'
const ABSENT = '000000'
const LINK = '120000'
const isKnown = (id: string): boolean => /[^0]/.test(id)

interface Blob {
  readonly mode: string
  readonly id: string
}

/** A line of `git diff-index --raw`. An id of zeros stands for content that git has not looked at yet. */
interface Row {
  readonly path: string
  readonly old: Blob
  readonly now: Blob
}

export interface GitChanges {
  changes: Change[]
  /** What the changes do not show, each as a sentence. */
  readonly gaps: Text[]
}

export interface Comparison {
  readonly store: Store
  /** The checkout, and its pinned files by their paths from there. */
  readonly folder: string
  readonly files: FileMap
  readonly commit: string
  /** The folder's path from the workspace, with a final slash. It goes before each path of the result. */
  readonly prefix: string
  readonly signal: AbortSignal
}

export async function findGitChanges(comparison: Comparison): Promise<GitChanges> {
  const { folder, files, commit, prefix, signal } = comparison
  const [raw, staged] = await Promise.all([
    git(folder, ['diff-index', '--raw', '--no-abbrev', '--ignore-submodules=none', '--relative', '-z', commit], {
      signal,
    }),
    git(folder, ['ls-files', '--cached', '-z'], { signal }),
  ])
  const all = parseRows(records(raw)).filter(({ path }) => !OWN.test(path))
  const submodules = all.filter(({ old, now }) => old.mode === SUBMODULE || now.mode === SUBMODULE)
  const rows = await dropUnchanged(comparison, all)

  const isFile = ({ mode }: Blob): boolean => mode !== ABSENT && mode !== SUBMODULE
  const before = await checkOut(
    comparison,
    rows.filter(({ old }) => isFile(old)).map(({ path, old }) => ({ path, ...old })),
  )
  // Outside a sparse checkout's cone, a changed file is in the index and not on disk.
  const offDisk = rows.filter(({ path, now }) => isFile(now) && isKnown(now.id) && !files.has(path))
  const indexed = await checkOut(
    comparison,
    offDisk.map(({ path, now }) => ({ path, ...now })),
  )
  const changes = new Map<string, Change>()
  for (const { path, old, now } of rows) {
    const after = files.get(path) ?? indexed.get(path) ?? null
    const was = before.get(path) ?? null
    // Where the file system has no modes, git goes by the index.
    const sameMode = was && after && old.mode === now.mode && was.mode !== 'link' && after.mode !== 'link'
    changes.set(path, { path, before: sameMode ? { ...was, mode: after.mode } : was, after })
  }

  const isTracked = isBelowAny(records(staged))
  const isInSubmodule = isBelowAny(submodules.filter(({ now }) => now.mode === SUBMODULE).map(({ path }) => path))
  const replaced = isBelowAny(rows.filter(({ old, now }) => isFile(old) && now.mode === ABSENT).map(({ path }) => path))
  for (const [path, after] of files)
    if ((!isTracked(path) || replaced(path)) && !changes.has(path) && !isInSubmodule(path))
      changes.set(path, { path, before: null, after })

  const found: GitChanges = { changes: [], gaps: [] }
  for (const { path, before: was, after } of changes.values())
    if (!sameEntry(was, after)) found.changes.push({ path: prefix + path, before: was, after })
  for (const row of submodules) {
    const inner = await compareSubmodule(comparison, row)
    found.changes = found.changes.concat(inner.changes)
    found.gaps.push(...inner.gaps)
  }
  return found
}

function parseRows(fields: readonly string[]): Row[] {
  const rows: Row[] = []
  for (let index = 0; index + 1 < fields.length; index += 2) {
    const [oldMode = '', newMode = '', oldId = '', newId = ''] = fields[index]?.slice(1).split(' ') ?? []
    rows.push({ path: fields[index + 1] ?? '', old: { mode: oldMode, id: oldId }, now: { mode: newMode, id: newId } })
  }
  return rows
}

/** git lists every file that was touched. Those that it would store as they were are no change. */
async function dropUnchanged({ folder, files, signal }: Comparison, rows: readonly Row[]): Promise<readonly Row[]> {
  const unsure = rows.filter(
    ({ path, old, now }) => old.mode === now.mode && !isKnown(now.id) && old.mode !== LINK && files.has(path),
  )
  if (unsure.length === 0) return rows
  const input = unsure.map(({ path }) => `${quotePath(join(folder, path))}\n`).join('')
  const ids = (await git(folder, ['hash-object', '--stdin-paths'], { input, signal })).toString().split('\n')
  const unchanged = new Set(unsure.filter(({ old }, index) => old.id === ids[index]))
  return rows.filter((row) => !unchanged.has(row))
}

/** Blobs as a checkout would write them, that is through the user's filters and with their line ends. */
async function checkOut(
  { store, folder, signal }: Comparison,
  blobs: readonly (Blob & { path: string })[],
): Promise<FileMap> {
  if (blobs.length === 0) return new Map()
  const scratch = mkdtempSync(join(tempRoot(), 'base-'))
  const inRepository = pathInRepository(folder)
  const input = blobs.map(({ mode, id, path }) => `${mode} ${id}\t${join(inRepository, path)}\0`).join('')
  const plain = ['core.sparseCheckout', 'core.splitIndex', 'index.sparse'].flatMap((name) => ['-c', `${name}=false`])
  const options = { env: { GIT_INDEX_FILE: join(scratch, 'index') }, signal }
  try {
    await git(folder, [...plain, 'update-index', '-z', '--index-info'], { ...options, input })
    const written = await tryGit(folder, [...plain, 'checkout-index', '--all', `--prefix=${scratch}/files/`], options)
    if (written.exitCode !== 0) {
      const fix = msg`Fetch what is missing, or mend the filter, so that \`git checkout\` of the base would work.`
      throw sourceError(msg`The diff`, msg`needs files as they were, and git cannot give them: ${written.stderr}`, fix)
    }
    return await inSlices(readEntries(store, join(scratch, 'files', inRepository), blobs), signal)
  } finally {
    removeWork(scratch)
  }
}

function* readEntries(store: Store, root: string, blobs: readonly { path: string }[]): Sliced<FileMap> {
  const entries = new Map<string, Entry>()
  for (const { path } of blobs) {
    const entry = yield* readEntry(root, path, store)
    if (entry) entries.set(path, entry)
  }
  return entries
}

/** Its files' own changes, where it is checked out and has the old commit. */
async function compareSubmodule(outer: Comparison, { path, old, now }: Row): Promise<GitChanges> {
  const { signal } = outer
  const [folder, name] = [join(outer.folder, path), outer.prefix + path]
  const own = [...outer.files].filter(([file]) => file.startsWith(`${path}/`))
  const unseen = (what: Text): GitChanges => ({ changes: [], gaps: [msg`The submodule ${name} ${what}`] })
  if (now.mode !== SUBMODULE) return unseen(msg`was removed. Its files are not in the diff.`)
  const moved = old.mode === SUBMODULE ? msg`moved from ${old.id.slice(0, 12)}` : msg`was added`
  const to = isKnown(now.id) ? msg` to ${now.id.slice(0, 12)}` : ''
  if (!existsSync(join(folder, '.git')))
    return unseen(
      msg`${moved}${to}, and is not checked out, so its changes are not in the diff. Run: git submodule update --init`,
    )
  if (old.mode !== SUBMODULE)
    return { changes: own.map(([file, after]) => ({ path: outer.prefix + file, before: null, after })), gaps: [] }
  if ((await tryGit(folder, ['cat-file', '-e', `${old.id}^{commit}`], { signal })).exitCode !== 0)
    return unseen(
      msg`${moved}${to}, and lacks the old commit, so its changes are not in the diff. Fetch that commit in it.`,
    )

  const files = new Map(own.map(([file, entry]) => [file.slice(path.length + 1), entry]))
  const inner = await findGitChanges({ ...outer, folder, files, commit: old.id, prefix: `${name}/` })
  const recorded = records(await git(outer.folder, ['ls-files', '--stage', '-z', '--', path], { signal }))[0]?.split(
    ' ',
  )[1]
  const checkedOut = (await git(folder, ['rev-parse', 'HEAD'], { signal })).toString().trim()
  if (recorded === undefined || recorded === checkedOut || recorded === old.id) return inner
  const gap = msg`is recorded at ${recorded.slice(0, 12)}, but the diff shows ${checkedOut.slice(0, 12)}, which is checked out.`
  return { changes: inner.changes, gaps: [...inner.gaps, ...unseen(msg`${gap} Run: git submodule update`).gaps] }
}
