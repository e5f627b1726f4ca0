import { join } from 'node:path'
import { readIfPresent } from '../core/files.ts'
import { type ChainEnd, readChain } from './chain.ts'
import type { Stamped } from './events.ts'
import { Fold } from './fold.ts'
import { damagedSpec, readSpec, type RunSpec } from './spec.ts'

export const LEDGER = 'spans.jsonl'

export interface Loaded extends ChainEnd {
  readonly folder: string
  readonly spec: RunSpec
  readonly fold: Fold
  readonly bytes: Buffer
}

/** Reads and folds the run in `folder`, checking its chain. It changes nothing. */
export function loadRun(folder: string, visit?: (event: Stamped) => void): Loaded {
  const { spec, hash } = readSpec(folder)
  const file = join(folder, LEDGER)
  const bytes = readIfPresent(file) ?? Buffer.alloc(0)
  let fold: Fold | undefined
  const end = readChain(bytes, file, (event) => {
    if (fold) fold.apply(event)
    else fold = new Fold(event)
    visit?.(event)
  })
  if (fold?.first.spec !== hash) throw damagedSpec(folder)
  return { ...end, folder, spec, fold, bytes }
}
