import { sourceError } from './source-error.ts'
import { listCommit, git, records, tryGit } from './git.ts'
import type { Store } from './store.ts'
import { type Entry, addEntry, type FileMap, sameEntry } from './tree.ts'

export interface PinnedDiff {
  /** The changed files as they were where the branch left `revision`. */
  readonly before: FileMap
  /** And as they are in `whole`. */
  readonly after: FileMap
}

/** What the pinned workspace, uncommitted edits included, has changed since it left `revision`. */
export async function pinDiff(
  store: Store,
  workspace: string,
  whole: FileMap,
  revision: string,
  signal: AbortSignal,
): Promise<PinnedDiff> {
  const label = `{ diff: '${revision}' }`
  const found = await tryGit(workspace, ['merge-base', '--end-of-options', revision, 'HEAD'], { signal })
  if (found.exitCode !== 0) {
    const why = found.stderr.split('\n')[0] || 'it shares no history with HEAD'
    throw sourceError(label, `cannot be compared: ${why}`, 'Name a branch or commit, and in a shallow clone fetch it.')
  }
  const commit = found.stdout.toString().trim()
  const old = await listCommit(workspace, commit, signal)
  const submodules = [...old].filter(([, { submodule }]) => submodule).map(([path]) => `${path}/`)
  const suspects = new Set([
    ...records(await git(workspace, ['diff-index', '--name-only', '--relative', '-z', commit], { signal })),
    ...whole.keys().filter((path) => !old.has(path) && !submodules.some((folder) => path.startsWith(folder))),
  ])

  const wanted = [...suspects].flatMap((path) => {
    const blob = old.get(path)
    return blob && !blob.submodule ? { path, ...blob } : []
  })
  const output = await git(workspace, ['cat-file', '--batch'], {
    input: wanted.map(({ id }) => `${id}\n`).join(''),
    signal,
  })
  const before = new Map<string, Entry>()
  let at = 0
  for (const { path, mode } of wanted) {
    const start = output.indexOf(0x0a, at) + 1
    const bytes = output.subarray(start, start + Number(output.toString('latin1', at, start).split(' ')[2]))
    at = start + bytes.length + 1
    const entry: Entry = { ...addEntry(store, bytes), mode, ...(mode === 'link' && { link: bytes.toString() }) }
    if (sameEntry(entry, whole.get(path))) suspects.delete(path)
    else before.set(path, entry)
  }

  const after = new Map([...whole].filter(([path]) => suspects.has(path)))
  return { before, after }
}
