import type { RunState } from '@conductor/contract'
import { msg } from '@conductor/contract/internal/text'
import { SEVERITIES } from './describe.ts'
import { standingSeverity, stands } from './standing.ts'
import type { Translator } from './translate.ts'
import { SEVERITY_NAMES, STATUSES, aside, commaList, countOfKind, pair } from './words.ts'

export interface Headline {
  readonly text: string
  /** It has passed its contract, but with findings that stand. That is no green light. */
  readonly isPassWithFindings: boolean
}

/** The first words of every report: what was found, where something was, and otherwise the status. */
export function headline({ run, status, findings, lanes }: RunState, t: Translator): Headline {
  const title = t(msg`Run ${run} ${STATUSES[status]}`)
  const standing = Map.groupBy(findings.filter(stands), standingSeverity)
  if (standing.size === 0 || (status !== 'passed' && status !== 'flagged'))
    return { text: title, isPassWithFindings: false }
  const found = t(
    commaList(
      SEVERITIES.flatMap((severity) => {
        const own = standing.get(severity)
        return own ? t(countOfKind(own.length, SEVERITY_NAMES[severity])) : []
      }),
    ),
  )
  if (status === 'flagged') return { text: t(pair(title, found)), isPassWithFindings: false }
  // With no lane, the findings are a playbook's own, and nothing was reviewed.
  const text = lanes.length > 0 ? t(aside(msg`Review complete: ${found}`, msg`run ${run}`)) : t(pair(title, found))
  return { text, isPassWithFindings: true }
}

/** The headline with the run's name, for a page. */
export function titleOf(state: RunState, t: Translator): string {
  const { text } = headline(state, t)
  return text === t(msg`Run ${state.run} ${STATUSES[state.status]}`)
    ? t(pair(text, state.name))
    : `${text} · ${state.name}`
}
