import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { audit, race, ratio, type Sample, seconds, SOUND, type Table, workspace } from './measure.ts'
import { repository, sourceFiles } from './repository.ts'

export async function pinning(): Promise<Table> {
  const { cwd, forget, addWorktree } = await repository(SOUND, sourceFiles(50_000))
  const cold = async (...args: string[]): Promise<Sample> => {
    await forget()
    return audit(args, { cwd })
  }
  const got = await race(3, {
    worktree: addWorktree,
    whole: () => cold('--source', '.'),
    lanes: () => cold('--source', '.', '--lanes', '8'),
  })
  await forget()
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
