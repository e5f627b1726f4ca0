// A writing lane's work in words. Nothing here is escaped yet.
import type { CommandState, LaneState, RunState } from '@conductor/contract'
import { listText, msg } from '@conductor/contract/internal/text'
import type { Translator } from './translate.ts'
import { RAN_FOR, aside } from './words.ts'
import { count } from './format.ts'

/** Such as "3 files changed", "passed: tests", "shown to fail: the new test without the fix" and "one repair". */
export function listPatchFacts(lane: LaneState, state: RunState, t: Translator): string[] {
  if (!lane.patch) return []
  const { files } = lane.patch
  const cases = state.negativeCases.filter((one) => one.kind === 'work' && one.lane === lane.name)
  const repairs = state.attempts.filter(({ step, reason }) => step === lane.name && reason === 'repair').length
  return [
    msg`${count(files.length)} ${files.length === 1 ? msg`file` : msg`files`} changed`,
    ...lane.checks.filter(({ passed }) => !passed).map(({ name }) => msg`FAILED: ${name}`),
    ...lane.checks.filter(({ passed }) => passed).map(({ name }) => msg`passed: ${name}`),
    ...cases.filter(({ rejected }) => rejected === false).map(({ name }) => msg`NOT shown to fail: ${name}`),
    ...cases.filter(({ rejected }) => rejected).map(({ name }) => msg`shown to fail: ${name}`),
    ...(repairs > 0 ? [repairs === 1 ? msg`one repair` : msg`${count(repairs)} repairs`] : []),
  ].map((fact) => t(fact))
}

export const patchSummary = (lane: LaneState, state: RunState, t: Translator): string | undefined =>
  lane.patch ? t(listText(listPatchFacts(lane, state, t), '; ')) : undefined

/** Says which check a command ran for, and on which attempt's work. */
export function commandLabel({ purpose }: CommandState, t: Translator): string {
  if (!purpose) return t(msg`Command`)
  const label = t(RAN_FOR[purpose.kind](purpose.name))
  return purpose.attempt === null ? label : t(aside(label, msg`attempt ${purpose.attempt}`))
}
