import { execFileSync } from 'node:child_process'
import { appendFileSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { conductor, PLAYBOOKS, race, type Sample, seconds, SOUND, type Table } from './measure.ts'
import { repository, sourceFiles, TEMP_ROOT } from './repository.ts'

const VARIANTS = 200

export async function variants(): Promise<Table> {
  const { cwd, settle, forget, addWorktree } = await repository(SOUND, sourceFiles(20_000))
  const tryVariants = (n: number): Promise<Sample> =>
    conductor(['run', join(PLAYBOOKS, 'variants.ts'), '--n', String(n), '--sandbox', 'required'], { cwd })
  const got = await race(3, { worktree: addWorktree, all: async () => (await forget(), tryVariants(VARIANTS)) })
  await settle()
  const left = readdirSync(TEMP_ROOT).filter((name) => name !== 'kept').length

  const measureStore = (): number => parseInt(execFileSync('du', ['-sb', join(cwd, '.conductor/store')]).toString())
  const before = measureStore()
  appendFileSync(join(cwd, 'src/p7/m7/f7.ts'), '// One more line.\n')
  await tryVariants(1)
  return [
    ['On 20,000 files', 'Measured', 'Ratio', 'Target'],
    ['`git worktree add`', seconds(got.worktree), '1.0', ''],
    [
      `Each of ${VARIANTS} variants, start-up included`,
      `${Math.round(got.all.ms / VARIANTS)} ms`,
      (got.all.ms / VARIANTS / got.worktree.ms).toFixed(3),
      '0.1',
    ],
    ['Copies left behind', String(left), '', '0'],
    [
      'Added to the store by an edit of one line and one variant',
      `${Math.round((measureStore() - before) / 1000)} kB`,
      '',
      '100 kB each',
    ],
  ]
}
