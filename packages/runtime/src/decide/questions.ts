import type { Question } from '@conductor/contract'
import { answerOf, type AttemptRecord, type Fold } from '../ledger/fold.ts'
import { clip } from '../core/text.ts'
import type { Draft } from './queue.ts'

const questionId = (step: string, attempt: number, index: number): string =>
  `${step}-q${attempt}${index > 0 ? `.${index + 1}` : ''}`

/** The cards for a blocked lane's questions. Options are numbered, so that no agent chooses what a person types. */
export const questionCards = (
  step: string,
  attempt: number,
  summary: string,
  questions: readonly Question[],
): Draft[] =>
  questions.map(({ question, options }, index) => ({
    id: questionId(step, attempt, index),
    kind: 'question',
    question: clip(question, 4000),
    detail: clip(summary, 4000),
    options: (options ?? []).slice(0, 20).map((label, at) => ({ id: String(at + 1), label: clip(label, 500) })),
    freeText: true,
  }))

/** What a person has answered to these attempts of a lane. */
export function answersGiven(
  fold: Fold,
  step: string,
  attempts: readonly AttemptRecord[],
): { question: string; answer: string }[] {
  const given: { question: string; answer: string }[] = []
  for (const { started } of attempts) {
    for (let index = 0; ; index++) {
      const record = fold.decisions.get(questionId(step, started.attempt, index))
      const response = answerOf(record)
      if (!record || !response) break
      const label = record.card.options.find(({ id }) => id === response.option)?.label
      given.push({ question: record.card.question, answer: [label, response.note].filter(Boolean).join(' — ') })
    }
  }
  return given
}
