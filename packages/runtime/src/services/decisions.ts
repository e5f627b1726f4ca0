import type { DecisionResponse } from '@conductor/contract'
import type { Text } from '@conductor/contract/internal/text'
import * as Clock from 'effect/Clock'
import * as Context from 'effect/Context'
import * as Effect from 'effect/Effect'
import * as Latch from 'effect/Latch'
import * as Layer from 'effect/Layer'
import { attemptSync, type RunError } from '../core/effects.ts'
import type { Card } from '../ledger/events.ts'
import { findAnswer } from '../ledger/fold.ts'
import { cardDigest } from '../ledger/keys.ts'
import { respond, type Response } from '../ledger/respond.ts'
import { projectDecision } from '../ledger/state.ts'
import { Ledger } from './ledger.ts'
import { Scheduler, timeAfter } from './scheduler.ts'

/** Timers cannot be set for much longer, and a machine may sleep meanwhile. */
const MAX_SLEEP_MS = 3_600_000

export interface Draft extends Pick<Card, 'id' | 'kind' | 'question' | 'options'> {
  readonly detail?: Text | null
  readonly proofs?: Card['proofs']
  readonly freeText?: boolean
  readonly risk?: Card['risk'] | undefined
  readonly default?: { readonly option: string; readonly afterMs: number } | undefined
  /** What else the answer rests on. If it changes, the question is put again. */
  readonly basis?: unknown
}

/** Has an agent look again, and gives what it found. `step` is a name for the attempt. */
export type Recheck<R> = (step: string, card: Card, note: string | null) => Effect.Effect<Text, RunError, R>

export interface DecisionsService {
  /** Puts a card in the queue. One that was shown before keeps its responses and its deadline. */
  readonly open: (draft: Draft) => Effect.Effect<Card>
  /** Waits until an open card has one of its own options as its answer. */
  readonly awaitAnswer: <R>(card: Card, recheck: Recheck<R>) => Effect.Effect<DecisionResponse, RunError, R>
  /** Records a person's response, and gives the option's id. */
  readonly respond: (response: Response) => Effect.Effect<string, RunError>
}

/** The one queue of decisions. A wait here holds no slot, so it blocks only what depends on the answer. */
export class Decisions extends Context.Service<Decisions, DecisionsService>()('conductor/Decisions') {
  static readonly layer: Layer.Layer<Decisions, never, Ledger | Scheduler> = Layer.effect(
    Decisions,
    Effect.suspend(() => makeDecisions),
  )
}

const makeDecisions = Effect.gen(function* () {
  const ledger = yield* Ledger
  const { parked } = yield* Scheduler
  const { fold } = ledger
  /** By card id. Opened by a response. */
  const responded = new Map<string, Latch.Latch>()

  const open = Effect.fnUntraced(function* (draft: Draft) {
    const { id, kind, question, options, detail = null, proofs = [], freeText = false, risk = null, basis } = draft
    const anchors = proofs.map(({ anchor }) => anchor)
    const digest = cardDigest({ id, question, options, detail, anchors, risk, fallback: draft.default, basis })
    const fallback = draft.default
      ? { option: draft.default.option, at: yield* timeAfter(draft.default.afterMs) }
      : null
    const card = { id, kind, question, detail, proofs, options, freeText, risk, digest, default: fallback }
    ledger.append({ type: 'decision.opened', card: fold.cards.get(digest)?.card ?? card })
    return card
  })

  const awaitAnswer = Effect.fnUntraced(function* <R>(card: Card, recheck: Recheck<R>) {
    const { id, digest } = card
    const latch = responded.get(id) ?? Latch.makeUnsafe()
    responded.set(id, latch)
    for (;;) {
      latch.closeUnsafe()
      const record = fold.cards.get(digest)
      if (!record) return yield* Effect.interrupt
      const answer = findAnswer(record)
      if (answer) return yield* Effect.as(ledger.flush, answer)
      const asked = record.responses.filter(({ option }) => option === 'recheck')[record.rechecks.length]
      const fallback = projectDecision(fold, record).default
      const leftMs = fallback ? Date.parse(fallback.at) - (yield* Clock.currentTimeMillis) : Infinity
      if (asked) {
        const summary = yield* recheck(`@recheck-${digest.slice(0, 8)}-${record.rechecks.length + 1}`, card, asked.note)
        ledger.append({ type: 'decision.rechecked', id, summary })
      } else if (fallback && leftMs <= 0) {
        const { option } = fallback
        ledger.append({ type: 'decision.responded', id, option, note: null, by: 'the contract', via: 'default' })
      } else yield* parked(Effect.timeoutOption(latch.await, Math.min(leftMs, MAX_SLEEP_MS)))
    }
  })

  return Decisions.of({
    open,
    awaitAnswer,
    respond: (response) =>
      attemptSync(() => {
        const option = respond(ledger, response)
        responded.get(response.id)?.openUnsafe()
        return option
      }),
  })
})
