import { clip } from '../core/text.ts'
import { type DecisionCard, durationMs, type JudgedClaim, type Language, type Question } from '@conductor/contract'
import type { Proof, SourceTrees } from '../ledger/events.ts'
import { disputeId } from '../ledger/claims.ts'
import { questionId } from '../ledger/keys.ts'
import type { Draft } from '../services/decisions.ts'

const WORDS = {
  en: {
    dispute: (claim: string) => `The reviewer disputes this finding. Does it stand? ${claim}`,
    sides: (lane: string, reviewer: string) => `The lane: ${lane}\nThe reviewer: ${reviewer}`,
    keep: 'Keep the finding',
    dismiss: 'Dismiss the finding',
    step: (name: string) => `The step "${name}" was cut off, and may or may not have had its effect. Run it again?`,
    repeat: 'Run it again',
    skip: 'It had its effect: go on without its result',
  },
  zh: {
    dispute: (claim: string) => `复核者对这条发现有分歧。是否保留？${claim}`,
    sides: (lane: string, reviewer: string) => `提出方：${lane}\n复核者：${reviewer}`,
    keep: '保留这条发现',
    dismiss: '驳回这条发现',
    step: (name: string) => `步骤“${name}”中途被打断，无法确定是否已生效。要再执行一次吗？`,
    repeat: '再执行一次',
    skip: '已生效：不取结果，继续往下',
  },
} as const

export function declaredCard(id: string, card: DecisionCard, proofs: readonly Proof[], basis?: unknown): Draft {
  return {
    id,
    kind: 'declared',
    question: card.question,
    detail: card.evidence?.filter((item) => typeof item === 'string').join('\n') || null,
    proofs,
    options: Object.entries(card.options).map(([option, label]) => ({ id: option, label })),
    risk: card.risk,
    default: card.default && { option: card.default.option, afterMs: durationMs(card.default.after) },
    basis,
  }
}

export function disputeCard(finding: JudgedClaim, { head, base }: SourceTrees, lang: Language): Draft {
  const words = WORDS[lang]
  return {
    id: disputeId(finding.id),
    kind: 'dispute',
    question: words.dispute(finding.claim),
    detail: words.sides(finding.reason, finding.opinions[0]?.reason ?? ''),
    proofs: finding.evidence.map((anchor) => ({ anchor, sources: { head, base } })),
    options: (['keep', 'dismiss'] as const).map((id) => ({ id, label: words[id] })),
  }
}

/** `starts` makes each interruption a question of its own. */
export const stepCard = (name: string, starts: number, lang: Language): Draft => ({
  id: `step-${name}${starts > 1 ? `-${starts}` : ''}`,
  kind: 'step',
  question: WORDS[lang].step(name),
  options: (['repeat', 'skip'] as const).map((id) => ({ id, label: WORDS[lang][id] })),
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
    question: clip(question, 4000),
    detail: clip(summary, 4000),
    options: (options ?? []).slice(0, 20).map((label, at) => ({ id: String(at + 1), label: clip(label, 500) })),
    freeText: true,
  }))
