// The contract's own checks and work cases, on an answer that has passed every other gate.
import { decodeText } from '@conductor/adapter'
import type {
  CheckContext,
  CommandCheck,
  Failure,
  FunctionCheck,
  LaneResult,
  LaneState,
  WorkCase,
} from '@conductor/contract'
import type { CommandSpec, StoredFile } from '../core/job.ts'
import { isExhaustion, messageOf } from '../core/errors.ts'
import type { ExpectedCommand } from '../ledger/events.ts'
import { commandText } from '../ledger/state.ts'
import type { Prepared } from '../delegation/prepare.ts'
import type { Session } from '../run/session.ts'
import { clip } from '../core/text.ts'
import { within } from '../core/timing.ts'
import { readChanges, writeChanges } from '../workspace/changes.ts'
import { matcher, tidy } from '../workspace/match.ts'
import { readTree } from '../workspace/tree.ts'
import { commandSpec, type Copy } from '../dispatch/command-sequence.ts'
import { commandFailure } from './expectations.ts'
import type { LaneRules } from './lane-rules.ts'
import { openTree } from './tree.ts'

export interface Checked {
  readonly checks: LaneState['checks']
  readonly cases: readonly { readonly name: string; readonly rejected: boolean; readonly detail: string | null }[]
  /** What ran on the whole patch, in order. A function check's command is expected to exit as it did. */
  readonly commands: readonly ExpectedCommand[]
  /** `fixable`: the agent could do something about it. */
  readonly failures: readonly (Failure & { readonly fixable: boolean })[]
}

export interface Work {
  readonly result: LaneResult
  readonly artifacts: readonly StoredFile[]
  readonly changes: string | null
  /** Names the copy that commands run in. */
  readonly label: string
}

const expected = (
  { name, command, expect = {} }: Omit<CommandCheck, 'kind'>,
  timeoutMs: number,
  mustFail: boolean,
): ExpectedCommand => ({ name, command: commandSpec(command, timeoutMs), expect, mustFail })

export async function runChecks(session: Session, prepared: Prepared, lane: LaneRules, work: Work): Promise<Checked> {
  const { store } = session.bench
  const { timeoutMs } = prepared.limits
  const copies: Copy[] = []
  const open = (name: string, changes: string | null): ReturnType<typeof openTree> => {
    const patches = [...prepared.base, ...(changes ? [changes] : [])]
    return openTree({
      session,
      owner: lane.step,
      name,
      timeoutMs,
      patches,
      workspace: prepared.contract.workspace,
      copies,
    })
  }
  const { tree, copy } = open(work.label, work.changes)
  const artifact = async (name: string): Promise<string> => {
    const stored = work.artifacts.find((one) => one.name === tidy(name))
    if (!stored) throw new Error(`The lane has no artifact ${name}.`)
    // A gate case's artifacts have a name and no content.
    const bytes = stored.sha256 ? store.read(stored.sha256) : Buffer.alloc(0)
    return session.bench.secrets.unmask(decodeText(bytes)?.text ?? bytes.toString(), stored.masks)
  }
  const stated = new Map<CommandSpec, ExpectedCommand>()
  const byCommand = async (wanted: ExpectedCommand, where: Copy): Promise<Failure | undefined> => {
    stated.set(wanted.command, wanted)
    return commandFailure(wanted, await where.run(wanted.command))
  }
  const withoutPatch = async (
    item: Extract<WorkCase, { kind: 'withoutPatch' }>,
    index: number,
  ): Promise<Failure | undefined> => {
    const isKept = matcher(item.keep)
    const kept = (work.changes ? readChanges(store, work.changes) : []).filter(({ path }) => isKept(path))
    const base = readTree(store, prepared.copy().tree)
    if (item.keep.length > 0 && kept.length === 0 && !base.keys().some(isKept)) {
      const message = `The negative case "${item.name}" has nothing to run: the patch has no ${item.keep.join(' or ')}.`
      return { code: 'negative_case_accepted', message }
    }
    const own = open(`${work.label}-without-${index}`, kept.length > 0 ? writeChanges(store, kept) : null)
    return byCommand(expected(item, timeoutMs, true), own.copy)
  }

  const checks: Checked['checks'][number][] = []
  const cases: Checked['cases'][number][] = []
  const failures: Checked['failures'][number][] = []
  const writes = lane.scope !== undefined
  for (const item of lane.accept) {
    if (typeof item === 'string') continue
    const failure = await (item.kind === 'command'
      ? byCommand(expected(item, timeoutMs, false), copy)
      : byFunction(item, work.result, { lane: lane.name, tree, artifact }, timeoutMs, copies))
    checks.push({ name: item.name, passed: !failure, message: failure?.message ?? null })
    if (failure) failures.push({ ...failure, fixable: writes || item.kind === 'function' })
  }
  // A negative case shows something only where the sound case passes.
  for (const [index, item] of failures.length > 0 ? [] : lane.workCases.entries()) {
    const failure = await (item.kind === 'command'
      ? byCommand(expected(item, timeoutMs, true), copy)
      : withoutPatch(item, index))
    cases.push({ name: item.name, rejected: !failure, detail: failure?.message ?? null })
    if (failure) failures.push({ ...failure, fixable: writes })
  }
  for (const one of copies) one.release()
  const commands = [...copy.results].map(
    ([command, { exitCode, printed }]) =>
      stated.get(command) ?? {
        name: commandText(command.argv),
        command,
        expect: { exitCode },
        mustFail: false,
        printed,
      },
  )
  return { checks, cases, commands, failures }
}

async function byFunction(
  { name, test }: FunctionCheck,
  result: LaneResult,
  context: CheckContext,
  timeoutMs: number,
  copies: readonly Copy[],
): Promise<Failure | undefined> {
  const errored = (what: string): Failure => ({ code: 'check_errored', message: `The check "${name}" ${what}` })
  try {
    let verdict: unknown = test({ ...result, findings: structuredClone(result.findings) }, context)
    if (typeof verdict === 'object' && verdict !== null) {
      const pending = Promise.resolve(verdict)
      let settled = await within(timeoutMs, pending)
      // Commands have deadlines of their own.
      while (!settled && copies.some((copy) => copy.pending > 0)) settled = await within(timeoutMs, pending)
      if (!settled) return errored('did not return before the deadline.')
      verdict = settled.value
    }
    if (verdict === true) return undefined
    const said =
      typeof verdict === 'string' ? `: ${clip(verdict, 8000)}` : verdict === false ? '.' : ': it did not return true.'
    return { code: 'check_failed', message: `The check "${name}" failed${said}` }
  } catch (error) {
    if (isExhaustion(error)) throw error
    return errored(`threw: ${messageOf(error)}`)
  }
}
