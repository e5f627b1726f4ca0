import { check, negativeCase } from '@conductor/contract'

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

export const fillerCase = negativeCase('filler for a summary', { result: { summary: 'TODO' }, expect: 'check_failed' })
