// A contract or a playbook, as the work of one session.
import {
  type Budget,
  type Contract,
  ContractError,
  definePlaybook,
  type Failure,
  type Playbook,
} from '@conductor/contract'
import * as Effect from 'effect/Effect'
import { ConductorError, messageOf } from '../core/errors.ts'
import { type Concluded, runDelegation } from '../delegation/delegation.ts'
import { OutcomeError } from '../delegation/outcome.ts'
import { isRefusal, openContext } from './context.ts'
import { recordResult, type Returned } from './result.ts'
import type { Prepared } from '../delegation/prepare.ts'
import type { Session } from '../run/session.ts'

/** Between two calls, a playbook's own code may await things that the runtime cannot see. */
const PLAYBOOK_GRACE_MS = 1000

export type Target = Contract | Playbook

/** What the work has come to, as far as the ledger does not say. It fills in as the work goes on. */
export interface Progress {
  returned: Returned
  /** The playbook's code threw. */
  thrown?: { readonly error: unknown; readonly failure: Failure }
  readonly outputs: Map<string, unknown>
}

export function assertTarget(target: Target): void {
  const { kind } = (target as Partial<Target> | undefined) ?? {}
  if (kind === 'conductor.contract' || kind === 'conductor.playbook') return
  const unbuilt = typeof (target as { build?: unknown } | undefined)?.build === 'function'
  const fix = unbuilt ? 'End the builder with .build().' : 'Make one with defineContract() or definePlaybook().'
  throw new ConductorError('usage', `That is neither a contract nor a playbook. ${fix}`)
}

export function withBudget(target: Target, budget: Budget | undefined): Target {
  if (!budget) return target
  try {
    definePlaybook({ name: target.name, budget, run: async () => {} })
  } catch (error) {
    throw new ContractError('budget', (error as ContractError).problems)
  }
  return { ...target, budget: { ...target.budget, ...budget } }
}

export async function parseInput(playbook: Playbook, input: unknown): Promise<unknown> {
  if (!playbook.input) return input
  const parse = playbook.input.safeParseAsync.bind(playbook.input)
  const first = await parse(input)
  const parsed = input === undefined && !first.success ? await parse({}) : first
  if (parsed.success) return parsed.data
  const fix = 'Correct the input. `conductor run PLAYBOOK --help` lists what it takes.'
  const problems = parsed.error.issues.map(({ path, message }) => ({ path: path.map(String).join('.'), message, fix }))
  throw new ContractError(`input of "${playbook.name}"`, problems)
}

/** Runs a delegation, and keeps its lanes' outputs for the run's outcome. */
const delegating = (session: Session, prepared: Prepared, progress: Progress): Effect.Effect<Concluded> =>
  Effect.tap(runDelegation(session, prepared), ({ outputs }) =>
    Effect.sync(() => outputs.forEach((output, lane) => progress.outputs.set(lane, output))),
  )

export const contractProgram = (session: Session, prepared: Prepared, progress: Progress): Effect.Effect<void> =>
  Effect.asVoid(delegating(session, prepared, progress))

export const playbookProgram = Effect.fnUntraced(function* (
  session: Session,
  playbook: Playbook,
  input: unknown,
  progress: Progress,
) {
  const { context, drained } = yield* openContext(session, input, (_, prepared) =>
    delegating(session, prepared, progress),
  )
  session.activity.graceMs = PLAYBOOK_GRACE_MS
  const value = yield* Effect.promise(async () => {
    try {
      return await playbook.run(context)
    } catch (error) {
      progress.thrown = { error, failure: failureOf(error) }
      // What is running finishes and is kept for the resume. Nothing new is paid for.
      session.hold ??= { pause: null }
      return undefined
    }
  })
  const unseen = yield* drained
  if (unseen) progress.thrown ??= { ...unseen, failure: failureOf(unseen.error) }
  const { delegations, commands } = session.fold
  if (!progress.thrown && delegations.size + commands.length === 0)
    session.journal.notice('The playbook delegated nothing and ran no command, so no work was checked.')
  if (!progress.thrown)
    progress.returned = yield* session.activity.working(Effect.promise(() => recordResult(session, value)))
}, Effect.scoped)

export function failureOf(error: unknown): Failure {
  if (error instanceof OutcomeError && error.failure) return error.failure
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
