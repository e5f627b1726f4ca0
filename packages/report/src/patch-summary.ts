// A writing lane's work in words. Nothing here is escaped yet.
import type { CommandState, LaneState, RunState } from '@conductor/contract'
import type { Messages } from './messages/index.ts'

/** Such as: 3 files changed; passed: tests; shown to fail: the new test without the fix; one repair. */
export function patchSummary(lane: LaneState, state: RunState, m: Messages): string | undefined {
  if (!lane.patch) return undefined
  const { outcome } = m
  const cases = state.negativeCases.filter((one) => one.kind === 'work' && one.lane === lane.name)
  const repairs = state.attempts.filter(({ step, reason }) => step === lane.name && reason === 'repair').length
  const named = (items: readonly { readonly name: string }[], say: (names: string) => string): string[] =>
    items.length > 0 ? [say(m.list(items.map(({ name }) => name)))] : []
  return outcome.clauses([
    outcome.filesChanged(lane.patch.files.length),
    ...named(
      lane.checks.filter(({ passed }) => !passed),
      outcome.checksFailed,
    ),
    ...named(
      lane.checks.filter(({ passed }) => passed),
      outcome.checksPassed,
    ),
    ...named(
      cases.filter(({ rejected }) => rejected === false),
      outcome.casesAccepted,
    ),
    ...named(
      cases.filter(({ rejected }) => rejected),
      outcome.casesRejected,
    ),
    ...(repairs > 0 ? [outcome.repairs(repairs)] : []),
  ])
}

/** Says which check a command ran for, and on which attempt's work. */
export function commandLabel({ purpose }: CommandState, m: Messages): string {
  if (!purpose) return m.label.command
  const label = m.outcome.ranFor[purpose.kind](purpose.name)
  return purpose.attempt === null ? label : m.aside(label, m.progress.attempt(purpose.attempt))
}
