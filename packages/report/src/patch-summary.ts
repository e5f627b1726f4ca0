// A writing lane's work in words. Nothing here is escaped yet.
import type { CommandState, LaneState, RunState } from '@conductor/contract'
import { listText, msg } from '@conductor/contract/internal/text'
import type { Translator } from './translate.ts'
import { RAN_FOR, aside, commaList } from './words.ts'
import { count } from './format.ts'

/** Such as: 3 files changed; passed: tests; shown to fail: the new test without the fix; one repair. */
export function patchSummary(lane: LaneState, state: RunState, t: Translator): string | undefined {
  if (!lane.patch) return undefined
  const cases = state.negativeCases.filter((one) => one.kind === 'work' && one.lane === lane.name)
  const repairs = state.attempts.filter(({ step, reason }) => step === lane.name && reason === 'repair').length
  const named = (items: readonly { readonly name: string }[], say: (names: string) => string): string[] =>
    items.length > 0 ? [say(t(commaList(items.map(({ name }) => name))))] : []
  return t(
    listText(
      [
        t(msg`${count(lane.patch.files.length)} ${lane.patch.files.length === 1 ? msg`file` : msg`files`} changed`),
        ...named(
          lane.checks.filter(({ passed }) => !passed),
          (names) => t(msg`FAILED: ${names}`),
        ),
        ...named(
          lane.checks.filter(({ passed }) => passed),
          (names) => t(msg`passed: ${names}`),
        ),
        ...named(
          cases.filter(({ rejected }) => rejected === false),
          (names) => t(msg`NOT shown to fail: ${names}`),
        ),
        ...named(
          cases.filter(({ rejected }) => rejected),
          (names) => t(msg`shown to fail: ${names}`),
        ),
        ...(repairs > 0 ? [t(repairs === 1 ? msg`one repair` : msg`${count(repairs)} repairs`)] : []),
      ],
      '; ',
    ),
  )
}

/** Says which check a command ran for, and on which attempt's work. */
export function commandLabel({ purpose }: CommandState, t: Translator): string {
  if (!purpose) return t(msg`Command`)
  const label = t(RAN_FOR[purpose.kind](purpose.name))
  return purpose.attempt === null ? label : t(aside(label, msg`attempt ${purpose.attempt}`))
}
