import { english, joinGiven } from '@conductor/contract/internal/text'
import { type AttemptRecord, findAnswer, type Fold } from '../ledger/fold.ts'
import { questionId } from '../ledger/keys.ts'

/** What a person has answered to these attempts of a lane. */
export function answersGiven(fold: Fold, attempts: readonly AttemptRecord[]): { question: string; answer: string }[] {
  const given: { question: string; answer: string }[] = []
  for (const { started } of attempts) {
    for (let index = 0; ; index++) {
      const record = fold.decisions.get(questionId(started.step, started.attempt, index))
      const response = findAnswer(record)
      if (!record || !response) break
      const label = record.card.options.find(({ id }) => id === response.option)?.label
      given.push({ question: english(record.card.question), answer: english(joinGiven([label, response.note], ' — ')) })
    }
  }
  return given
}
