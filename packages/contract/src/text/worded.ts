// Public types as our own packages hold them, with messages in the fields where Conductor speaks.
import type * as adapter from '../types/adapter.ts'
import type * as answer from '../types/answer.ts'
import type * as command from '../types/command.ts'
import type * as failure from '../types/failure.ts'
import type * as patch from '../types/patch.ts'
import type * as proof from '../types/proof.ts'
import type * as spec from '../types/spec.ts'
import type * as state from '../types/state.ts'
import type * as task from '../types/task.ts'
import type { Text } from './message.ts'

type Widen<T> = T extends string ? Text : T extends readonly string[] ? readonly Text[] : T

/** `T` with `Text` in the named fields, and with the fields of `Inner` in place of its own. */
export type Worded<T, Fields extends keyof T, Inner = unknown> = {
  readonly [Key in keyof T]: Key extends Fields ? Widen<T[Key]> : Key extends keyof Inner ? Inner[Key] : T[Key]
}

export type Failure = Worded<failure.Failure, 'message'>
export type AdapterFailure = Worded<adapter.AdapterFailure, 'message'>
export type Capabilities = Worded<adapter.Capabilities, 'credential' | 'problem'>
export type Reply = WordedReply<adapter.Reply>
type WordedReply<T> = T extends adapter.Reply ? Worded<T, 'warnings', { failure: AdapterFailure }> : never

export type Claim<Anchor = answer.Anchor> = Worded<answer.Claim<Anchor & answer.Anchor>, 'claim' | 'reason'>
export type FindingProof = Worded<proof.FindingProof, 'reason'>
export type Appeal = Worded<state.Appeal, 'reason'>
type Judged = { appeal: Appeal | null; proof: FindingProof | null; duplicates: readonly JudgedClaim[] }
export type JudgedClaim = Worded<state.JudgedClaim, never, Omit<Judged, 'duplicates'>>
export type Finding = Worded<state.Finding, never, Judged>

export type ChosenPatch = Worded<patch.ChosenPatch, 'warnings'>
export type TaskRow = Worded<task.TaskRow, 'note' | 'detail'>
export type TaskState = Worded<task.TaskState, 'note' | 'detail'>
export type CommandPurpose = Worded<command.CommandPurpose, 'name'>
export type CommandState = Worded<command.CommandState, 'error', { purpose: CommandPurpose }>

type Failing = { failure: Failure | null }
export type DelegationState = Worded<
  state.DelegationState,
  'goal' | 'caveats' | 'noEvidence' | 'unexercisedChecks',
  Failing
>
export type LaneState = Worded<
  state.LaneState,
  never,
  Failing & {
    checks: readonly Worded<state.LaneState['checks'][number], 'name' | 'message'>[]
    dropped: readonly Worded<state.LaneState['dropped'][number], 'reason'>[]
  }
>
export type CriterionState = Worded<state.CriterionState, 'text' | 'reason'>
export type ReviewState = Worded<state.ReviewState, never, Failing>
export type NegativeCaseState = Worded<state.NegativeCaseState, 'name' | 'detail'>
export type AttemptState = Worded<state.AttemptState, 'warnings', Failing>
export type DecisionState = Worded<
  state.DecisionState,
  'question' | 'detail' | 'rechecks',
  { options: readonly { readonly id: string; readonly label: Text }[] }
>
export type DecisionCard<Option extends string = string> = Worded<
  spec.DecisionCard<Option>,
  'question',
  { options: Readonly<Record<Option, Text>>; evidence: readonly (answer.Anchor | Text)[] }
>
