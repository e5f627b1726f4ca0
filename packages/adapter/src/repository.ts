// Questions about the workspace's repository, for settings files that may come from someone else.
import { existsSync, realpathSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { askGit } from './git.ts'

/** `folder` and its parents up to the root of its repository, nearest first. Outside a repository: `folder` alone. */
export function projectFolders(folder: string): string[] {
  const folders = [folder]
  for (let current = folder; !existsSync(join(current, '.git')); current = dirname(current)) {
    if (current === dirname(current)) return [folder]
    folders.push(dirname(current))
  }
  return folders
}

/** The file, or what it links to, is tracked by git. Also true in a repository where git cannot say. */
export function isCommitted(file: string): boolean {
  return [file, realpathSync(file)].some((path) => {
    const folder = realpathSync(dirname(path))
    if (!projectFolders(folder).some((each) => existsSync(join(each, '.git')))) return false
    return askGit(folder, ['ls-files', '--', path]) !== ''
  })
}
