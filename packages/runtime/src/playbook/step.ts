import { AsyncLocalStorage } from 'node:async_hooks'
import * as Effect from 'effect/Effect'
import { stepCard } from '../decide/cards.ts'
import { awaitAnswer, openCard, type Recheck } from '../decide/queue.ts'
import { messageOf } from '../core/errors.ts'
import type { Session } from '../run/session.ts'

/** Holds the name of the step whose body is running. */
export const currentStep = new AsyncLocalStorage<string>()

/** Runs a playbook's own code once. "Started" is on disk first, so a body that was cut off is never silently repeated. */
export const runOwnStep = Effect.fnUntraced(function* (
  session: Session,
  { name, body, idempotent }: { readonly name: string; readonly body: () => unknown; readonly idempotent: boolean },
  recheck: Recheck,
): Effect.fn.Return<unknown, Error> {
  const { fold, journal, bench } = session
  const earlier = fold.steps.get(name)
  const { value: kept, error: failed } = earlier?.finished ?? {}
  if (earlier?.finished && failed === undefined) return bench.secrets.restoreDeep(structuredClone(kept))
  if (failed !== undefined && !session.settings.retryFailed) return yield* Effect.fail(new Error(failed))
  if (earlier && !earlier.finished && !idempotent) {
    const card = openCard(session, stepCard(name, earlier.starts, fold.first.lang))
    if ((yield* awaitAnswer(session, card, recheck)).option === 'skip') {
      journal.append({ type: 'step.finished', name })
      return yield* Effect.as(session.durable, undefined)
    }
  }
  if (session.hold) return yield* session.activity.parking(Effect.never)

  journal.append({ type: 'step.started', name })
  yield* session.durable
  const [ran] = yield* session.activity.working(
    Effect.promise(() => Promise.allSettled([currentStep.run(name, async () => body())])),
  )
  const stored = ran.status === 'fulfilled' ? asStored(name, ran.value) : undefined
  const thrown: unknown = ran.status === 'rejected' ? ran.reason : undefined
  journal.append({ type: 'step.finished', name, ...(stored ? { value: stored.value } : { error: messageOf(thrown) }) })
  yield* session.durable
  if (!stored) return yield* Effect.fail(thrown instanceof Error ? thrown : new Error(String(thrown)))
  return stored.refusal ? yield* Effect.fail(stored.refusal) : structuredClone(stored.value)
})

/** The value as a resume would give it, so that the code cannot behave differently then. */
function asStored(name: string, value: unknown): { value?: unknown; refusal?: Error } {
  try {
    const text = JSON.stringify(value)
    return text === undefined ? {} : { value: JSON.parse(text) }
  } catch (error) {
    const why = messageOf(error).split('\n')[0]
    return {
      refusal: new Error(
        `The step "${name}" ran and will not run again, but its value is not JSON (${why}). A resume goes on without it.`,
      ),
    }
  }
}
