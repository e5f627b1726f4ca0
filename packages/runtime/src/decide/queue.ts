// The one queue of decisions. A wait here holds no slot, so it blocks only what depends on the answer.
import type { DecisionResponse } from '@conductor/contract'
import * as Effect from 'effect/Effect'
import { afterMs } from '../dispatch/attempt.ts'
import { digestOf } from '../core/files.ts'
import type { Card } from '../ledger/events.ts'
import { answerOf } from '../ledger/fold.ts'
import { decisionOf } from '../ledger/state.ts'
import type { Session } from '../run/session.ts'

export interface Draft extends Pick<Card, 'id' | 'kind' | 'question' | 'options'> {
  readonly detail?: string | null
  readonly proofs?: Card['proofs']
  readonly freeText?: boolean
  readonly risk?: Card['risk'] | undefined
  readonly default?: { readonly option: string; readonly afterMs: number } | undefined
  /** What else the answer rests on. If it changes, the question is put again. */
  readonly basis?: unknown
}

/** Has an agent look again, and gives what it found. `step` is a name for the attempt. */
export type Recheck = (step: string, card: Card, note: string | null) => Effect.Effect<string>

/** Puts a card in the queue. One that was shown before keeps its responses and its deadline. */
export function openCard({ journal }: Session, draft: Draft): Card {
  const { id, kind, question, options, detail = null, proofs = [], freeText = false, risk = null } = draft
  const anchors = proofs.map(({ anchor }) => anchor)
  const digest = digestOf([id, question, options, detail, anchors, risk, draft.default, draft.basis]).slice(0, 16)
  const fallback = draft.default ? { option: draft.default.option, at: afterMs(draft.default.afterMs) } : null
  const card = { id, kind, question, detail, proofs, options, freeText, risk, digest, default: fallback }
  journal.append({ type: 'decision.opened', card: journal.fold.cards.get(digest)?.card ?? card })
  return card
}

/** Waits until an open card has one of its own options as its answer. */
export const awaitAnswer = Effect.fnUntraced(function* (
  session: Session,
  card: Card,
  recheck: Recheck,
): Effect.fn.Return<DecisionResponse> {
  const { id, digest } = card
  const { fold, journal } = session
  for (;;) {
    const record = fold.cards.get(digest)
    if (!record) return yield* Effect.interrupt
    const answer = answerOf(record)
    if (answer) return yield* Effect.as(session.durable, answer)
    const asked = record.responses.filter(({ option }) => option === 'recheck')[record.rechecks.length]
    const fallback = decisionOf(fold, record).default
    const leftMs = fallback ? Date.parse(fallback.at) - Date.now() : Infinity
    if (asked) {
      const summary = yield* recheck(`@recheck-${digest.slice(0, 8)}-${record.rechecks.length + 1}`, card, asked.note)
      journal.append({ type: 'decision.rechecked', id, summary })
    } else if (fallback && leftMs <= 0) {
      journal.append({
        type: 'decision.responded',
        id,
        option: fallback.option,
        note: null,
        by: 'the contract',
        via: 'default',
      })
    } else {
      const seen = record.responses.length
      const response = Effect.callback<void>((resume) => {
        session.waiting.set(id, () => resume(Effect.void))
        if (record.responses.length > seen) resume(Effect.void)
      })
      yield* session.activity.parking(
        fallback ? Effect.raceFirst(response, Effect.sleep(Math.min(leftMs, 3_600_000))) : response,
      )
      session.waiting.delete(id)
    }
  }
})
