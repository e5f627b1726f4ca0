import type { Contract, Outcome, Playbook, PlaybookOutcome } from '@conductor/contract'
import type { z } from 'zod'

/** Any contract or playbook, whatever its types. */
export type Runnable = Contract | Playbook

export type InputOf<T> = T extends Playbook<infer Schema, unknown> ? z.input<Schema> : undefined

export type OutcomeOf<T> =
  T extends Contract<infer S>
    ? Outcome<S>
    : T extends Playbook<infer _Schema, infer Output>
      ? PlaybookOutcome<Output>
      : never
