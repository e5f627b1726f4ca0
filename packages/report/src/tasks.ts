// A playbook's table of tasks in words, shared by the formats. Nothing here is escaped yet.
import type { RunState, TaskState } from '@conductor/contract'
import type { Table } from './facts.ts'
import { count, dollars } from './format.ts'
import type { Messages } from './messages/index.ts'
import { shellLine } from '@conductor/contract/internal'

export interface TaskLine extends Pick<TaskState, 'name' | 'status' | 'note'> {
  readonly cost: string
  /** A command, or nothing. */
  readonly next: string
}

export const listTaskLines = (state: RunState, m: Messages): TaskLine[] =>
  (state.tasks ?? []).map((task) => ({ ...task, cost: describeCost(task, m), next: findNext(task, state) }))

function describeCost({ usage: { usd, inputTokens, outputTokens } }: TaskState, m: Messages): string {
  if (usd) return dollars(usd)
  if (inputTokens === null || outputTokens === null) return m.unknown
  return inputTokens + outputTokens > 0 ? m.spend.tokens(count(inputTokens + outputTokens)) : ''
}

function findNext({ name, status }: TaskState, { run, decisions, lanes }: RunState): string {
  const isOwn = (id: string): boolean => id.startsWith(`${name}/`)
  if (status === 'waiting')
    return `conductor ${decisions.some(({ id, answer }) => isOwn(id) && answer === null) ? 'decide' : 'resume'} ${run}`
  const last = status === 'failed' ? lanes.findLast((lane) => isOwn(lane.name) && lane.attempts > 0) : undefined
  return last ? shellLine(['conductor', last.patch?.files.length ? 'diff' : 'logs', String(run), last.name]) : ''
}

export function taskTable(state: RunState, m: Messages): Table {
  const rows = listTaskLines(state, m).map(({ name, status, cost, note, next }) => [
    name,
    m.tasks.status[status],
    cost,
    note,
    next,
  ])
  return { head: Object.values(m.tasks.head), rows }
}

export const listTaskDetails = ({ tasks = [] }: RunState, m: Messages): string[] =>
  tasks.flatMap(({ name, detail }) => detail.map((line) => m.pair(name, line)))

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
