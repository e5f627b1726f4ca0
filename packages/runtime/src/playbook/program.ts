// A contract or a playbook, as the work of one owner.
import type { Playbook } from '@conductor/contract'
import { type Failure, messageOf, msg, withMessages } from '@conductor/contract/internal/text'
import * as Effect from 'effect/Effect'
import * as Result from 'effect/Result'
import { isRefusal } from '../core/effects.ts'
import { type Concluded, runDelegation } from '../delegation/delegation.ts'
import { OutcomeError } from '../delegation/outcome.ts'
import type { Prepared } from '../delegation/prepare.ts'
import type { RunEffect } from '../services/layers.ts'
import { Ledger } from '../services/ledger.ts'
import { Scheduler } from '../services/scheduler.ts'
import { withCalls } from './call.ts'
import { openContext } from './context.ts'
import { recordResult, type Returned } from './result.ts'

/** What the work has come to, as far as the ledger does not say. It fills in as the work goes on. */
export interface Progress {
  returned: Returned
  /** The playbook's code threw. */
  thrown?: { readonly error: unknown; readonly failure: Failure }
  readonly outputs: Map<string, unknown>
}

export interface Program {
  readonly work: RunEffect<unknown>
  readonly progress: Progress
  /** How long nothing must happen before the run counts as idle. */
  readonly idleAfterMs: number
}

export const IDLE_AFTER_MS = 40
/** Between two calls, a playbook's own code may await things that the runtime cannot see. */
const PLAYBOOK_IDLE_AFTER_MS = 1000

export function contractProgram(prepared: Prepared): Program {
  const progress: Progress = { returned: {}, outputs: new Map() }
  return { work: runAndKeepOutputs(prepared, progress), progress, idleAfterMs: IDLE_AFTER_MS }
}

export function playbookProgram(playbook: Playbook, input: unknown): Program {
  const progress: Progress = { returned: {}, outputs: new Map() }
  return { work: runPlaybook(playbook, input, progress), progress, idleAfterMs: PLAYBOOK_IDLE_AFTER_MS }
}

const runAndKeepOutputs = (prepared: Prepared, progress: Progress): RunEffect<Concluded> =>
  Effect.tap(runDelegation(prepared), ({ outputs }) =>
    Effect.sync(() => outputs.forEach((output, lane) => progress.outputs.set(lane, output))),
  )

const runPlaybook = Effect.fnUntraced(function* (playbook: Playbook, input: unknown, progress: Progress) {
  const { fold, notice } = yield* Ledger
  const scheduler = yield* Scheduler
  const { context, root, drained } = yield* openContext(input, (prepared) => runAndKeepOutputs(prepared, progress))
  const recordSoFar = Effect.gen(function* () {
    if (!root.soFar) return
    const result = yield* Effect.try(root.soFar)
    const returned = yield* recordResult(result, { partial: true })
    // A run that has failed would not wake when its pause is over.
    if (!scheduler.currentPause()) progress.returned = returned
  })
  const ran = yield* Effect.result(
    Effect.tryPromise({ try: async () => playbook.run(context), catch: (error) => error }),
  ).pipe(Effect.onInterrupt(() => Effect.ignore(recordSoFar)))
  if (Result.isFailure(ran)) {
    progress.thrown = { error: ran.failure, failure: describeThrown(ran.failure) }
    // What is running finishes and is kept for the resume. Nothing new is paid for.
    scheduler.pause({ cause: 'playbook-threw' })
  }
  const unseen = yield* drained
  if (unseen) progress.thrown ??= { ...unseen, failure: describeThrown(unseen.error) }
  if (Result.isFailure(ran) || unseen) return
  if (fold.delegations.size + fold.commands.length === 0)
    notice(msg`The playbook delegated nothing and ran no command, so no work was checked.`)
  progress.returned = yield* recordResult(withCalls(root, ran.success))
}, Effect.scoped)

export function describeThrown(error: unknown): Failure {
  if (error instanceof OutcomeError && error.failure) return withMessages<Failure>(error.failure)
  const frames =
    error instanceof Error && !isRefusal(error)
      ? (error.stack?.split('\n').filter((line) => /^\s+at /.test(line)) ?? [])
      : []
  return {
    code: 'playbook_errored',
    message: messageOf(error),
    ...(frames.length > 0 && { stderr: frames.slice(0, 4).join('\n') }),
  }
}
