import { check, type GateCase, negativeCase } from '@conductor/contract'

const FILLER = /^[\s.…?_-]*(?:(?:n\/?a|none|null|unknown|todo|tbd|placeholder|string|无|未知|待定)[\s.。]*)?$/i

/** Text that satisfies a schema and says nothing: what an agent writes when a repair turn asks for a missing field. */
export function isFiller(text: string | null | undefined): boolean {
  return FILLER.test(text?.trim() ?? '')
}

export const noFiller = check.that('no filler', ({ summary, findings }) => {
  if (isFiller(summary)) return 'The summary is filler. Say what you examined and what you concluded.'
  const hollow = findings.find(({ claim, reason }) => isFiller(claim) || isFiller(reason) || claim === reason)
  return !hollow || `"${hollow.claim}" needs a real claim, and a reason that does more than repeat it.`
})

/** Shows that `noFiller` can fail. `output` is any value that fits the contract's schema. */
export function fillerCase(output?: object): GateCase {
  const result = { summary: 'TODO', ...(output && { output }) }
  return negativeCase('filler for a summary', { result, expect: 'check_failed' })
}

/** Shows that a check refuses an answer that fits the schema and holds nothing. */
export function emptyCase(output: object): GateCase {
  return negativeCase('an empty answer', { result: { summary: 'Nothing to report.', output }, expect: 'check_failed' })
}
