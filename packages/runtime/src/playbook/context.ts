// What a playbook's code is given.
import { isDeepStrictEqual } from 'node:util'
import type { CallOptions, Playbook, PlaybookResult } from '@conductor/contract'
import { isText, msg, type TaskRow, type Text, withMessages } from '@conductor/contract/internal/text'
import { type Contract, ContractError, type DecisionCard, type DelegateOptions } from '@conductor/contract'
import { assertCard } from '@conductor/contract/internal'
import { type Delegated, limits as stated, type PlaybookContext, type RunState } from '@conductor/contract'
import * as Effect from 'effect/Effect'
import type * as Scope from 'effect/Scope'
import { z } from 'zod'
import { pinPatchedTree } from '../commands/copy-spec.ts'
import { openTree } from '../commands/tree.ts'
import { attempt, attemptSync } from '../core/effects.ts'
import { ConductorError } from '../core/errors.ts'
import { declaredCard } from '../decide/cards.ts'
import { recheckCard } from '../decide/recheck.ts'
import type { Concluded } from '../delegation/delegation.ts'
import { delegationOutcome } from '../delegation/outcome.ts'
import { prepare, type Prepared } from '../delegation/prepare.ts'
import { resolveLimits } from '../dispatch/budget.ts'
import { type Call, type Calls, openCalls, refusable, reject } from '../dispatch/calls.ts'
import { makeStepGroup } from '../dispatch/step.ts'
import { findLostTask } from '../ledger/earlier-tasks.ts'
import { openRun } from '../ledger/read.ts'
import { Agents } from '../services/agents.ts'
import { Decisions, type Recheck } from '../services/decisions.ts'
import type { RunEffect, RunServices } from '../services/layers.ts'
import { Ledger } from '../services/ledger.ts'
import { RunContext } from '../services/run-context.ts'
import { Scheduler } from '../services/scheduler.ts'
import { pinning, Workspace } from '../services/workspace.ts'
import { assertReason, callPlaybook, type Frame } from './call.ts'
import { proveAnchor } from './loose-anchors.ts'
import { currentStep, runOwnStep } from './step.ts'

/** The owner of the commands that a playbook's own code runs. */
const PLAYBOOK_TREE = '@tree'

export interface OpenContext extends Pick<Calls, 'drained'> {
  readonly context: PlaybookContext<unknown>
  readonly root: Frame
}

const rowShape = z.strictObject({
  name: z.string().min(1),
  status: z.enum(['pending', 'running', 'landed', 'waiting', 'failed', 'held']),
  needs: z.array(z.string()).default([]),
  note: z.string().default(''),
  detail: z.array(z.string()).default([]),
})

const refuse = (message: Text): Call<never> => reject(new ConductorError('usage', message))

