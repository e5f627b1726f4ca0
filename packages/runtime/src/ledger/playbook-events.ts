// What a playbook's own code records.
import type { Artifact, ChosenPatch } from '@conductor/contract'
import type { TaskRow, Text, Worded } from '@conductor/contract/internal/text'
import type { IdentifiedClaim, Proof } from './anchored.ts'

/** A finding that a playbook made itself. */
export type OwnClaim = Worded<IdentifiedClaim, 'claim' | 'reason'>

interface ResultReturned {
  readonly type: 'result.returned'
  readonly summary: Text | null
  readonly output: unknown
  readonly artifacts: readonly Artifact[]
  /** A string is the id of a delegation's finding. `null`: the playbook left the list alone. */
  readonly findings: readonly (string | OwnClaim)[] | null
  readonly proofs: readonly Proof[]
  readonly patches?: readonly Worded<ChosenPatch, 'warnings'>[]
  /** The playbook had not returned yet. */
  readonly partial?: true
}

export type PlaybookEvent =
  | { readonly type: 'step.started'; readonly name: string }
  | { readonly type: 'step.finished'; readonly name: string; readonly value?: unknown; readonly error?: Text }
  | { readonly type: 'run.opened'; readonly other: number; readonly state: string }
  | { readonly type: 'patch.stored'; readonly id: string }
  | { readonly type: 'task.changed'; readonly task: TaskRow }
  | ResultReturned
