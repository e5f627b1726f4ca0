import type { CommandResult } from '@conductor/contract'
import { runInFreshCopy, UNTRUSTED } from '../commands/sequence.ts'
import type { CommandSpec, CopySpec } from '../core/job.ts'
import { PROOF_OWNER } from '../ledger/keys.ts'
import type { RunEffect } from '../services/layers.ts'
import type { Edit } from '../workspace/changes.ts'

/** Runs an agent's code with no network and confined reads. `name` tells its copy from all others of the run. */
export const runForProof = (
  name: string,
  copy: CopySpec,
  edits: readonly Edit[],
  commands: readonly CommandSpec[],
): RunEffect<CommandResult[]> => runInFreshCopy({ owner: PROOF_OWNER, name, ...UNTRUSTED }, copy, edits, commands)
