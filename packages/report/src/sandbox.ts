import type { Confinement, RunState } from '@conductor/contract'
import type { Message } from '@conductor/contract/internal/text'
import type { Translator } from './translate.ts'
import { CONFINEMENTS, SANDBOXES } from './words.ts'

/** What a sandbox keeps jobs from reading and reaching, as a sentence. */
export const describeConfinement = (confinement: Confinement): Message => CONFINEMENTS[classify(confinement)]

export function describeSandbox(t: Translator, { sandbox, confinement }: RunState): string {
  const kind = classify(confinement)
  return kind === 'open' ? t(SANDBOXES[sandbox]) : `${t(SANDBOXES[sandbox])} ${t(CONFINEMENTS[kind])}`
}

function classify({ network, reads }: Confinement): keyof typeof CONFINEMENTS {
  if (network === 'open') return reads === 'open' ? 'open' : 'openNetwork'
  return reads === 'open' ? 'openReads' : network
}
