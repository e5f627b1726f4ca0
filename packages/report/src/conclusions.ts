// What every format says first, as plain sentences that are not yet escaped.
import type { LaneState, RunState } from '@conductor/contract'
import { unreadNotes } from './coverage.ts'
import { SEVERITIES } from './describe.ts'
import { moment } from './format.ts'
import type { Messages } from './messages/index.ts'
import { groupOf, GROUPS } from './standing.ts'
import { shift } from './story.ts'
import { commitNotes, dismissalWarnings, sinceNotes } from './since.ts'

/** Nothing was left unchecked. That holds too for `done` when it has its result, and waits only for a person's yes. */
export function isComplete({ status, result, lanes, decisions }: RunState): boolean {
  if (status === 'waiting') return Boolean(result) && lanes.length === 0 && decisions.length === 0
  return status === 'passed' || status === 'flagged'
}

/** Why the run must not be read as a clean review. Empty only for one that passed in full. */
export function warnings(state: RunState, m: Messages, { brief = false } = {}): string[] {
  const { status, pause, delegations } = state
  const said: string[] = []
  // A table of tasks says it better.
  if (state.tasks && !pause && (status === 'failed' || status === 'waiting')) return said
  const soughtNoFindings = delegations.length > 0 && delegations.every(({ noEvidence }) => noEvidence !== null)
  if (status === 'failed') said.push(...(brief && soughtNoFindings ? [] : [m.conclusion.failed(state.failure?.code)]))
  else if (status === 'flagged') {
    const failOn = delegations.find((delegation) => delegation.status === 'flagged')?.failOn
    said.push(failOn ? m.conclusion.flagged(m.severity[failOn]) : m.conclusion.flaggedByPlaybook)
  } else if (status !== 'passed' && !isComplete(state)) said.push(m.conclusion[status])
  if (pause) said.push(m.conclusion.pause(pause.reason, pause.until && moment(pause.until)))
  const waived = delegations.filter((delegation) => delegation.waived !== null).length
  if (waived > 0) said.push(m.conclusion.waived(waived))
  return [...said, ...dismissalWarnings(state, m)]
}

/** With `brief`, it leaves out each count that only says that all went well, or that a stage never ran. */
export function conclusions(state: RunState, m: Messages, { brief = false } = {}): string[] {
  const { findings, lanes, criteria, negativeCases: cases } = state
  const said: string[] = []
  const passed = lanes.filter((lane) => lane.status === 'passed').length

  // Of a lane that was asked for a patch or for files, "no findings" would read as a clean review.
  const unanchored = new Set(state.delegations.flatMap(({ key, noEvidence }) => (noEvidence === null ? [] : key)))
  const mayFind = ({ delegation, patch }: LaneState): boolean => !patch && !unanchored.has(delegation)

  if (findings.length > 0) {
    const parts = GROUPS.flatMap((group) => {
      const own = findings.filter((finding) => groupOf(finding) === group)
      const split = tally(
        own.map(({ severity }) => severity),
        SEVERITIES,
        m.severity,
        m,
      )
      return own.length === 0 ? [] : m.aside(m.tally(own.length, m.verdict[group]), split)
    })
    said.push(m.conclusion.findings(findings.length, m.list(parts)))
  } else if (state.status === 'passed' && passed === lanes.length && lanes.some(mayFind))
    said.push(m.conclusion.noFindings)
  if (!brief || lanes.some((lane) => lane.status === 'passed' && mayFind(lane))) said.push(...unreadNotes(state, m))

  const lowered = findings.filter((finding) => shift(finding) === 'lowered').length
  const raised = findings.filter((finding) => shift(finding) === 'raised').length
  const merged = findings.reduce((sum, finding) => sum + finding.duplicates.length, 0)
  if (lowered + raised + merged > 0) said.push(m.conclusion.reviewed(lowered, raised, merged))

  const others = ['failed', 'blocked', 'cancelled', 'running', 'pending'] as const
  const rest = tally(
    lanes.map(({ status }) => status),
    others,
    m.status,
    m,
  )
  if (brief ? lanes.length > 1 && passed < lanes.length : lanes.length > 0)
    said.push(m.conclusion.lanes(passed, lanes.length, rest))
  if (criteria.some(({ met }) => !brief || !met))
    said.push(m.conclusion.criteria(criteria.filter(({ met }) => met).length, criteria.length))
  if (cases.some(({ rejected }) => !brief || rejected === false))
    said.push(m.conclusion.cases(cases.filter(({ rejected }) => rejected).length, cases.length))
  const showsCommits = !brief || state.commits?.base || state.commits?.dirty
  return [...said, ...sinceNotes(state, m), ...(showsCommits ? commitNotes(state, m) : [])]
}

export function rulesNotes(state: RunState, m: Messages): string[] {
  return Object.entries(state.agents).flatMap(([name, { family }]) =>
    family === 'rules' ? m.conclusion.rules(name) : [],
  )
}

function tally<Key extends string>(
  values: readonly string[],
  keys: readonly Key[],
  words: Readonly<Record<Key, string>>,
  m: Messages,
): string {
  return m.list(
    keys.flatMap((key) => {
      const n = values.filter((value) => value === key).length
      return n === 0 ? [] : m.tally(n, words[key])
    }),
  )
}
