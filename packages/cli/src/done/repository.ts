// What `done` asks git before it knows whether anything has to run. It loads nothing heavy, so that answer is quick.
import { existsSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { askGit } from '@conductor/adapter/internal/git'
import { UsageError } from '../exit.ts'

const PROJECT_MARKS = [
  '.git',
  '.conductor',
  'conductor.config.ts',
  'package.json',
  'go.mod',
  'Cargo.toml',
  'pyproject.toml',
  'setup.py',
]
const DEFAULT_BRANCHES = ['main', 'master', 'trunk']

/** The nearest folder at or above `from` that holds one of `marks`. */
export function nearestWith(marks: readonly string[], from = '.'): string | undefined {
  for (let folder = resolve(from); ; folder = dirname(folder)) {
    if (marks.some((mark) => existsSync(join(folder, mark)))) return folder
    if (folder === dirname(folder)) return undefined
  }
}

/** Outside a repository, only the current folder can be the project. */
export const projectRoot = (): string => (nearestWith(['.git']) && nearestWith(PROJECT_MARKS)) ?? resolve('.')

export const headCommit = (): string | null => askGit('.', ['rev-parse', '--verify', '--quiet', 'HEAD'])?.trim() ?? null

/** The commit that the work is compared with. `null`: there is no commit yet, or no repository. */
export function findBase(given: string | undefined): string | null {
  const targets = given === undefined ? defaultBranches() : [given]
  if (targets.length === 0) return headCommit()
  const base = askGit('.', ['merge-base', '--end-of-options', 'HEAD', ...targets])?.trim()
  if (base) return base
  throw new UsageError(
    `${targets[0]} is no revision that shares history with HEAD. Name a branch or commit with --base, and in a shallow clone fetch it.`,
  )
}

/** The default branch, here and at origin. None if it is the current one. */
function defaultBranches(): string[] {
  const listed = askGit('.', [
    'for-each-ref',
    '--format=%(refname) %(symref) %(HEAD)',
    'refs/heads',
    'refs/remotes/origin',
  ])
  const refs = (listed ?? '').split('\n').map((line) => line.split(' '))
  const named = refs.find(([ref]) => ref === 'refs/remotes/origin/HEAD')?.[1]?.replace('refs/remotes/origin/', '')
  for (const name of named ? [named] : DEFAULT_BRANCHES) {
    const found = refs.filter(([ref]) => ref === `refs/heads/${name}` || ref === `refs/remotes/origin/${name}`)
    if (found.length > 0) return found.some(([, , mark]) => mark === '*') ? [] : found.map(([ref = '']) => ref)
  }
  return []
}

export const isAncestor = (older: string, newer: string): boolean =>
  older === newer || askGit('.', ['merge-base', '--is-ancestor', older, newer]) !== undefined
