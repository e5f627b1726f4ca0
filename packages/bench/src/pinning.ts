import { rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { audit, race, ratio, type Sample, SCRATCH, seconds, SOUND, type Table, timed, workspace } from './measure.ts'

const FILES = 50_000

export async function pinning(): Promise<Table> {
  const files: Record<string, string> = {}
  for (let index = 0; index < FILES; index++) {
    const lines = Array.from(
      { length: 10 + (index % 80) },
      (_, line) => `export const value${line} = compute(${index}, ${line * index})\n`,
    )
    files[`src/p${index % 50}/m${index % 2000}/f${index}.ts`] = lines.join('')
  }
  const cwd = workspace(SOUND, files)
  const git = (...args: string[]): Promise<Sample> =>
    timed('git', ['-c', 'user.name=Bench', '-c', 'user.email=bench@localhost', '-c', 'gc.auto=0', ...args], { cwd })
  for (const args of [['init'], ['add', '--all'], ['commit', '--quiet', '-m', 'First'], ['gc', '--quiet']])
    await git(...args)

  // Each contender starts with the files in the page cache, nothing left to write, and no snapshot still being removed.
  const trash = join(tmpdir(), `conductor-${process.getuid?.()}`, 'trash-*')
  const settle = (): Promise<Sample> =>
    timed('sh', ['-c', `rm -rf .conductor ${trash}; find . -type f -exec cat {} + > /dev/null; sync`], { cwd })
  const copy = join(SCRATCH, 'worktree')
  const cold = async (...args: string[]): Promise<Sample> => {
    await settle()
    return audit(args, { cwd })
  }
  const got = await race(3, {
    async worktree() {
      await settle()
      const added = await git('worktree', 'add', '--quiet', '--detach', copy)
      await git('worktree', 'remove', copy)
      return added
    },
    whole: () => cold('--source', '.'),
    lanes: () => cold('--source', '.', '--lanes', '8'),
  })
  await settle()
  const { file, alone } = await race(11, {
    file: () => (rmSync(join(cwd, '.conductor'), { recursive: true, force: true }), audit([], { cwd })),
    alone: () => audit([], { cwd: workspace() }),
  })
  return [
    ['On 50,000 files', 'Time', 'Ratio', 'Target'],
    ['`git worktree add`', seconds(got.worktree), '1.0', ''],
    ['A whole run on `.`, with an empty store', seconds(got.whole), ratio(got.whole, got.worktree), '1.5'],
    ['The same with 8 reading lanes', seconds(got.lanes), ratio(got.lanes, got.worktree), '1.5'],
    ['A run on one file, against the same in an empty folder', seconds(file), ratio(file, alone), ''],
  ]
}
