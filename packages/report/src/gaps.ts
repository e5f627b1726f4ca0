import type { DelegationState, RunState } from '@conductor/contract'
import { coverageNotes } from './coverage.ts'
import type { Messages } from './messages/index.ts'
import { membersOf } from './standing.ts'
import { proofGaps } from './proof.ts'
import { unreportedDismissals } from './since.ts'

const NAMED_LANES = 10

/** What the run did not check or does not claim, as plain sentences that are not yet escaped. */
export function gaps(state: RunState, m: Messages): string[] {
  return [...coverageNotes(state, m), ...gapsBesidesCoverage(state, m)]
}

export function gapsBesidesCoverage(state: RunState, m: Messages): string[] {
  const reviewed = new Set(state.reviews.flatMap(({ delegation, failure }) => (failure ? [] : delegation)))
  const unjudged = state.findings.filter(({ opinions, fixedBy }) => opinions.length === 0 && !fixedBy).length
  const said = [
    ...ofLanes(state, m),
    ...(unjudged > 0 ? [m.gap.unjudged(unjudged)] : []),
    ...proofGaps(state, m),
    ...state.notices,
    ...state.delegations.flatMap((delegation) =>
      ofDelegation(delegation, reviewed.has(delegation.key), m).map((text) =>
        state.delegations.length > 1 || delegation.waived !== null ? m.pair(delegation.key, text) : text,
      ),
    ),
    ...unreportedDismissals(state, m),
    ...state.criteria.flatMap(({ met, text }) => (met === null ? m.gap.criterion(text) : [])),
    ...state.negativeCases.flatMap(({ name, rejected }) => (rejected === null ? m.gap.caseNotRun(name) : [])),
    ...state.steps.flatMap(({ name, status }) => (status === 'done' ? [] : m.gap.step(name))),
    ...state.lanes.flatMap((lane) => lane.dropped.map(({ claim, reason }) => m.gap.dropped(lane.name, claim, reason))),
    ...state.attempts.flatMap(({ step, attempt, warnings }) =>
      warnings.map((text) => m.gap.warning(step, attempt, text)),
    ),
  ]
  return [...new Set(said)]
}

/** Those that could change what the reader does next. A stage that never ran has none. */
export function weightyGaps(state: RunState, m: Messages, namedFiles: number): string[] {
  const delivered = new Set(state.lanes.flatMap(({ status, delegation }) => (status === 'passed' ? delegation : [])))
  const hasResult = delivered.size + state.findings.length > 0
  const needsQuotes = state.delegations.some(({ key, noEvidence }) => delivered.has(key) && noEvidence === null)
  const routine = state.delegations.flatMap((delegation) => {
    const { key, reviewer, sameFamily, noEvidence, unexercisedChecks, caveats } = delegation
    return [
      m.gap.noReview,
      ...(noEvidence === null ? [] : [m.gap.noEvidence(noEvidence)]),
      ...(reviewer !== null && sameFamily === null ? [m.gap.unknownFamily(reviewer)] : []),
      ...(reviewer !== null && state.findings.length + state.criteria.length === 0 ? [m.gap.sameFamily(reviewer)] : []),
      ...unexercisedChecks.map(m.gap.unexercised),
      ...(delivered.has(key) ? [] : [m.gap.reviewMissing, ...caveats]),
    ].flatMap((text) => [text, m.pair(key, text)])
  })
  const unrun = [
    ...state.negativeCases.map(({ name }) => m.gap.caseNotRun(name)),
    ...(hasResult ? [] : ofLanes(state, m)),
  ]
  const left = new Set([...routine, ...unrun])
  return [
    ...(needsQuotes && state.coverage?.unquoted.length ? coverageNotes(state, m, namedFiles).slice(0, 1) : []),
    ...gapsBesidesCoverage(state, m).filter((text) => !left.has(text)),
  ]
}

function ofLanes({ lanes, findings }: RunState, m: Messages): string[] {
  const heard = new Set(findings.flatMap(membersOf).map(({ lane }) => lane))
  const missing = lanes.flatMap(({ name, status }) => (status === 'passed' ? [] : name))
  const groups = Map.groupBy(missing, (name) => (heard.has(name) ? 'findingsOnly' : 'lanes'))
  return [...groups].map(([kind, names]) =>
    m.gap[kind](names.length, m.list([...names.slice(0, NAMED_LANES), ...(names.length > NAMED_LANES ? ['…'] : [])])),
  )
}

function ofDelegation(delegation: DelegationState, reviewed: boolean, m: Messages): string[] {
  const { reviewer, sameFamily, status, waived, noEvidence } = delegation
  const said: string[] = []
  if (waived !== null) said.push(m.gap.waived(waived))
  if (reviewer === null) said.push(m.gap.noReview)
  else if (!reviewed && (status === 'failed' || status === 'running')) said.push(m.gap.reviewMissing)
  else if (sameFamily !== false) said.push(sameFamily ? m.gap.sameFamily(reviewer) : m.gap.unknownFamily(reviewer))
  if (noEvidence !== null) said.push(m.gap.noEvidence(noEvidence))
  return [...said, ...delegation.unexercisedChecks.map(m.gap.unexercised), ...delegation.caveats]
}
