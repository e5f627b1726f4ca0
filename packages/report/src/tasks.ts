// A playbook's table of tasks in words, shared by the formats. Nothing here is escaped yet.
import type { RunState, TaskState } from '@conductor/contract'
import { msg } from '@conductor/contract/internal/text'
import type { Table } from './facts.ts'
import { count, dollars } from './format.ts'
import { shellLine } from '@conductor/contract/internal'
import type { Translator } from './translate.ts'
import { TASK_STATUSES, pair } from './words.ts'

export interface TaskLine extends Pick<TaskState, 'name' | 'status' | 'note'> {
  readonly cost: string
  /** A command, or nothing. */
  readonly next: string
}

export const listTaskLines = (state: RunState, t: Translator): TaskLine[] =>
  (state.tasks ?? []).map((task) => ({ ...task, cost: describeCost(task, t), next: findNext(task, state) }))

function describeCost({ usage: { usd, inputTokens, outputTokens } }: TaskState, t: Translator): string {
  if (usd) return dollars(usd)
  if (inputTokens === null || outputTokens === null) return t(msg`unknown`)
  return inputTokens + outputTokens > 0 ? t(msg`${count(inputTokens + outputTokens)} tokens`) : ''
}

function findNext({ name, status }: TaskState, { run, decisions, lanes }: RunState): string {
  const isOwn = (id: string): boolean => id.startsWith(`${name}/`)
  if (status === 'waiting')
    return `conductor ${decisions.some(({ id, answer }) => isOwn(id) && answer === null) ? 'decide' : 'resume'} ${run}`
  const last = status === 'failed' ? lanes.findLast((lane) => isOwn(lane.name) && lane.attempts > 0) : undefined
  return last ? shellLine(['conductor', last.patch?.files.length ? 'diff' : 'logs', String(run), last.name]) : ''
}

export function taskTable(state: RunState, t: Translator): Table {
  const rows = listTaskLines(state, t).map(({ name, status, cost, note, next }) => [
    name,
    t(TASK_STATUSES[status]),
    cost,
    note,
    next,
  ])
  return { head: [msg`Task`, msg`Status`, msg`Cost`, msg`Proof or cause`, msg`Next`].map(t), rows }
}

export const listTaskDetails = ({ tasks = [] }: RunState, t: Translator): string[] =>
  tasks.flatMap(({ name, detail }) => detail.map((line) => t(pair(name, line))))

/** The run without the lanes and rounds that its table of tasks stands for. */
export function withoutTaskWork(state: RunState): RunState {
  if (!state.tasks) return state
  const keys = new Set(
    state.delegations.flatMap(({ key, work, failure, waived }) => (work && (!failure || waived !== null) ? key : [])),
  )
  const isOther = ({ delegation }: { readonly delegation: string }): boolean => !keys.has(delegation)
  return {
    ...state,
    coverage: keys.size === state.delegations.length ? null : state.coverage,
    delegations: state.delegations.filter(({ key }) => !keys.has(key)),
    lanes: state.lanes.filter(isOther),
    criteria: state.criteria.filter(isOther),
    reviews: state.reviews.filter(isOther),
    negativeCases: state.negativeCases.filter(isOther),
  }
}
