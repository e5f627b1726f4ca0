import { lstatSync } from 'node:fs'
import { join } from 'node:path'
import { ifPresent } from '../core/files.ts'
import { inSlices } from '../core/slices.ts'
import { records, tryGit } from './git.ts'
import { walk } from './walk.ts'

const OWN = /(^|\/)(\.git|\.conductor)(\/|$)/
const LIST = ['ls-files', '-z', '--stage', '--cached', '--others', '--exclude-standard']

/** The user's files at or below `under`, tracked or not, without what git ignores. Some may no longer exist. */
export async function listFiles(root: string, under: string, signal: AbortSignal): Promise<string[]> {
  const { exitCode, stdout } = await tryGit(root, [...LIST, '--', under || '.'], { signal })
  const listed = exitCode === 0 ? records(stdout) : []
  // A plain folder, or one that the repository around it ignores as a whole.
  if (
    listed.length === 0 &&
    (exitCode !== 0 || (await tryGit(root, [...LIST, '--', '.'], { signal })).stdout.length === 0)
  )
    return inSlices(walk(root, { under, gitignore: true }), signal)
  const paths = new Set<string>()
  for (const record of listed) {
    const staged = /^(\d{6}) \w+ \d\t/.exec(record)
    const path = record.slice(staged?.[0].length ?? 0).replace(/\/$/, '')
    const isRepository = staged ? staged[1] === '160000' : record.endsWith('/')
    if (!isRepository) paths.add(path)
    else if (ifPresent(() => lstatSync(join(root, path, '.git'))))
      for (const file of await listFiles(join(root, path), '', signal)) paths.add(`${path}/${file}`)
  }
  return [...paths].filter((path) => !OWN.test(path))
}
