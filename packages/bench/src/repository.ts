import { mkdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { type Sample, SCRATCH, timed, workspace } from './measure.ts'

export const TEMP_ROOT = join(SCRATCH, `conductor-${process.getuid?.()}`)

/** Source files of about 2 kB, 25 to a folder. */
export function sourceFiles(count: number, folder = 'src', extension = 'ts'): Record<string, string> {
  const files: Record<string, string> = {}
  for (let index = 0; index < count; index++) {
    const lines = Array.from(
      { length: 10 + (index % 80) },
      (_, line) => `export const value${line} = compute(${index}, ${line * index})\n`,
    )
    files[`${folder}/p${index % 50}/m${index % (count / 25)}/f${index}.${extension}`] = lines.join('')
  }
  return files
}

export interface Repository {
  readonly cwd: string
  /** Leaves the files in the page cache, nothing to write, and no copy still being removed. */
  readonly settle: () => Promise<Sample>
  /** The same, and nothing of an earlier run. */
  readonly forget: () => Promise<Sample>
  /** The yardstick. */
  readonly addWorktree: () => Promise<Sample>
}

export async function repository(agent: string, files: Readonly<Record<string, string>>): Promise<Repository> {
  const cwd = workspace(agent, files)
  mkdirSync(TEMP_ROOT, { recursive: true, mode: 0o700 })
  const git = (...args: string[]): Promise<Sample> =>
    timed('git', ['-c', 'user.name=Bench', '-c', 'user.email=bench@localhost', '-c', 'gc.auto=0', ...args], { cwd })
  for (const args of [['init'], ['add', '--all'], ['commit', '--quiet', '-m', 'First'], ['gc', '--quiet']])
    await git(...args)

  const script =
    'while [ -n "$(find "$0" -maxdepth 1 -name "trash-*")" ]; do sleep 0.1; done; find . -type f -exec cat {} + > /dev/null; sync'
  const settle = (): Promise<Sample> => timed('sh', ['-c', script, TEMP_ROOT], { cwd })
  const forget = (): Promise<Sample> => {
    for (const folder of [join(cwd, '.conductor'), join(TEMP_ROOT, 'kept')])
      rmSync(folder, { recursive: true, force: true })
    return settle()
  }
  const copy = join(SCRATCH, 'worktree')
  async function addWorktree(): Promise<Sample> {
    await settle()
    const added = await git('worktree', 'add', '--quiet', '--detach', copy)
    await git('worktree', 'remove', copy)
    return added
  }
  return { cwd, settle, forget, addWorktree }
}
