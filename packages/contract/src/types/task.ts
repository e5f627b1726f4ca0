import type { Usage } from './failure.ts'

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
