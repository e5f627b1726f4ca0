// What a task puts to the person.
import type { DecisionCard, TestResult } from '@conductor/contract'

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
  objection: string,
  tests: readonly TestResult[],
  sources: readonly string[],
): DecisionCard<'drop' | 'keep' | 'skip'> {
  return {
    question: `The implementer of ${task} holds that an acceptance test is wrong. Is it?`,
    options: { drop: 'Yes, drop the test', keep: 'No, keep the test', skip: 'Skip the task' },
    evidence: [
      objection,
      ...sources.map((source) => source.slice(0, LONGEST_SOURCE)),
      ...tests.map(({ name, message = '' }) => `${name}: ${message.slice(0, 300)}`),
    ].map((text) => text.toWellFormed()),
  }
}

export const doubtCard = (task: string, doubts: readonly string[]): DecisionCard<'land' | 'skip'> => ({
  question: `The task ${task} passes its checks, but they leave this open. Should it land?`,
  options: { land: 'Yes, land it', skip: 'Skip the task' },
  evidence: doubts,
})

export const installCard = (task: string, doubts: readonly string[]): DecisionCard<'install' | 'skip'> => ({
  question: `The task ${task} wants packages from outside the project's registry. Install them?`,
  options: { install: 'Yes, install them', skip: 'Skip the task' },
  evidence: doubts,
  risk: 'high',
})
