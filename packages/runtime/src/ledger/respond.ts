import { english, msg, type Text } from '@conductor/contract/internal/text'
import { ConductorError } from '../core/errors.ts'
import { findAnswer } from './fold.ts'
import type { Journal } from './journal.ts'
import { projectDecision } from './state.ts'

export interface Response {
  readonly id: string
  readonly option: string
  readonly note: string | null
  readonly by: string
  readonly via: string
  /** The card that the person saw. */
  readonly digest: string | null
}

/** Records a response to an open card, and returns the option's id. Giving the same answer twice is harmless. */
export function respond(
  journal: Pick<Journal, 'fold' | 'append'>,
  { id, option: given, note, by, via, digest }: Response,
): string {
  const { fold } = journal
  const record = fold.decisions.get(id)
  if (!record) {
    const open = [...fold.decisions].filter(([, one]) => !findAnswer(one)).map(([key]) => key)
    const others = open.length > 0 ? msg`The open ones are: ${open.join(', ')}` : msg`None is open.`
    throw new ConductorError('not_found', msg`Run ${fold.first.run} has no decision "${id}". ${others}`)
  }
  const refuse = (message: Text): ConductorError => new ConductorError('usage', message)
  const { options, freeText } = projectDecision(fold, record)
  if (digest !== null && digest !== record.card.digest)
    throw refuse(
      msg`The decision "${id}" has changed since it was shown. Read it again: conductor status ${fold.first.run}`,
    )
  const ids = [...options.map((one) => one.id), ...(freeText ? ['answer'] : [])]
  const option = ids.includes(given) ? given : options.find(({ label }) => english(label) === given)?.id
  const earlier = findAnswer(record)
  if (earlier && earlier.option === option && (note === null || earlier.note === note)) return earlier.option
  if (earlier)
    throw refuse(
      msg`The decision "${id}" was already answered "${earlier.option}" by ${earlier.by}. An answer is final.`,
    )
  if (given === 'recheck' && !option)
    throw refuse(msg`The decision "${id}" has had all its rechecks. Choose one of: ${ids.join(', ')}`)
  if (!option) throw refuse(msg`"${given}" is not an option of the decision "${id}". Choose one of: ${ids.join(', ')}`)
  if (freeText && option === 'answer' && !note?.trim())
    throw refuse(msg`An answer in your own words needs them: add --note TEXT.`)
  journal.append({ type: 'decision.responded', id, option, note, by, via })
  return option
}
