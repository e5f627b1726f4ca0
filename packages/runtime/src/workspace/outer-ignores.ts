import { homedir } from 'node:os'
import { join, resolve } from 'node:path'
import { readIfPresent } from '../core/files.ts'
import { tryGit } from '@conductor/adapter/internal/git'
import type { OuterRules } from '../core/job.ts'
import { isIgnoredFolder } from './list-files.ts'

/** The ignore rules that hold in a workspace but are kept outside it, strongest first. */
export async function readOuterIgnores(workspace: string): Promise<OuterRules[]> {
  const ask = async (...args: string[]): Promise<string[]> =>
    (await tryGit(workspace, args)).stdout.toString().split('\n')
  const [top, prefix = '', exclude = ''] = await ask(
    'rev-parse',
    '--show-toplevel',
    '--show-prefix',
    '--git-path',
    'info/exclude',
  )
  if (!top || (await isIgnoredFolder(workspace))) return []
  const [configured] = await ask('config', '--path', 'core.excludesFile')
  const parts = prefix.split('/').slice(0, -1)
  const files = [
    ...parts
      .map((_, depth) => [join(top, ...parts.slice(0, depth), '.gitignore'), `${parts.slice(depth).join('/')}/`])
      .toReversed(),
    [resolve(workspace, exclude), prefix],
    [configured || join(process.env.XDG_CONFIG_HOME || join(homedir(), '.config'), 'git/ignore'), prefix],
  ]
  return files.flatMap(([file = '', way = '']) => {
    const text = readIfPresent(file)
      ?.toString()
      .replace(/^#.*\n?/gm, '')
    return text?.trim() ? { way, text } : []
  })
}
