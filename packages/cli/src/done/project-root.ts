import { existsSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'

const PROJECT_MARKS = [
  '.git',
  '.conductor',
  'conductor.config.ts',
  'package.json',
  'go.mod',
  'Cargo.toml',
  'pyproject.toml',
  'setup.py',
  'go.work',
]

/** The nearest folder at or above `from` that holds one of `marks`. */
export function nearestWith(marks: readonly string[], from = '.'): string | undefined {
  for (let folder = resolve(from); ; folder = dirname(folder)) {
    if (marks.some((mark) => existsSync(join(folder, mark)))) return folder
    if (folder === dirname(folder)) return undefined
  }
}

/** Outside a repository, only the current folder can be the project. */
export const projectRoot = (): string => (nearestWith(['.git']) && nearestWith(PROJECT_MARKS)) ?? resolve('.')
