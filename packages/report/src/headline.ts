import type { RunState } from '@conductor/contract'
import { SEVERITIES } from './describe.ts'
import type { Messages } from './messages/index.ts'
import { standingSeverity, stands } from './standing.ts'

export interface Headline {
  readonly text: string
  /** It has passed its contract, but with findings that stand. That is no green light. */
  readonly isPassWithFindings: boolean
}

/** The first words of every report: what was found, where something was, and otherwise the status. */
export function headline({ run, status, findings, lanes }: RunState, m: Messages): Headline {
  const title = m.title(run, m.status[status])
  const standing = Map.groupBy(findings.filter(stands), standingSeverity)
  if (standing.size === 0 || (status !== 'passed' && status !== 'flagged'))
    return { text: title, isPassWithFindings: false }
  const found = m.list(
    SEVERITIES.flatMap((severity) => {
      const own = standing.get(severity)
      return own ? m.tally(own.length, m.severity[severity]) : []
    }),
  )
  if (status === 'flagged') return { text: m.pair(title, found), isPassWithFindings: false }
  // With no lane, the findings are a playbook's own, and nothing was reviewed.
  const text = lanes.length > 0 ? m.aside(m.outcome.reviewComplete(found), m.outcome.run(run)) : m.pair(title, found)
  return { text, isPassWithFindings: true }
}

/** The headline with the run's name, for a page. */
export function titleOf(state: RunState, m: Messages): string {
  const { text } = headline(state, m)
  return text === m.title(state.run, m.status[state.status]) ? m.pair(text, state.name) : `${text} · ${state.name}`
}
