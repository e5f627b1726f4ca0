import { join } from 'node:path'
import { msg } from '@conductor/contract/internal/text'
import { ConductorError } from '../core/errors.ts'
import { readIfPresent, sha256 } from '../core/files.ts'
import type { AgentResult } from '../core/job.ts'
import { attemptPath } from '../core/paths.ts'
import type { Secrets } from '../core/secrets.ts'
import type { AttemptRecord } from '../ledger/fold.ts'

/** The result of a finished attempt. A long answer is read from its file in the run's `folder`. */
export function readResult(folder: string, { started, finished }: AttemptRecord): AgentResult {
  const result = finished?.result
  if (result && (result.answer !== null || !result.files.result)) return result
  const file = join(folder, attemptPath(started.step, started.attempt), 'result')
  const bytes = readIfPresent(file)
  if (result && bytes && sha256(bytes) === result.files.result) return { ...result, answer: bytes.toString() }
  throw new ConductorError(
    'damaged',
    msg`${file} is missing or does not match its hash. Restore it, or start a new run.`,
  )
}

/** The result as the gates judge it: with the answer as the agent wrote it. */
export function readUnredactedResult(folder: string, record: AttemptRecord, secrets: Secrets): AgentResult {
  const result = readResult(folder, record)
  const { answer, masks } = result
  return answer === null ? result : { ...result, answer: secrets.unmask(answer, masks, { json: true }) }
}
