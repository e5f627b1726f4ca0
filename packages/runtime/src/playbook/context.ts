// What a playbook's code is given.
import { assertCard, type Contract, ContractError, type DecisionCard, type DelegateOptions } from '@conductor/contract'
import type { Delegated, PlaybookContext, RunState } from '@conductor/contract'
import * as Effect from 'effect/Effect'
import type * as Scope from 'effect/Scope'
import { PLAYBOOK_TREE } from '../dispatch/command-sequence.ts'
import { openTree } from '../collect/tree.ts'
import { declaredCard } from '../decide/cards.ts'
import { awaitAnswer, openCard } from '../decide/queue.ts'
import { type Lookout, recheckCard } from '../decide/recheck.ts'
import { limitsOf } from '../dispatch/budget.ts'
import { ConductorError } from '../core/errors.ts'
import { openRun } from '../ledger/read.ts'
import { type Calls, openCalls } from '../dispatch/calls.ts'
import type { Concluded } from '../delegation/delegation.ts'
import { looseAnchors } from './loose-anchors.ts'
import { countLanes, groupOf } from '../delegation/opening.ts'
import { delegationOutcome } from '../delegation/outcome.ts'
import { currentStep, runOwnStep } from './step.ts'
import { prepare, type Prepared } from '../delegation/prepare.ts'
import type { Session } from '../run/session.ts'

export type RunPrepared = (session: Session, prepared: Prepared) => Effect.Effect<Concluded>

export interface OpenContext extends Pick<Calls, 'drained'> {
  readonly context: PlaybookContext<unknown>
}

/** A mistake in the playbook or its input, which its code may catch. Anything else is the machine's, and stops the run. */
export const isRefusal = (error: unknown): boolean =>
  (error as Error | undefined)?.name === 'ContractError' ||
  (error instanceof ConductorError && error.code !== 'io' && error.code !== 'damaged')

export const refusable = <T>(work: () => T | Promise<T>): Effect.Effect<T, Error> =>
  Effect.tryPromise({ try: async () => work(), catch: (error) => error }).pipe(
    Effect.catch((error) => (isRefusal(error) ? Effect.fail(error as Error) : Effect.die(error))),
  )

export const openContext = Effect.fnUntraced(function* (
  session: Session,
  input: unknown,
  runPrepared: RunPrepared,
): Effect.fn.Return<OpenContext, never, Scope.Scope> {
  const { bench, journal, fold, activity, settings } = session
  const { call, drained } = yield* openCalls(session)
  const used = new Set<string>()
  const claim = (what: string, name: unknown, fix: string): Effect.Effect<void, Error> => {
    const inside = currentStep.getStore()
    const refuse = (message: string): Effect.Effect<never, Error> => Effect.fail(new ConductorError('usage', message))
    if (inside !== undefined)
      return refuse(`The step "${inside}" starts a ${what}, which a resume would skip. Move it out of the step.`)
    if (typeof name !== 'string' || !/^[^\s@]\P{Cc}*$/u.test(name))
      return refuse(`${JSON.stringify(name)} cannot name a ${what}. Use one line of text that does not start with "@".`)
    if (used.has(`${what} ${name}`)) return refuse(`The ${what} "${name}" is used twice in this run. ${fix}`)
    used.add(`${what} ${name}`)
    return Effect.void
  }

  const limits = limitsOf({}, settings.budget)
  let latest: Prepared | undefined
  const recheck = recheckCard(session, async (): Promise<Lookout> => ({
    group: groupOf(session, { key: '@recheck', limits }),
    agent: latest?.reviewer ?? latest?.lanes[0]?.agent ?? (await bench.agents.forLane(undefined)),
    snapshot: latest?.trees.snapshot ?? bench.pins.whole(),
  }))

  const delegate = Effect.fnUntraced(function* (contract: Contract, options: DelegateOptions) {
    const prepared = yield* activity.working(
      refusable(() => prepare(bench, contract, { ...options, within: settings.budget, fold })),
    )
    yield* refusable(() => countLanes(session, prepared))
    latest = prepared
    const outcome = delegationOutcome(fold, yield* runPrepared(session, prepared))
    const waive = (reason: string): void => {
      if (typeof reason !== 'string' || !reason.trim())
        throw new ConductorError('usage', 'waive() needs a reason, for the report.')
      if (outcome.status === 'failed') journal.append({ type: 'delegation.waived', key: prepared.key, reason })
    }
    return Object.defineProperty(outcome, 'waive', { value: waive }) as Delegated
  })

  const decide = Effect.fnUntraced(function* (id: string, card: DecisionCard) {
    const proofs = yield* refusable(() => {
      assertCard(id, card)
      const anchors = (card.evidence ?? []).filter((item) => typeof item !== 'string')
      return (anchors.length > 0 ? anchors.map(looseAnchors(session)) : []).map((proof) => {
        if (typeof proof !== 'string') return proof
        throw new ContractError(`decision "${id}"`, [{ path: 'evidence', message: proof, fix: 'Quote a real line.' }])
      })
    })
    return (yield* awaitAnswer(session, openCard(session, declaredCard(id, card, proofs)), recheck)).option
  })

  const open = async (other: number): Promise<RunState> => {
    let state = fold.openedRuns.get(other)
    if (state === undefined) {
      state = bench.store.put(JSON.stringify(await openRun(other, { cwd: bench.workspace })))
      journal.append({ type: 'run.opened', other, state })
    }
    return JSON.parse(bench.store.read(state).toString()) as RunState
  }

  const { tree } = openTree({
    session,
    owner: PLAYBOOK_TREE,
    name: 'tree',
    timeoutMs: limits.timeoutMs,
    patches: [],
    copies: [],
    during: (ran) => call(activity.working(Effect.promise(() => ran))),
  })
  const context = {
    input,
    format: fold.first.format,
    tree,
    delegate(contract: Contract, options: DelegateOptions = {}) {
      if (contract?.kind !== 'conductor.contract')
        return Promise.reject(
          new ConductorError('usage', 'delegate() takes a contract. End its builder with .build().'),
        )
      const named = claim(
        'delegation',
        options.key ?? contract.name,
        'Give each one its own: delegate(contract, { key }).',
      )
      return call(Effect.andThen(named, delegate(contract, options)))
    },
    decide: (id: string, card: DecisionCard) =>
      call(Effect.andThen(claim('decision', id, 'Give each its own id.'), decide(id, card))),
    step: (name: string, body: () => unknown, { idempotent = false } = {}) =>
      call(
        Effect.andThen(
          claim('step', name, 'Give each its own name.'),
          runOwnStep(session, { name, body, idempotent }, recheck),
        ),
      ),
    openRun: (other: number) => call(refusable(() => open(other))),
  }
  return { context: context as PlaybookContext<unknown>, drained }
})
