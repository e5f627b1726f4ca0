// What the runtime needs of git's formats, and a call that must succeed.
import { type GitOptions, records, tryGit } from '@conductor/adapter/internal/git'
import { msg } from '@conductor/contract/internal/text'
import { ConductorError } from '../core/errors.ts'

export async function git(cwd: string, args: readonly string[], options?: GitOptions): Promise<Buffer> {
  const { exitCode, stdout, stderr } = await tryGit(cwd, args, options)
  if (exitCode === 0) return stdout
  if (exitCode === undefined)
    throw new ConductorError('unavailable', msg`git is needed for diffs and patches, and was not found. Install git.`)
  throw new ConductorError('io', msg`git ${args[0]} failed in ${cwd}: ${stderr}`)
}

export const gitLine = async (cwd: string, args: readonly string[], options?: GitOptions): Promise<string> =>
  (await git(cwd, args, options)).toString().trim()

export const GIT_MODES = { file: '100644', exec: '100755', link: '120000' } as const

export interface CommitEntry {
  readonly id: string
  readonly mode: keyof typeof GIT_MODES
  /** Its id names a commit of another repository, so it has no content here. */
  readonly submodule: boolean
}

/** What a commit holds at and below `cwd`, by path from there. */
export async function listCommit(cwd: string, commit: string, signal?: AbortSignal): Promise<Map<string, CommitEntry>> {
  const entries = new Map<string, CommitEntry>()
  for (const record of records(await git(cwd, ['ls-tree', '-r', '-z', commit], { signal }))) {
    const [, bits, id = '', path = ''] = /^(\d+) \w+ (\w+)\t(.*)$/s.exec(record) ?? []
    const mode = bits === GIT_MODES.link ? 'link' : bits === GIT_MODES.exec ? 'exec' : 'file'
    entries.set(path, { id, mode, submodule: bits === '160000' })
  }
  return entries
}

/** A path as git's line-based formats take it. */
export const quotePath = (path: string): string =>
  `"${path.replace(/["\\]/g, String.raw`\$&`).replaceAll('\n', String.raw`\n`)}"`
