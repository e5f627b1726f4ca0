// One playbook inside another.
import type { Called, Patch, Playbook, PlaybookContext, PlaybookResult, Tree } from '@conductor/contract'
import { joinGiven, messageOf, msg, readText, toEnglish, WordedError } from '@conductor/contract/internal/text'
import * as Effect from 'effect/Effect'
import { ConductorError } from '../core/errors.ts'
import { Rejection } from '../dispatch/calls.ts'
import { Ledger } from '../services/ledger.ts'
import { parseInput } from './target.ts'

/** Where a playbook's code runs: as the whole run, or called by another. */
export interface Frame {
  /** Goes before the names of all that it starts. */
  readonly prefix: string
  readonly base: readonly Patch[]
  readonly tree: Tree
  /** The keys of its delegations, with those of the playbooks that it has called. */
  readonly keys: string[]
  /** The results of its calls that have a status of their own. */
  readonly unwaived: Set<PlaybookResult>
  soFar?: () => PlaybookResult
}

interface Request {
  readonly playbook: Playbook
  readonly input: unknown
  readonly key: string
  readonly base: readonly Patch[]
}

const GRAVEST_FIRST = ['failed', 'waiting', 'flagged'] as const

export function assertReason(reason: unknown): void {
  if (typeof reason !== 'string' || !reason.trim())
    throw new ConductorError('usage', msg`waive() needs a reason, for the report.`)
}

/** A playbook's result, with the status of a call that fared worse and that it has not waived. */
export function withCalls<Result extends PlaybookResult | undefined | void>(
  { unwaived }: Frame,
  result: Result,
): Result | PlaybookResult {
  const all: PlaybookResult[] = [{ ...result }, ...unwaived]
  const gravest = GRAVEST_FIRST.map((status) => all.find((one) => one.status === status)).find(Boolean)
  if (!gravest?.status || gravest === all[0]) return result
  const summary = joinGiven([result && readText<PlaybookResult, 'summary'>(result, 'summary'), gravest.summary], '\n')
  return toEnglish({ ...(result as PlaybookResult), status: gravest.status, ...(summary && { summary }) })
}

export const callPlaybook = Effect.fnUntraced(function* (
  { playbook, input, key, base }: Request,
  caller: Frame,
  makeContext: (input: unknown, frame: Frame) => PlaybookContext<unknown>,
) {
  const { fold, append, notice } = yield* Ledger
  const run = async (): Promise<{ result: PlaybookResult; keys: readonly string[] }> => {
    const frame: Frame = {
      prefix: `${caller.prefix}${key}/`,
      base: [...caller.base, ...base],
      tree: caller.tree.with(...base).baseline(),
      keys: [],
      unwaived: new Set(),
    }
    const returned = await playbook.run(makeContext(await parseInput(playbook, input), frame))
    return { result: { ...withCalls(frame, returned) }, keys: frame.keys }
  }
  const { result, keys } = yield* Effect.tryPromise({
    try: run,
    catch: (error) => new Rejection(error instanceof Error ? error : new WordedError(messageOf(error))),
  })
  caller.keys.push(...keys)
  if (result.status) caller.unwaived.add(result)

  const records = keys.flatMap((one) => fold.delegations.get(one) ?? [])
  const failed = records.filter(({ finished, waived }) => finished?.status === 'failed' && waived === undefined)
  const isFlagged = records.some(({ finished }) => finished?.status === 'flagged')
  const status = failed.length > 0 ? 'failed' : (result.status ?? (isFlagged ? 'flagged' : 'passed'))
  const ofLanes = records
    .filter(({ started, finished }) => !started.draft && finished?.status !== 'failed')
    .flatMap(({ lanes }) => [...lanes.values()])
    .flatMap((lane) => (typeof lane === 'object' && lane.patch?.files.length ? { patch: lane.patch } : []))
  const waive = (reason: string): void => {
    assertReason(reason)
    for (const { started } of failed) append({ type: 'delegation.waived', key: started.key, reason })
    if (caller.unwaived.delete(result)) notice(msg`${caller.prefix}${key} did not pass, and was waived: ${reason}`)
  }
  const patches = status === 'failed' ? [] : (result.patches ?? ofLanes)
  return { ...result, status, patches, waive } satisfies Called
})
