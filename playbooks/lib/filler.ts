import type { GateCase } from '@conductor/contract'
import { check, negativeCase } from '@conductor/contract/internal'
import { msg, verbatim } from '@conductor/contract/internal/text'

const FILLER = /^[\s.…?_-]*(?:(?:n\/?a|none|null|unknown|todo|tbd|placeholder|string|无|未知|待定)[\s.。]*)?$/i

/** Text that satisfies a schema and says nothing: what an agent writes when a repair turn asks for a missing field. */
export function isFiller(text: string | null | undefined): boolean {
  return FILLER.test(text?.trim() ?? '')
}

export const noFiller = check.that(msg`no filler`, ({ summary, findings }) => {
  if (isFiller(summary)) return msg`The summary is filler. Say what you examined and what you concluded.`
  const hollow = findings.find(({ claim, reason }) => isFiller(claim) || isFiller(reason) || claim === reason)
  return !hollow || msg`"${hollow.claim}" needs a real claim, and a reason that does more than repeat it.`
})

/** Shows that `noFiller` can fail. `output` is any value that fits the contract's schema. */
export function fillerCase(output?: object): GateCase {
  const result = { summary: 'TODO', ...(output && { output }) }
  return negativeCase(msg`filler for a summary`, { result, expect: 'check_failed' })
}

/** Shows that a check refuses an answer that fits the schema and holds nothing. */
export function emptyCase(output: object): GateCase {
  return negativeCase(msg`an empty answer`, {
    result: { summary: verbatim`Nothing to report.`, output },
    expect: 'check_failed',
  })
}
