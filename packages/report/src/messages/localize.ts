import type { Failure, Finding, Language, RunState } from '@conductor/contract'
import { translate } from './translate.ts'

/** The state for a person to read: what Conductor itself wrote is translated, and what agents wrote is not touched. */
export function localize(state: RunState, lang: Language = state.lang): RunState {
  if (lang === 'en') return state
  const t = (text: string): string => translate(text, lang)
  const maybe = (text: string | null): string | null => text && t(text)
  const failed = <T extends { readonly failure: Failure | null }>(owner: T): T =>
    owner.failure ? { ...owner, failure: { ...owner.failure, message: t(owner.failure.message) } } : owner
  const lanes = new Set(state.lanes.map(({ name }) => name))
  const finding = (one: Finding): Finding => ({
    ...one,
    // One that comes from no lane is the playbook's own.
    ...(!lanes.has(one.lane) && { claim: t(one.claim), reason: t(one.reason) }),
    ...(one.appeal?.verdict === null && { appeal: { ...one.appeal, reason: t(one.appeal.reason) } }),
    ...(one.proof && { proof: { ...one.proof, reason: t(one.proof.reason) } }),
  })
  return {
    ...failed(state),
    pause: state.pause && { ...state.pause, reason: t(state.pause.reason) },
    result: state.result && { ...state.result, summary: maybe(state.result.summary) },
    ...(state.tasks && { tasks: state.tasks.map((one) => ({ ...one, note: t(one.note) })) }),
    notices: state.notices.map(t),
    findings: state.findings.map(finding),
    reviews: state.reviews.map(failed),
    criteria: state.criteria.map((one) => ({ ...one, text: t(one.text) })),
    attempts: state.attempts.map((one) => ({ ...failed(one), warnings: one.warnings.map(t) })),
    negativeCases: state.negativeCases.map((one) => ({ ...one, name: t(one.name), detail: maybe(one.detail) })),
    delegations: state.delegations.map((one) => ({
      ...failed(one),
      goal: t(one.goal),
      caveats: one.caveats.map(t),
      noEvidence: maybe(one.noEvidence),
      unexercisedChecks: one.unexercisedChecks.map(t),
    })),
    lanes: state.lanes.map((one) => ({
      ...failed(one),
      checks: one.checks.map((check) => ({ ...check, name: t(check.name), message: maybe(check.message) })),
      dropped: one.dropped.map((dropped) => ({ ...dropped, reason: t(dropped.reason) })),
    })),
    commands: state.commands.map((one) => ({
      ...one,
      error: maybe(one.error),
      ...(one.purpose && { purpose: { ...one.purpose, name: t(one.purpose.name) } }),
    })),
    decisions: state.decisions.map((one) =>
      one.kind === 'question'
        ? one
        : {
            ...one,
            question: t(one.question),
            options: one.options.map((option) => ({ ...option, label: t(option.label) })),
          },
    ),
  }
}