export const openContext = Effect.fnUntraced(function* (
  input: unknown,
  runPrepared: (prepared: Prepared) => RunEffect<Concluded>,
): Effect.fn.Return<OpenContext, never, RunServices | Scope.Scope> {
  const { fold, append } = yield* Ledger
  const { budget, dryRun } = yield* RunContext
  const scheduler = yield* Scheduler
  const { call, drained } = yield* openCalls
  const claim = makeNameClaims()
  const { fallbacks } = yield* Agents
  const limits = resolveLimits({}, budget)
  let latest: Prepared | undefined
  let lanes = 0

  const recheck = recheckCard(
    Effect.gen(function* () {
      return {
        group: yield* makeStepGroup('@recheck', limits),
        agent: latest?.reviewer ?? latest?.lanes[0]?.agent ?? (yield* (yield* Agents).forLane(undefined)),
        snapshot:
          latest?.baseline.trees.snapshot ?? (yield* pinning((pins, signal) => pinPatchedTree(pins, [], signal))),
      }
    }),
  )

  const delegate = Effect.fnUntraced(function* (contract: Contract, options: DelegateOptions) {
    if (options.fallback !== undefined && !fallbacks.includes(options.fallback))
      return yield* refuse(msg`"${options.fallback}" is not one of the run's fallbacks.`)
    const prepared = yield* refusable(scheduler.working(prepare(contract, options)))
    const lost = findLostTask(fold, prepared.lanes)
    if (lost !== undefined)
      return yield* refuse(
        msg`This release reads the task file otherwise, and has no task "${lost}". Start a new run with the tasks that are left.`,
      )
    if (lanes + prepared.lanes.length > stated.lanes)
      return yield* refuse(msg`The run is past the limit of 10,000 lanes a run. Split the work over several runs.`)
    lanes += prepared.lanes.length
    latest = prepared
    const outcome = delegationOutcome(fold, yield* runPrepared(prepared))
    const waive = (reason: string): void => {
      assertReason(reason)
      if (outcome.status === 'failed') append({ type: 'delegation.waived', key: prepared.baseline.key, reason })
    }
    return Object.defineProperty(outcome, 'waive', { value: waive }) as Delegated
  })

  const { tree } = openTree(
    {
      owner: PLAYBOOK_TREE,
      name: 'tree',
      timeoutMs: limits.timeoutMs,
      workspace: undefined,
      base: [],
      patches: [],
      slot: scheduler.slots(undefined),
      sequences: new Set(),
      relative: (yield* Workspace).relative,
      // In a dry run the code stops at its first command.
      beforeCommand: dryRun ? scheduler.parked(Effect.never) : Effect.void,
    },
    call,
  )
  const track = (given: TaskRow, prefix: string): void => {
    const row = rowShape.parse(given)
    const { note = '', detail = [] } = withMessages<TaskRow>(given)
    const task = { ...row, note, detail, name: prefix + row.name, needs: row.needs.map((name) => prefix + name) }
    if (!isDeepStrictEqual(task, fold.tasks.get(task.name))) append({ type: 'task.changed', task })
  }

  const makeContext = (own: unknown, frame: Frame): PlaybookContext<unknown> => {
    const { prefix } = frame
    const context = {
      input: own,
      tree: frame.tree,
      fallbacks,
      dryRun,
      concurrency: scheduler.concurrency,
      delegate(contract: Contract, options: DelegateOptions = {}) {
        if (contract?.kind !== 'conductor.contract')
          return call(refuse(msg`delegate() takes a contract. End its builder with .build().`))
        const { key = contract.name, base = [], work } = options
        const placed = {
          ...options,
          key: prefix + key,
          base: [...frame.base, base].flat(),
          ...(work && { work: { ...work, task: prefix + work.task } }),
        }
        frame.keys.push(placed.key)
        const fix = msg`Give each one its own: delegate(contract, { key }).`
        return call(Effect.andThen(claim('delegation', key, prefix, fix), delegate(contract, placed)))
      },
      decide: (id: string, card: DecisionCard) =>
        call(
          Effect.andThen(claim('decision', id, prefix, msg`Give each its own id.`), decide(prefix + id, card, recheck)),
        ),
      step: (name: string, body: () => unknown, { idempotent = false } = {}) =>
        call(
          Effect.andThen(
            claim('step', name, prefix, msg`Give each its own name.`),
            runOwnStep({ name: prefix + name, body, idempotent }, recheck),
          ),
        ),
      call(playbook: Playbook, given: unknown, { key = playbook?.name, base = [] }: CallOptions = {}) {
        if (playbook?.kind !== 'conductor.playbook') return call(refuse(msg`call() takes a playbook.`))
        const fix = msg`Give each one its own: call(playbook, input, { key }).`
        const called = callPlaybook({ playbook, input: given, key, base: [base].flat() }, frame, makeContext)
        return call(Effect.andThen(claim('call', key, prefix, fix), called))
      },
      track: (task: TaskRow) => track(task, prefix),
      soFar: (result: () => PlaybookResult) => void (frame.soFar = result),
      openRun: (other: number) => call(refusable(openOtherRun(other))),
    }
    return context as PlaybookContext<unknown>
  }
  const root: Frame = { prefix: '', base: [], tree, keys: [], unwaived: new Set() }
  return { context: makeContext(input, root), root, drained }
})

/** A resume finds work by its name, so each is used once. */
function makeNameClaims(): (what: string, name: unknown, prefix: string, fix: Text) => Call<void> {
  const used = new Set<string>()
  return (what, name, prefix, fix) => {
    const inside = currentStep.getStore()
    if (inside !== undefined)
      return refuse(msg`The step "${inside}" starts a ${what}, which a resume would skip. Move it out of the step.`)
    if (typeof name !== 'string' || !/^[^\s@]\P{Cc}*$/u.test(name))
      return refuse(
        msg`${JSON.stringify(name)} cannot name a ${what}. Use one line of text that does not start with "@".`,
      )
    if (used.has(`${what} ${prefix}${name}`))
      return refuse(msg`The ${what} "${name}" is used twice in this run. ${fix}`)
    used.add(`${what} ${prefix}${name}`)
    return Effect.void
  }
}

const decide = Effect.fnUntraced(function* (id: string, card: DecisionCard, recheck: Recheck<RunServices>) {
  const { open, awaitAnswer } = yield* Decisions
  yield* refusable(attemptSync(() => assertCard(id, card)))
  const proofs = []
  for (const anchor of (card.evidence ?? []).filter((item) => typeof item !== 'string')) {
    const proof = yield* proveAnchor(anchor)
    if (!isText(proof)) proofs.push(proof)
    else
      yield* reject(
        new ContractError(msg`decision "${id}"`, [{ path: 'evidence', message: proof, fix: msg`Quote a real line.` }]),
      )
  }
  return (yield* awaitAnswer(yield* open(declaredCard(id, card, proofs)), recheck)).option
})

/** Another run's state is stored when it is first read, so that a resume sees the same. */
const openOtherRun = Effect.fnUntraced(function* (other: number) {
  const { fold, append } = yield* Ledger
  const { workspace } = yield* RunContext
  const { withStore } = yield* Workspace
  const store = Effect.gen(function* () {
    const text = JSON.stringify(yield* attempt(() => openRun(other, { cwd: workspace })))
    const state = yield* withStore((own) => own.put(text))
    append({ type: 'run.opened', other, state })
    return state
  })
  const hash = fold.openedRuns.get(other) ?? (yield* store)
  return yield* withStore((own) => JSON.parse(own.read(hash).toString()) as RunState)
})
