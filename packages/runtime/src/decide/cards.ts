import { type DecisionCard, durationMs, type Language, type Question } from '@conductor/contract'
import {
  clipText,
  isText,
  joinText,
  type JudgedClaim,
  type Message,
  msg,
  type Text,
  withMessages,
  type DecisionCard as WordedCard,
} from '@conductor/contract/internal/text'
import type { Proof, SourceTrees } from '../ledger/events.ts'
import { disputeId } from '../ledger/claims.ts'
import { questionId } from '../ledger/keys.ts'
import type { Draft } from '../services/decisions.ts'
import { inRunLanguage } from '../ledger/state.ts'

export function declaredCard(id: string, given: DecisionCard, proofs: readonly Proof[], basis?: unknown): Draft {
  const card = withMessages<WordedCard>(given)
  return {
    id,
    kind: 'declared',
    question: card.question,
    detail: joinText(card.evidence?.filter(isText) ?? [], '\n') || null,
    proofs,
    options: Object.entries(card.options).map(([option, label]) => ({ id: option, label })),
    risk: card.risk,
    default: card.default && { option: card.default.option, afterMs: durationMs(card.default.after) },
    basis,
  }
}

export function disputeCard(finding: JudgedClaim, { head, base }: SourceTrees, lang: Language): Draft {
  const say = (message: Message): Text => inRunLanguage(message, lang)
  return {
    id: disputeId(finding.id),
    kind: 'dispute',
    question: say(msg`The reviewer disputes this finding. Does it stand? ${finding.claim}`),
    detail: say(msg`The lane: ${finding.reason}\nThe reviewer: ${finding.opinions[0]?.reason ?? ''}`),
    proofs: finding.evidence.map((anchor) => ({ anchor, sources: { head, base } })),
    options: [
      { id: 'keep', label: say(msg`Keep the finding`) },
      { id: 'dismiss', label: say(msg`Dismiss the finding`) },
    ],
  }
}

/** `starts` makes each interruption a question of its own. */
export const stepCard = (name: string, starts: number, lang: Language): Draft => ({
  id: `step-${name}${starts > 1 ? `-${starts}` : ''}`,
  kind: 'step',
  question: inRunLanguage(
    msg`The step "${name}" was cut off, and may or may not have had its effect. Run it again?`,
    lang,
  ),
  options: [
    { id: 'repeat', label: inRunLanguage(msg`Run it again`, lang) },
    { id: 'skip', label: inRunLanguage(msg`It had its effect: go on without its result`, lang) },
  ],
  risk: 'high',
})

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
    question: clipText(question, 4000),
    detail: clipText(summary, 4000),
    options: (options ?? []).slice(0, 20).map((label, at) => ({ id: String(at + 1), label: clipText(label, 500) })),
    freeText: true,
  }))
