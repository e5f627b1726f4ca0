import { english, messageOf, msg, type Text, WordedError } from '@conductor/contract/internal/text'

/**
 * `usage`: the request cannot be met as given. `not_found`: no such run or decision. `busy`: the run has an owner.
 * `format`: a newer Conductor wrote it. `unavailable`: an agent, the sandbox or a server cannot be used.
 * `damaged`: stored data fails its hash. `conflict`: the user's files are in the way. `io`: the machine refused.
 * `interrupted`: a signal ended a second opinion or the checks of an apply.
 */
export type ErrorCode =
  | 'usage'
  | 'not_found'
  | 'busy'
  | 'format'
  | 'unavailable'
  | 'damaged'
  | 'conflict'
  | 'io'
  | 'interrupted'

/** Conductor itself could not go on. Work that fails its contract is an outcome, never this error. */
export class ConductorError extends WordedError {
  override readonly name = 'ConductorError'
  readonly code: ErrorCode

  /** The message without its `advice`, for a caller that knows a better next step. */
  readonly problem: string

  constructor(code: ErrorCode, message: Text, options?: ErrorOptions & { readonly advice?: Text }) {
    super(options?.advice ? msg`${message} ${options.advice}` : message, options)
    this.code = code
    this.problem = english(message)
  }

  /** A bundle has its own copy of this class, and must still know the errors of an executor that is loaded beside it. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    return value instanceof Error && value.name === 'ConductorError'
  }
}

const MACHINE_FAULTS: Readonly<Record<string, Text>> = {
  ENOSPC: msg`The disk is full. Free some space`,
  EDQUOT: msg`The disk quota is used up. Free some space`,
  EFBIG: msg`A file has reached the size limit. Raise \`ulimit -f\``,
  EMFILE: msg`Too many files are open. Raise \`ulimit -n\` or lower the concurrency`,
  ENFILE: msg`Too many files are open on this machine. Close other programs or lower the concurrency`,
  EAGAIN: msg`No more processes can be started. Raise \`ulimit -u\` or lower the concurrency`,
  ENOMEM: msg`Memory has run out. Lower the concurrency`,
  EROFS: msg`The file system is read-only, and Conductor keeps its ledger in the workspace. Make it writable`,
  EACCES: msg`Permission was denied. Give this user access`,
  EPERM: msg`Permission was denied. Give this user access`,
  EIO: msg`The disk reported an error. Check it`,
}

export const errnoOf = (error: unknown): string | undefined => (error as NodeJS.ErrnoException | undefined)?.code

/** `undefined`: the disk had no room for what `write` wrote. */
export function unlessDiskFull<T>(write: () => T): T | undefined {
  try {
    return write()
  } catch (error) {
    if (errnoOf(error) === 'ENOSPC' || errnoOf(error) === 'EDQUOT') return undefined
    throw error
  }
}

export { isExhaustion } from '@conductor/adapter/internal/process'

/** Gives a fault of the machine its cause and next step, also one that has been explained without the run. */
export function explain(error: unknown, run?: number): Error {
  const cause = error instanceof ConductorError && error.code === 'io' ? error.cause : error
  const advice = MACHINE_FAULTS[errnoOf(cause) ?? '']
  if (!advice || (cause !== error && run === undefined))
    return error instanceof Error ? error : new Error(String(error))
  const next = run === undefined ? msg`try again` : msg`go on with: conductor resume ${run}`
  return new ConductorError('io', msg`${advice}, then ${next}\n(${messageOf(cause)})`, { cause })
}
