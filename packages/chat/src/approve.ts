import type { Card, Host } from './host.ts'
import { WORDS } from './words.ts'

/** A card is never cut short, since what is cut would be approved unseen. */
const LONGEST = 20_000

export interface Approval extends Pick<Card, 'lang' | 'question' | 'parts'> {
  /** Gives the command with which the user can do it alone. */
  readonly terminal?: () => string
}

/** Throws unless the person picks yes. */
export async function approve(host: Host, approval: Approval, signal: AbortSignal | undefined): Promise<void> {
  const { terminal, ...card } = approval
  const { header, yes, no, refused, said, terminal: byHand } = WORDS[card.lang].approval
  if (JSON.stringify(card).length > LONGEST)
    throw new Error('This needs a yes from the user, but is past the 20,000 characters that a card shows. Shorten it.')
  const options = [
    { id: 'no', label: no },
    { id: 'yes', label: yes },
  ]
  const answer = await host.ask({ ...card, header, options, freeText: false }, signal)
  if (answer?.option === 'yes' && !signal?.aborted) return
  const unseen = answer === undefined && terminal
  throw new Error([refused, answer?.note && said(answer.note), unseen && byHand(terminal())].filter(Boolean).join('\n'))
}
