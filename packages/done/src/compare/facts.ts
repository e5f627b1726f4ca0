import type { Text } from '@conductor/contract/internal/text'
import type { DiffReading } from '../diff/read-diff.ts'
import type { Matching } from './match-runs.ts'
import type { RanTest, Run } from './run.ts'
import type { Sources } from './sources.ts'

/** What was read and run. Judging it runs nothing more. */
export interface Facts extends Matching {
  readonly diff: DiffReading
  readonly sources: Sources
  /** What a person calls the base. */
  readonly baseName: Text
  readonly head: Run
  /** It has no checks where there is no base. */
  readonly base: Run
  /** Tests that failed once, and then passed three times. */
  readonly flaky: readonly RanTest[]
}
