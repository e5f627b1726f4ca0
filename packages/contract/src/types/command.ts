/** Why a lane's command ran. */
export interface CommandPurpose {
  /** The name of the check or the negative case. A check that is a function may run several commands, and want some to fail. */
  readonly name: string
  readonly kind: 'check' | 'case'
  /** The attempt whose work it ran on. `null`: it ran for a gate case. */
  readonly attempt: number | null
}

export interface CommandState {
  /** The lane or tree that it ran for. */
  readonly owner: string
  readonly command: string
  readonly purpose?: CommandPurpose
  readonly endedAt: string
  /** With the making of its copy. Absent in a run of format 1. */
  readonly durationMs?: number
  readonly exitCode: number | null
  /** Why it gave no exit code. */
  readonly error: string | null
  readonly worker: string | null
  readonly log: string
}
