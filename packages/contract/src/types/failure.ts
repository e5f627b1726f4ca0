/** Stable failure codes. The list may grow, so keep a default branch. */
export const failureCodes = [
  'spawn_failed',
  'nonzero_exit',
  'signalled',
  'timeout',
  'stalled',
  'incomplete',
  'auth',
  'quota',
  'rate_limited',
  'provider_error',
  'missing_result',
  'malformed_result',
  'ambiguous_result',
  'invalid_result',
  'missing_artifact',
  'evidence_rejected',
  'unread',
  'not_reproduced',
  'check_failed',
  'check_errored',
  'refused',
  'empty_patch',
  'scope_violation',
  'output_limit',
  'budget_exceeded',
  'negative_case_accepted',
  'criterion_unmet',
  'review_failed',
  'playbook_errored',
] as const

export type FailureCode = (typeof failureCodes)[number]

export interface Failure {
  readonly code: FailureCode
  readonly message: string
  /** The command line of the process that failed. */
  readonly command?: string
  /** The end of that process's stderr. */
  readonly stderr?: string
  /** The folder with the full logs, relative to the workspace. */
  readonly log?: string
}

/** `null` means unknown, never zero. Input counts cached tokens too; output counts reasoning too. */
export interface Usage {
  readonly inputTokens: number | null
  readonly outputTokens: number | null
  readonly usd: number | null
}
