// The part of the fold that comes from a playbook's own code.
import type { TaskRow } from '@conductor/contract/internal/text'
import type { EventOf, Stamped } from './events.ts'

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
