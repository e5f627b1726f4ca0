import { lstatSync } from 'node:fs'
import { join } from 'node:path'
import { ifPresent } from '../core/files.ts'
import { inSlices } from '../core/slices.ts'
import { type Git, records, tryGit } from '@conductor/adapter/internal/git'
import { ignoreRules } from './ignore-rules.ts'
import { assertNoRepository, findRepositoryRoot, isLinkedWorktree, pathInRepository } from './repository.ts'
import { readPlainFile, walk } from './walk.ts'

export const OWN = /(^|\/)(\.git|\.conductor)(\/|$)/
const LIST = ['ls-files', '-z', '--stage', '--cached', '--others', '--exclude-standard']

/** The user's files at or below `under`, tracked or not, without what git ignores. Some may no longer exist. */
export async function listFiles(
  root: string,
  under: string,
  signal: AbortSignal,
  git: Git = tryGit,
): Promise<string[]> {
  const result = await git(root, [...LIST, '--', under || '.'], { signal })
  if (result.exitCode !== 0) assertNoRepository(root, result)
  const listed = records(result.stdout)
  if (result.exitCode !== 0 || (listed.length === 0 && (await isIgnoredFolder(root, signal)))) {
    const isIgnored = ignoreRules((path) => readPlainFile(join(root, path)))
    return inSlices(walk(root, { under, isIgnored }), signal)
  }
  const paths = new Set<string>()
  for (const record of listed) {
    const staged = /^(\d{6}) \w+ \d\t/.exec(record)
    const path = record.slice(staged?.[0].length ?? 0).replace(/\/$/, '')
    const isRepository = staged ? staged[1] === '160000' : record.endsWith('/')
    if (!isRepository) paths.add(path)
    else if (ifPresent(() => lstatSync(join(root, path, '.git'))) && !isLinkedWorktree(root, join(root, path)))
      for (const file of await listFiles(join(root, path), '', signal, git)) paths.add(`${path}/${file}`)
  }
  return [...paths].filter((path) => !OWN.test(path))
}

/** A folder that the repository around it ignores as a whole is a plain folder. */
export async function isIgnoredFolder(folder: string, signal?: AbortSignal): Promise<boolean> {
  const path = pathInRepository(folder)
  if (path === '' || (await tryGit(folder, ['ls-files', '--cached'], { signal })).stdout.length > 0) return false
  const options = { signal, env: { GIT_LITERAL_PATHSPECS: '0' } }
  return (
    (await tryGit(findRepositoryRoot(folder) ?? folder, ['check-ignore', '--quiet', '--', `./${path}/`], options))
      .exitCode === 0
  )
}
