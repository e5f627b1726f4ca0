import type { Confinement, Language, RunState } from '@conductor/contract'
import { type Messages, messages } from './messages/index.ts'

/** What a sandbox keeps jobs from reading and reaching, as a sentence. */
export const describeConfinement = (confinement: Confinement, lang?: Language): string =>
  messages(lang).confinement[classify(confinement)]

export function describeSandbox(m: Messages, { sandbox, confinement }: RunState): string {
  const kind = classify(confinement)
  return kind === 'open' ? m.sandbox[sandbox] : `${m.sandbox[sandbox]} ${m.confinement[kind]}`
}

function classify({ network, reads }: Confinement): keyof Messages['confinement'] {
  if (network === 'open') return reads === 'open' ? 'open' : 'openNetwork'
  return reads === 'open' ? 'openReads' : network
}
