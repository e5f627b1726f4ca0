// A repository's checkouts: the main one and its linked worktrees.
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { askGit } from '@conductor/adapter/internal/git'

export interface Repository {
  /** The top of the checkout that holds the folder. */
  readonly top: string
  readonly main: string
  readonly checkouts: readonly string[]
  /** git's own folder, which all the checkouts share. */
  readonly gitFolder: string
}

export const findTop = (folder: string): string | undefined =>
  askGit(folder, ['rev-parse', '--show-toplevel'])?.replace(/\n$/, '')

export function findRepository(folder: string): Repository | undefined {
  const found = askGit(folder, ['rev-parse', '--path-format=absolute', '--show-toplevel', '--git-common-dir'])
  const [top, gitFolder] = found?.split('\n') ?? []
  if (!top || !gitFolder) return undefined
  // git has -z here only since 2.36.
  const listed = (askGit(top, ['worktree', 'list', '--porcelain']) ?? '')
    .split('\n')
    .flatMap((line) => /^worktree (.+)/.exec(line)?.[1] ?? [])
    .map((path) => (existsSync(join(path, '.git')) ? path : undefined))
  return {
    top,
    gitFolder,
    main: listed[0] ?? top,
    checkouts: [...new Set([top, ...listed.flatMap((path) => path ?? [])])],
  }
}
