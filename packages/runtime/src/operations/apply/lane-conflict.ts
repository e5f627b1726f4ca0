import { shellLine } from '@conductor/contract/internal'
import { joinGiven, msg } from '@conductor/contract/internal/text'
import type { ConductorError } from '../../core/errors.ts'
import { conflict } from '../../workspace/changes.ts'
import { type Conflict, mergeIntoFiles } from '../../workspace/merge.ts'
import type { Store } from '../../workspace/store.ts'
import type { FileMap } from '../../workspace/tree.ts'
import { type Applicable, listPatches, type Selection } from './select.ts'

export interface Collision extends Selection {
  readonly run: number
  readonly branch: string | null
  /** What the patches were merged into. */
  readonly before: FileMap
  readonly found: Conflict
}

/** Names the lanes that collide, and the command that applies those that do merge. */
export async function explainConflict(store: Store, collision: Collision): Promise<ConductorError> {
  const { run, branch, chosen, present, before, found } = collision
  const there = new Set(listPatches(present))
  const merges = async (lanes: readonly Applicable[]): Promise<boolean> => {
    const patches = listPatches(lanes).filter((patch) => !there.has(patch))
    return (await mergeIntoFiles(store, before, patches)).kind === 'merged'
  }
  const colliding = chosen.filter(({ patch }) => found.patches.includes(patch))
  const outdated: Applicable[] = []
  for (const lane of colliding) if (!(await merges([lane]))) outdated.push(lane)
  const rivals = colliding.filter((lane) => !outdated.includes(lane))

  const others: Applicable[] = []
  for (const lane of chosen)
    if (!listPatches([lane]).some((patch) => found.patches.includes(patch)) && (await merges([...others, lane])))
      others.push(lane)

  const command = (lanes: readonly Applicable[]): string =>
    shellLine([
      'conductor',
      'apply',
      String(run),
      ...lanes.flatMap(toArguments),
      ...(branch === null ? [] : ['--branch', branch]),
    ])
  const advice = [
    outdated.length > 0 &&
      msg`These lanes collide with what has changed there since run ${run} began: ${list(outdated)}`,
    rivals.length > 1 && msg`These lanes collide with each other: ${list(rivals)}`,
    others.length > 0 && msg`To apply the others: ${command(others)}`,
    rivals.length > 0 && msg`To take one of them: ${command(rivals.slice(0, 1))}`,
    outdated.length > 0 && msg`Apply fewer lanes, or put these files back as they were when run ${run} began.`,
  ]
  const what = msg`Nothing was applied: there are conflicts in ${branch ?? msg`your files`}`
  return conflict(what, found.files, joinGiven(advice, '\n'))
}

const list = (lanes: readonly Applicable[]): string => lanes.map(({ lane }) => lane).join(', ')

const toArguments = ({ lane }: Applicable): string[] => (/^finding \S+$/.test(lane) ? `--${lane}`.split(' ') : [lane])
