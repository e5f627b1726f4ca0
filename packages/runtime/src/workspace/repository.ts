import { existsSync, lstatSync, readFileSync, realpathSync } from 'node:fs'
import { dirname, join, relative, resolve } from 'node:path'
import { askGit } from '@conductor/adapter/internal/git'
import type { ProgramResult } from '@conductor/adapter/internal/process'
import { msg } from '@conductor/contract/internal/text'
import { ConductorError } from '../core/errors.ts'
import { ifPresent } from '../core/files.ts'

/** The top of the checkout that holds a folder. It asks no program, so it also works where git refuses. */
export function findRepositoryRoot(folder: string): string | undefined {
  const marker = join(folder, '.git')
  if (existsSync(join(marker, 'HEAD')) || ifPresent(() => lstatSync(marker))?.isFile()) return folder
  return dirname(folder) === folder ? undefined : findRepositoryRoot(dirname(folder))
}

/** The workspace's path from the top of its checkout. It is empty at the top, and outside any. */
export const pathInRepository = (workspace: string): string =>
  relative(findRepositoryRoot(workspace) ?? workspace, workspace)

/** Whether `folder` is another checkout of the repository that holds `workspace`. Its files are someone else's work. */
export function isLinkedWorktree(workspace: string, folder: string): boolean {
  const shared = findSharedGitFolder(folder)
  return shared !== undefined && shared === findSharedGitFolder(findRepositoryRoot(workspace) ?? workspace)
}

function findSharedGitFolder(top: string): string | undefined {
  const follow = (from: string, file: string): string | undefined => {
    if (!ifPresent(() => lstatSync(file))?.isFile()) return undefined
    return resolve(
      from,
      readFileSync(file, 'utf8')
        .replace(/^gitdir: /, '')
        .trim(),
    )
  }
  const own = follow(top, join(top, '.git')) ?? join(top, '.git')
  return ifPresent(() => realpathSync(follow(own, join(own, 'commondir')) ?? own))
}

/** Only git knows all that a checkout excludes, so where it fails in one, no other listing may stand in. */
export function assertNoRepository(folder: string, { exitCode, stderr }: ProgramResult): void {
  const root = findRepositoryRoot(folder)
  if (root === undefined) return
  const lead = msg`${root} is a git checkout, and git cannot read it, so there is no telling what it excludes.`
  if (exitCode === undefined) throw new ConductorError('unavailable', msg`${lead} Install git.`)
  // git's own message holds the cure, such as the command that adds a safe.directory.
  throw new ConductorError('unavailable', msg`${lead} git says:\n${stderr}`)
}

/** Where git keeps the content of the workspace's files. For a worktree or a subfolder, that lies outside it. */
export function listGitFolders(workspace: string): string[] {
  const folder = askGit(workspace, ['rev-parse', '--path-format=absolute', '--git-common-dir'])?.replace(/\n$/, '')
  return folder ? [folder] : []
}
