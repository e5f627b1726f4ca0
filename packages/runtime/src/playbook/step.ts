import { copyJson, firstLine, messageOf, msg, WordedError } from '@conductor/contract/internal/text'
import { Decisions, type Recheck } from '../services/decisions.ts'
import { reject, type Rejection } from '../dispatch/calls.ts'
import type { RunError } from '../core/effects.ts'
import { Scheduler } from '../services/scheduler.ts'
import { RunContext } from '../services/run-context.ts'
import { Ledger } from '../services/ledger.ts'
import type { RunServices } from '../services/layers.ts'
import { AsyncLocalStorage } from 'node:async_hooks'
import * as Effect from 'effect/Effect'
import { stepCard } from '../decide/cards.ts'

/** Holds the name of the step whose body is running. */
export const currentStep = new AsyncLocalStorage<string>()

/** Runs a playbook's own code once. "Started" is on disk first, so a body that was cut off is never silently repeated. */
export const runOwnStep = Effect.fnUntraced(function* (
  { name, body, idempotent }: { readonly name: string; readonly body: () => unknown; readonly idempotent: boolean },
  recheck: Recheck<RunServices>,
): Effect.fn.Return<unknown, RunError | Rejection, RunServices> {
  const { fold, append, flush } = yield* Ledger
  const { secrets, retryFailed } = yield* RunContext
  const { open, awaitAnswer } = yield* Decisions
  const scheduler = yield* Scheduler
  const earlier = fold.steps.get(name)
  const { value: kept, error: failed } = earlier?.finished ?? {}
  if (earlier?.finished && failed === undefined) return secrets.restoreDeep(copyJson(kept))
  if (failed !== undefined && !retryFailed) return yield* reject(new WordedError(failed))
  if (earlier && !earlier.finished && !idempotent) {
    const card = yield* open(stepCard(name, earlier.starts, fold.first.lang))
    if ((yield* awaitAnswer(card, recheck)).option === 'skip') {
      append({ type: 'step.finished', name })
      return yield* Effect.as(flush, undefined)
    }
  }
  if (scheduler.currentPause()) return yield* scheduler.parked(Effect.never)

  append({ type: 'step.started', name })
  yield* flush
  const [ran] = yield* scheduler.working(
    Effect.promise(() => Promise.allSettled([currentStep.run(name, async () => body())])),
  )
  const stored = ran.status === 'fulfilled' ? asStored(name, ran.value) : undefined
  const thrown: unknown = ran.status === 'rejected' ? ran.reason : undefined
  append({ type: 'step.finished', name, ...(stored ? { value: stored.value } : { error: messageOf(thrown) }) })
  yield* flush
  if (!stored) return yield* reject(thrown instanceof Error ? thrown : new Error(String(thrown)))
  return stored.refusal ? yield* reject(stored.refusal) : copyJson(stored.value)
})

/** The value as a resume would give it, so that the code cannot behave differently then. */
function asStored(name: string, value: unknown): { value?: unknown; refusal?: Error } {
  try {
    const copy = copyJson(value)
    return copy === undefined ? {} : { value: copy }
  } catch (error) {
    const why = firstLine(messageOf(error))
    return {
      refusal: new WordedError(
        msg`The step "${name}" ran and will not run again, but its value is not JSON (${why}). A resume goes on without it.`,
      ),
    }
  }
}
