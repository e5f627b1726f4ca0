// The contract's own checks and work cases, on an answer that has passed every other gate.
import { decodeText } from '@conductor/adapter/internal'
import type {
  CheckContext,
  CommandCheck,
  FunctionCheck,
  LaneResult,
  PlantedFailure,
  WorkCase,
} from '@conductor/contract'
import {
  clipText,
  type Failure,
  isText,
  joinText,
  type LaneState,
  messageOf,
  msg,
  readText,
  type Text,
  WordedError,
} from '@conductor/contract/internal/text'
import { runsTests } from '@conductor/done/light'
import * as Effect from 'effect/Effect'
import * as Option from 'effect/Option'
import * as Semaphore from 'effect/Semaphore'
import { failWith } from '../core/effects.ts'
import { isExhaustion } from '../core/errors.ts'
import { sha256 } from '../core/files.ts'
import type { CommandSpec, StoredFile } from '../core/job.ts'
import { openCalls } from '../dispatch/calls.ts'
import { type CommandSequence, heldSlot } from '../commands/sequence.ts'
import { commandSpec, toArgv } from '../commands/spec.ts'
import type { ExpectedCommand } from '../ledger/events.ts'
import { commandText } from '../ledger/state.ts'
import { Jobs } from '../services/jobs.ts'
import type { RunEffect, RunGenerator } from '../services/layers.ts'
import { RunContext } from '../services/run-context.ts'
import type { Wrapper } from '../services/scheduler.ts'
import { Workspace } from '../services/workspace.ts'
import { readChanges, writeChanges } from '../workspace/changes.ts'
import { matcher, tidy } from '../workspace/match.ts'
import { commandFailure } from '../commands/expectations.ts'
import type { LaneRules } from './lane-rules.ts'
import { asFunctionCheck } from './test-gates.ts'
import { openTree, type TreeSetup } from '../commands/tree.ts'

export interface Checked {
  readonly checks: LaneState['checks']
  readonly cases: readonly { readonly name: Text; readonly rejected: boolean; readonly detail: Text | null }[]
  /** What ran on the whole patch, in order. A function check's command is expected to exit as it did. */
  readonly commands: readonly ExpectedCommand[]
  /** `fixable`: the agent could do something about it. */
  readonly failures: readonly (Failure & { readonly fixable: boolean })[]
}

export interface Work {
  readonly result: LaneResult
  readonly artifacts: readonly StoredFile[]
  readonly changes: string | null
  /** Names the copy that commands run in: the attempt's number, or a gate case. */
  readonly label: string
}

export const runChecks = Effect.fnUntraced(function* (lane: LaneRules, work: Work) {
  const { store, secrets } = yield* RunContext
  const { relative } = yield* Workspace
  const { call } = yield* openCalls
  const {
    base,
    limits: { timeoutMs },
  } = lane.baseline
  const sequences = new Set<CommandSequence>()
  // The lane's commands take turns in the slot that the lane holds.
  const turns = Semaphore.makeUnsafe(1)
  const slot: Wrapper = (effect) => turns.withPermit(effect)
  const common = { owner: lane.step, timeoutMs, base, slot, workspace: lane.workspace, relative, sequences }
  const open = (name: string, changes: string | null): ReturnType<typeof openTree> =>
    openTree({ ...common, name, patches: changes ? [changes] : [] }, call)
  const { tree, commands } = open(work.label, work.changes)

  const artifact = async (name: string): Promise<string> => {
    const stored = work.artifacts.find((one) => one.name === tidy(name))
    if (!stored) throw new WordedError(msg`The lane has no artifact ${name}.`)
    // A gate case's artifacts have a name and no content.
    const bytes = stored.sha256 ? store.read(stored.sha256) : Buffer.alloc(0)
    return secrets.unmask(decodeText(bytes).text, stored.masks)
  }
  const stated = new Map<CommandSpec, ExpectedCommand>()
  const runCommand = (
    item: Omit<CommandCheck, 'kind'>,
    mustFail: boolean,
    where = commands,
  ): RunEffect<Failure | undefined> => {
    const wanted = {
      name: readText(item, 'name'),
      command: {
        ...(!mustFail &&
          !item.expect?.exitCode &&
          runsTests(item.name, commandText(toArgv(item.command))) && { tests: {} }),
        ...commandSpec(item.command, timeoutMs),
      },
      expect: item.expect ?? {},
      mustFail,
    }
    stated.set(wanted.command, wanted)
    sequences.add(where)
    return Effect.map(where.run(wanted.command), (result) => commandFailure(wanted, result))
  }
  const runCode = (item: FunctionCheck): RunEffect<Failure | undefined> =>
    runFunction(item, work.result, { lane: lane.name, tree, artifact }, { timeoutMs, sequences, slot })
  const releaseCopies = Effect.suspend(() => Effect.forEach(sequences, (sequence) => sequence.release()))
  const runWorkCase = Effect.fnUntraced(function* (item: WorkCase | PlantedFailure, index: number) {
    if (item.kind === 'plantedFailure') {
      const failure = yield* runCode(asFunctionCheck(item))
      return failure?.code === 'check_failed' ? { ...failure, code: 'negative_case_accepted' as const } : failure
    }
    if (item.kind === 'command') return yield* runCommand(item, true)
    const kept = yield* keepPartOfPatch(lane, work.changes, item)
    if (typeof kept === 'object' && kept !== null) return kept
    // Where copies are real, the next one can then be made from these.
    if (lane.workCases.slice(index).every(({ kind }) => kind === 'withoutPatch')) yield* releaseCopies
    return yield* runCommand(item, true, open(`${work.label}-without-${index}`, kept).commands)
  })

  const checks: Checked['checks'][number][] = []
  const cases: Checked['cases'][number][] = []
  const failures: Checked['failures'][number][] = []
  const writes = lane.scope !== undefined
  const { purposes } = yield* Jobs
  const attempt = Number(work.label) || null
  for (const item of lane.accept) {
    if (typeof item === 'string') continue
    purposes.set(lane.step, { name: readText(item, 'name'), kind: 'check', attempt })
    const failure = yield* item.kind === 'command'
      ? runCommand(item, false)
      : runCode(item.kind === 'function' ? item : asFunctionCheck(item))
    checks.push({ name: readText(item, 'name'), passed: !failure, message: failure?.message ?? null })
    if (failure) failures.push({ ...failure, fixable: writes || item.kind === 'function' })
  }
  // A negative case shows something only where the sound case passes.
  for (const [index, item] of failures.length > 0 ? [] : lane.workCases.entries()) {
    purposes.set(lane.step, { name: readText(item, 'name'), kind: 'case', attempt })
    const failure = yield* runWorkCase(item, index)
    cases.push({ name: readText(item, 'name'), rejected: !failure, detail: failure?.message ?? null })
    if (failure) failures.push({ ...failure, fixable: writes })
  }
  purposes.delete(lane.step)
  yield* releaseCopies

  const ran = [...commands.results].flatMap(([command, result]) => {
    if (result.kind !== 'exited') return []
    const asItRan = { name: result.command, command, expect: { exitCode: result.exitCode }, mustFail: false }
    return stated.get(command) ?? { ...asItRan, printed: sha256(result.stdout) }
  })
  return { checks, cases, commands: ran, failures } satisfies Checked as Checked
}, Effect.scoped)

