import type { Confinement, Language, RunState } from '@conductor/contract'
import { type Messages, messages } from './messages/index.ts'

/** What a sandbox keeps jobs from reading and reaching, as a sentence. */
export const describeConfinement = (confinement: Confinement, lang?: Language): string =>
  messages(lang).confinement[confinement.network]

export function describeSandbox(m: Messages, { sandbox, confinement }: RunState): string {
  const { network } = confinement
  return network === 'open' ? m.sandbox[sandbox] : `${m.sandbox[sandbox]} ${m.confinement[network]}`
}
