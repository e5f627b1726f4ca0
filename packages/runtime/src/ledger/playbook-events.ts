// What a playbook's own code records, and what comes of it.
import type { Artifact, ChosenPatch, TaskRow } from '@conductor/contract'
import type { EventOf, IdentifiedClaim, Proof, Stamped } from './events.ts'

interface ResultReturned {
  readonly type: 'result.returned'
  readonly summary: string | null
  readonly output: unknown
  readonly artifacts: readonly Artifact[]
  /** A string is the id of a delegation's finding. `null`: the playbook left the list alone. */
  readonly findings: readonly (string | IdentifiedClaim)[] | null
  readonly proofs: readonly Proof[]
  readonly patches?: readonly ChosenPatch[]
  /** The playbook had not returned yet. */
  readonly partial?: true
}

export type PlaybookEvent =
  | { readonly type: 'step.started'; readonly name: string }
  | { readonly type: 'step.finished'; readonly name: string; readonly value?: unknown; readonly error?: string }
  | { readonly type: 'run.opened'; readonly other: number; readonly state: string }
  | { readonly type: 'patch.stored'; readonly id: string }
  | { readonly type: 'task.changed'; readonly task: TaskRow }
  | ResultReturned

interface StepRecord {
  readonly starts: number
  readonly finished?: EventOf<'step.finished'>
}

export interface PlaybookRecord {
  result: EventOf<'result.returned'> | undefined
  readonly steps: Map<string, StepRecord>
  readonly openedRuns: Map<number, string>
  readonly tasks: Map<string, TaskRow>
}

export function applyToPlaybook(record: PlaybookRecord, event: Stamped): void {
  const { steps } = record
  if (event.type === 'step.started') steps.set(event.name, { starts: (steps.get(event.name)?.starts ?? 0) + 1 })
  else if (event.type === 'step.finished')
    steps.set(event.name, { starts: steps.get(event.name)?.starts ?? 1, finished: event })
  else if (event.type === 'run.opened') record.openedRuns.set(event.other, event.state)
  else if (event.type === 'task.changed') record.tasks.set(event.task.name, event.task)
  else if (event.type === 'result.returned') record.result = event
}
