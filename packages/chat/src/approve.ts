import { msg, verbatim } from '@conductor/contract/internal/text'
import { translate } from '@conductor/report/internal'
import type { Card, Host } from './host.ts'

/** A card is never cut short, since what is cut would be approved unseen. */
const LONGEST = 20_000

export interface Approval extends Pick<Card, 'lang' | 'question' | 'parts'> {
  /** Gives the command with which the user can do it alone. */
  readonly terminal?: () => string
}

/** Throws unless the person picks yes. */
export async function approve(host: Host, approval: Approval, signal: AbortSignal | undefined): Promise<void> {
  const { terminal, ...card } = approval
  if (JSON.stringify(card).length > LONGEST)
    throw new Error(
      verbatim`This needs a yes from the user, but is past the 20,000 characters that a card shows. Shorten it.`,
    )
  const options = [
    { id: 'no', label: translate(msg`No`, card.lang) },
    { id: 'yes', label: translate(msg`Yes, go ahead`, card.lang) },
  ]
  const answer = await host.ask(
    { ...card, header: translate(msg`Conductor · your approval`, card.lang), options, freeText: false },
    signal,
  )
  if (answer?.option === 'yes' && !signal?.aborted) return
  const unseen = answer === undefined && terminal
  throw new Error(
    [
      translate(msg`Nothing was done: this needs a yes from the user, who did not give one.`, card.lang),
      answer?.note && translate(msg`The user wrote: ${answer.note}`, card.lang),
      unseen && translate(msg`The user can do it in a terminal: ${terminal()}`, card.lang),
    ]
      .filter(Boolean)
      .join('\n'),
  )
}
