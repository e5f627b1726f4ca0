import type { RunStatus } from '@conductor/contract'
import { messageOf, type Text, WordedError } from '@conductor/contract/internal/text'

/** A mistake on the command line. */
export class UsageError extends WordedError {
  override readonly name = 'UsageError'
}

const BY_STATUS: Readonly<Record<RunStatus, number>> = {
  passed: 0,
  failed: 1,
  running: 3,
  waiting: 3,
  paused: 3,
  flagged: 4,
  cancelled: 130,
  interrupted: 130,
}

export const exitCodeOf = (status: RunStatus): number => BY_STATUS[status]

export interface Explained {
  readonly exitCode: number
  readonly code: string
  readonly message: Text
  readonly problems?: unknown
}

/** Errors are told apart by name, since a playbook may bring its own copy of our packages. */
export function explainError(thrown: unknown): Explained {
  const error = thrown instanceof Error ? thrown : new Error(String(thrown))
  const message = messageOf(error)
  const { name, code = 'internal', problems } = error as Error & { code?: string; problems?: unknown }
  if (name === 'UsageError') return { exitCode: 2, code: 'usage', message }
  if (name === 'ContractError') return { exitCode: 2, code: 'invalid', message, problems }
  if (name !== 'ConductorError')
    return { exitCode: 1, code, message: 'syscall' in error ? message : (error.stack ?? message) }
  return {
    exitCode: code === 'interrupted' ? 130 : ['damaged', 'conflict', 'io'].includes(code) ? 1 : 2,
    code,
    message,
  }
}
