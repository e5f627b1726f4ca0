// What a task puts to the person.
import type { TestResult } from '@conductor/contract'
import { type DecisionCard, editText, msg, type Text } from '@conductor/contract/internal/text'

const LONGEST_SOURCE = 4000

/** The failing tests that an objection names. If it names none, it is about them all. */
export function findDisputed(objection: string, failing: readonly TestResult[]): readonly TestResult[] {
  const named = failing.filter(({ name }) => objection.includes(name.split(' > ').at(-1) ?? name))
  // One name may be a part of another.
  const whole = named.filter((test) => !named.some(({ name }) => name !== test.name && name.includes(test.name)))
  return whole.length > 0 ? whole : failing
}

export function disputeCard(
  task: string,
  objection: Text,
  tests: readonly TestResult[],
  sources: readonly string[],
): DecisionCard<'drop' | 'keep' | 'skip'> {
  return {
    question: msg`The implementer of ${task} holds that an acceptance test is wrong. Is it?`,
    options: { drop: msg`Yes, drop the test`, keep: msg`No, keep the test`, skip: msg`Skip the task` },
    evidence: [
      objection,
      ...sources.map((source) => source.slice(0, LONGEST_SOURCE)),
      ...tests.map(({ name, message = '' }) => `${name}: ${message.slice(0, 300)}`),
    ].map((text) => editText(text, (piece) => piece.toWellFormed())),
  }
}

export const doubtCard = (task: string, doubts: readonly Text[]): DecisionCard<'land' | 'skip'> => ({
  question: msg`The task ${task} passes its checks, but they leave this open. Should it land?`,
  options: { land: msg`Yes, land it`, skip: msg`Skip the task` },
  evidence: doubts,
})

export const installCard = (task: string, doubts: readonly Text[]): DecisionCard<'install' | 'skip'> => ({
  question: msg`The task ${task} wants packages from outside the project's registry. Install them?`,
  options: { install: msg`Yes, install them`, skip: msg`Skip the task` },
  evidence: doubts,
  risk: 'high',
})
