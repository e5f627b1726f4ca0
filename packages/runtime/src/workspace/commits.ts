// What a run asks git about where the workspace stands.
import { HOME } from '../core/paths.ts'
import type { CommitsRead } from '../ledger/since-events.ts'
import { records, tryGit } from '@conductor/adapter/internal/git'
import { findRepositoryRoot } from './repository.ts'

/** `undefined`: there is no repository, or it has no commit. */
export async function readCommits(workspace: string, signal?: AbortSignal): Promise<CommitsRead | undefined> {
  if (findRepositoryRoot(workspace) === undefined) return undefined
  const flags = ['--porcelain=v2', '--branch', '--no-ahead-behind', '--no-renames', '--untracked-files=normal', '-z']
  const { exitCode, stdout } = await tryGit(workspace, ['status', ...flags, '--', '.'], { signal })
  const lines = records(stdout)
  const header = (name: string): string | undefined =>
    lines.find((line) => line.startsWith(`# branch.${name} `))?.split(' ')[2]
  const [head, branch = '(detached)'] = [header('oid'), header('head')]
  if (exitCode !== 0 || !head || head === '(initial)') return undefined
  const dirty = lines.some((line) => !line.startsWith('# '))
  return { type: 'commits.read', head, base: null, dirty, branch: branch === '(detached)' ? null : branch }
}

/** The text of one of the workspace's files in a commit. `null`: there is no such commit. `undefined`: it lacks the file. */
export async function readCommitted(
  workspace: string,
  revision: string,
  path: string,
): Promise<string | null | undefined> {
  const commit = await tryGit(workspace, [
    'rev-parse',
    '--verify',
    '--quiet',
    '--end-of-options',
    `${revision}^{commit}`,
  ])
  if (commit.exitCode !== 0) return null
  const file = await tryGit(workspace, ['cat-file', 'blob', `${commit.stdout.toString().trim()}:./${path}`])
  return file.exitCode === 0 ? file.stdout.toString() : undefined
}

/** Whether git tracks files of runs, which a branch could then have written. */
export async function tracksRuns(workspace: string): Promise<boolean> {
  return (await tryGit(workspace, ['ls-files', '-z', '--', HOME])).stdout.toString().includes(`${HOME}/runs`)
}
