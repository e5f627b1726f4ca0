// Up to format 2, `contract-parallel` read other briefs, and sometimes other tasks, from the same file. A run keeps its
// input and its file, so nothing else can make them differ, and no task that was answered then is paid for again.
import type { Fold } from './fold.ts'

const readOtherwise = ({ first }: Fold): boolean => first.format <= 2 && first.name === 'contract-parallel'

/** The key under which a task was asked for before. */
export const findEarlierAsk = (fold: Fold, step: string): string | undefined =>
  readOtherwise(fold) ? fold.attempts.get(step)?.at(-1)?.started.ask : undefined

/** A task that was answered, and that is not among these. */
export function findLostTask(fold: Fold, lanes: readonly { readonly step: string }[]): string | undefined {
  if (!readOtherwise(fold)) return undefined
  const steps = new Set(lanes.map(({ step }) => step))
  return [...fold.attempts.values()]
    .flat()
    .find(
      ({ started, finished }) => started.role === 'lane' && finished?.status === 'answered' && !steps.has(started.step),
    )?.started.step
}
