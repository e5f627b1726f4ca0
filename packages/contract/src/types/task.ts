import type { Usage } from './failure.ts'
import type { Patch } from './state.ts'

/** Says which piece of a task a delegation is. */
export interface Work {
  readonly task: string
  readonly part: string
  /** Counts from 1. */
  readonly round: number
}

/** `held`: a task that it needs has not landed. */
export type TaskStatus = 'pending' | 'running' | 'landed' | 'waiting' | 'failed' | 'held'

/** A row of a playbook's table of tasks. */
export interface TaskRow {
  readonly name: string
  readonly status: TaskStatus
  readonly needs?: readonly string[]
  /** One line: what it is doing, its proof, or what stopped it. */
  readonly note?: string
  /** Lines for the full report. */
  readonly detail?: readonly string[]
}

export interface TaskState extends Required<TaskRow> {
  /** Of the delegations whose `work` names it. */
  readonly usage: Usage
}

/** One of the patches that a run hands over. */
export interface ChosenPatch {
  readonly patch: Patch
  /** The message of its commit. It may hold agents' text: a line of it never counts as a trailer. */
  readonly message?: string | undefined
  /** Lines such as `Reviewed-by: NAME`, which end the message. */
  readonly trailers?: readonly string[] | undefined
  /** What `apply` shows before it asks. */
  readonly warnings?: readonly string[] | undefined
}
