import type { Failure } from './failure.ts'
import type { AttemptState, DecisionState, LaneStatus, RunStatus } from './state.ts'
import type { TaskRow } from './task.ts'

/** What a running run reports as it goes. More types may be added. */
export type RunEvent = { readonly run: number; readonly at: string } & (
  | { readonly type: 'started'; readonly name: string; readonly resumed: boolean }
  | { readonly type: 'notice'; readonly message: string }
  | { readonly type: 'case'; readonly name: string; readonly rejected: boolean }
  | {
      readonly type: 'attempt'
      readonly step: string
      readonly attempt: number
      readonly agent: string
      readonly reason: AttemptState['reason']
    }
  | { readonly type: 'progress'; readonly step: string; readonly action: string }
  | { readonly type: 'lane'; readonly lane: string; readonly status: LaneStatus; readonly failure: Failure | null }
  | { readonly type: 'review'; readonly delegation: string; readonly failure: Failure | null }
  | { readonly type: 'task'; readonly task: TaskRow }
  | { readonly type: 'decision'; readonly decision: DecisionState }
  | { readonly type: 'stopped'; readonly status: RunStatus }
)
