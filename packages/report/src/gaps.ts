import type { DelegationState, RunState } from '@conductor/contract'
import { msg } from '@conductor/contract/internal/text'
import { coverageNotes } from './coverage.ts'
import { membersOf } from './standing.ts'
import { proofGaps } from './proof.ts'
import { unreportedDismissals } from './since.ts'
import type { Translator } from './translate.ts'
import { LANE_GAPS, commaList, many, pair } from './words.ts'

const NAMED_LANES = 10

/** What the run did not check or does not claim, as plain sentences that are not yet escaped. */
export function gaps(state: RunState, t: Translator): string[] {
  return [...coverageNotes(state, t), ...gapsBesidesCoverage(state, t)]
}

export function gapsBesidesCoverage(state: RunState, t: Translator): string[] {
  const reviewed = new Set(state.reviews.flatMap(({ delegation, failure }) => (failure ? [] : delegation)))
  const unjudged = state.findings.filter(({ opinions, fixedBy }) => opinions.length === 0 && !fixedBy).length
  const said = [
    ...ofLanes(state, t),
    ...(unjudged > 0 ? [t(msg`No reviewer judged ${many(unjudged, 'finding')}.`)] : []),
    ...proofGaps(state, t),
    ...state.notices,
    ...state.delegations.flatMap((delegation) =>
      ofDelegation(delegation, reviewed.has(delegation.key), t).map((text) =>
        state.delegations.length > 1 || delegation.waived !== null ? t(pair(delegation.key, text)) : text,
      ),
    ),
    ...unreportedDismissals(state, t),
    ...state.criteria.flatMap(({ met, text }) =>
      met === null ? t(msg`The reviewer could not tell whether this is met: ${text}`) : [],
    ),
    ...state.negativeCases.flatMap(({ name, rejected }) =>
      rejected === null ? t(msg`The negative case "${name}" was not run.`) : [],
    ),
    ...state.steps.flatMap(({ name, status }) => (status === 'done' ? [] : t(msg`The step "${name}" did not finish.`))),
    ...state.lanes.flatMap((lane) =>
      lane.dropped.map(({ claim, reason }) => t(msg`Dropped from ${lane.name}: "${claim}" (${reason})`)),
    ),
    ...state.attempts.flatMap(({ step, attempt, warnings }) =>
      warnings.map((text) => t(msg`${step}, attempt ${attempt}: ${text}`)),
    ),
  ]
  return [...new Set(said)]
}

/** Those that could change what the reader does next. A stage that never ran has none. */
export function weightyGaps(state: RunState, t: Translator, namedFiles: number): string[] {
  const delivered = new Set(state.lanes.flatMap(({ status, delegation }) => (status === 'passed' ? delegation : [])))
  const hasResult = delivered.size + state.findings.length > 0
  const needsQuotes = state.delegations.some(({ key, noEvidence }) => delivered.has(key) && noEvidence === null)
  const routine = state.delegations.flatMap((delegation) => {
    const { key, reviewer, sameFamily, noEvidence, unexercisedChecks, caveats } = delegation
    return [
      t(msg`There was no review: nobody judged whether the claims are true.`),
      ...(noEvidence === null ? [] : [t(msg`No evidence was required: ${noEvidence}`)]),
      ...(reviewer !== null && sameFamily === null
        ? [t(msg`It is unknown whether the reviewer (${reviewer}) is of another model family.`)]
        : []),
      ...(reviewer !== null && state.findings.length + state.criteria.length === 0
        ? [t(msg`The reviewer (${reviewer}) and a lane are of one model family, so they may share blind spots.`)]
        : []),
      ...unexercisedChecks.map((name) => t(msg`No negative case shows that the check "${name}" can fail.`)),
      ...(delivered.has(key) ? [] : [t(msg`The review did not complete.`), ...caveats]),
    ].flatMap((text) => [text, t(pair(key, text))])
  })
  const unrun = [
    ...state.negativeCases.map(({ name }) => t(msg`The negative case "${name}" was not run.`)),
    ...(hasResult ? [] : ofLanes(state, t)),
  ]
  const left = new Set([...routine, ...unrun])
  return [
    ...(needsQuotes && state.coverage?.unquoted.length ? coverageNotes(state, t, namedFiles).slice(0, 1) : []),
    ...gapsBesidesCoverage(state, t).filter((text) => !left.has(text)),
  ]
}

function ofLanes({ lanes, findings }: RunState, t: Translator): string[] {
  const heard = new Set(findings.flatMap(membersOf).map(({ lane }) => lane))
  const missing = lanes.flatMap(({ name, status }) => (status === 'passed' ? [] : name))
  const groups = Map.groupBy(missing, (name) => (heard.has(name) ? 'findingsOnly' : 'lanes'))
  return [...groups].map(([kind, names]) =>
    t(
      LANE_GAPS[kind](
        names.length,
        commaList([...names.slice(0, NAMED_LANES), ...(names.length > NAMED_LANES ? ['…'] : [])]),
      ),
    ),
  )
}

function ofDelegation(delegation: DelegationState, reviewed: boolean, t: Translator): string[] {
  const { reviewer, sameFamily, status, waived, noEvidence } = delegation
  const said: string[] = []
  if (waived !== null) said.push(t(msg`Its failure was waived: ${waived}`))
  if (reviewer === null) said.push(t(msg`There was no review: nobody judged whether the claims are true.`))
  else if (!reviewed && (status === 'failed' || status === 'running')) said.push(t(msg`The review did not complete.`))
  else if (sameFamily !== false)
    said.push(
      sameFamily
        ? t(msg`The reviewer (${reviewer}) and a lane are of one model family, so they may share blind spots.`)
        : t(msg`It is unknown whether the reviewer (${reviewer}) is of another model family.`),
    )
  if (noEvidence !== null) said.push(t(msg`No evidence was required: ${noEvidence}`))
  return [
    ...said,
    ...delegation.unexercisedChecks.map((name) => t(msg`No negative case shows that the check "${name}" can fail.`)),
    ...delegation.caveats,
  ]
}