/** The hash of the part of a patch that the case keeps, `null` if that is empty, or why the case has nothing to run. */
const keepPartOfPatch = Effect.fnUntraced(function* (
  { baseline }: LaneRules,
  patch: string | null,
  { name, keep }: Extract<WorkCase, { kind: 'withoutPatch' }>,
): RunGenerator<string | null | Failure> {
  const { withStore, readTree } = yield* Workspace
  const isKept = matcher(keep)
  const kept = yield* withStore((store) => (patch ? readChanges(store, patch) : []).filter(({ path }) => isKept(path)))
  if (kept.length > 0) return yield* withStore((store) => writeChanges(store, kept))
  if (keep.length === 0 || (yield* readTree((yield* baseline.copy).tree)).keys().some(isKept)) return null
  const message = msg`The negative case "${name}" has nothing to run: the patch has no ${joinText(keep, ' or ')}.`
  return { code: 'negative_case_accepted', message }
})

const runFunction = Effect.fnUntraced(function* (
  check: FunctionCheck,
  result: LaneResult,
  context: CheckContext,
  { timeoutMs, sequences, slot }: Pick<TreeSetup, 'timeoutMs' | 'sequences'> & { readonly slot: Wrapper },
): RunGenerator<Failure | undefined> {
  const [name, { test }] = [readText(check, 'name'), check]
  const errored = (what: Text): Failure => ({ code: 'check_errored', message: msg`The check "${name}" ${what}` })
  const called = async (): Promise<unknown> => test({ ...result, findings: structuredClone(result.findings) }, context)
  const returned = Promise.allSettled([heldSlot.run(slot, called)])
  // Commands have deadlines of their own.
  const settled = yield* Effect.repeat(
    Effect.timeoutOption(
      Effect.promise(() => returned),
      timeoutMs,
    ),
    {
      while: (found) => Option.isNone(found) && sequences.values().some(({ pending }) => pending > 0),
    },
  )
  if (Option.isNone(settled)) return errored(msg`did not return before the deadline.`)

  const [ending] = settled.value
  if (ending.status === 'rejected')
    return isExhaustion(ending.reason)
      ? yield* failWith(ending.reason)
      : errored(msg`threw: ${messageOf(ending.reason)}`)
  const verdict = ending.value
  if (verdict === true) return undefined
  const said = isText(verdict)
    ? msg`: ${clipText(verdict, 8000)}`
    : verdict === false
      ? '.'
      : msg`: it did not return true.`
  return { code: 'check_failed', message: msg`The check "${name}" failed${said}` }
})
