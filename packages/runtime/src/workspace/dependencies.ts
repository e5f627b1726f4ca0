import { existsSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { namesIn } from '../core/files.ts'
import type { FileMap } from './tree.ts'

/** By the file that declares dependencies: the folders beside it in which they are installed. */
const INSTALLED_BESIDE: ReadonlyMap<string, readonly string[]> = new Map([
  ['package.json', ['node_modules', '.yarn/cache', '.yarn/unplugged']],
  ['composer.json', ['vendor']],
  ['Gemfile', ['vendor/bundle', '.bundle']],
  ['go.mod', ['vendor']],
  ['Cargo.toml', ['vendor']],
  ['mix.exs', ['deps']],
  ['Podfile', ['Pods']],
])
const PYTHON_PROJECT = /^(pyproject\.toml|setup\.(py|cfg)|requirements[^/]*\.txt|Pipfile)$/

/** The workspace's dependency folders that git ignores, and that are therefore not among its `files`. */
export function findDependencyFolders(
  workspace: string,
  files: Pick<ReadonlySet<string>, 'has' | 'keys'> | FileMap,
): string[] {
  const wanted = new Set(['node_modules'])
  const pythonProjects = new Set([''])
  for (const path of files.keys()) {
    const prefix = path.slice(0, path.lastIndexOf('/') + 1)
    const name = path.slice(prefix.length)
    for (const folder of INSTALLED_BESIDE.get(name) ?? []) wanted.add(prefix + folder)
    if (PYTHON_PROJECT.test(name)) pythonProjects.add(prefix)
  }
  // A virtual environment may have any name.
  for (const prefix of pythonProjects)
    for (const name of namesIn(join(workspace, prefix)))
      if (existsSync(join(workspace, prefix, name, 'pyvenv.cfg'))) wanted.add(prefix + name)

  const isPinned = (folder: string): boolean =>
    files.has(folder) || files.keys().some((path) => path.startsWith(`${folder}/`))
  const isFolder = (path: string): boolean =>
    existsSync(join(workspace, path)) && statSync(join(workspace, path)).isDirectory()
  return [...wanted].filter((folder) => isFolder(folder) && !isPinned(folder)).toSorted()
}
