// Keeps the sound findings of a lane's attempts that were not accepted, and tells each later attempt about them.
import * as Effect from 'effect/Effect'
import { type Failure, msg } from '@conductor/contract/internal/text'
import { readUnredactedResult } from '../dispatch/stored-result.ts'
import { Workspace } from '../services/workspace.ts'
import { RunContext } from '../services/run-context.ts'
import { Ledger } from '../services/ledger.ts'
import type { RunGenerator } from '../services/layers.ts'
import type { Earlier } from '../collect/judge.ts'
import { accumulate, type Salvage, salvageAnswer } from '../collect/kept-findings.ts'
import type { LaneRules } from '../collect/lane-rules.ts'
import { keptFindingsAdvice } from './lane-prompt.ts'
import type { AttemptRecord } from '../ledger/fold.ts'
import type { IdentifiedClaim } from '../ledger/events.ts'

export interface LaneFindings {
  /** What the attempts before this one have shown. */
  before(attempt: number): Earlier
  /** The findings of every attempt so far and the accepted ones, each with its latest repro. */
  all(accepted: readonly IdentifiedClaim[]): IdentifiedClaim[]
  /** Records what is sound in every attempt but the accepted one. */
  record(accepted?: { readonly attempt: number; readonly findings: readonly IdentifiedClaim[] }): void
  repairAdvice(rejection: Failure): string | undefined
}

export const trackFindings = Effect.fnUntraced(function* (lane: LaneRules, ask: string): RunGenerator<LaneFindings> {
  const { fold, folder, append, notice } = yield* Ledger
  const { secrets } = yield* RunContext
  const { anchorCheck } = yield* Workspace
  const { key, citable } = lane.baseline
  const salvages = new Map<AttemptRecord, Salvage>()
  const salvage = (record: AttemptRecord): Salvage => {
    let found = salvages.get(record)
    if (!found) {
      const { answer, cwd } = readUnredactedResult(folder, record, secrets)
      const check = anchorCheck(citable, lane.evidence, cwd === null ? [] : [cwd])
      found = salvageAnswer(answer ?? '', record.started.attempt, `${key}/${lane.name}`, check, lane)
      salvages.set(record, found)
    }
    return found
  }
  const findSettled = (): readonly IdentifiedClaim[] | undefined => fold.format1?.findSettled(lane.step, ask)
  const finishedBefore = (attempt: number): AttemptRecord[] =>
    (lane.findings && !findSettled() ? (fold.attempts.get(lane.step) ?? []) : []).filter(
      ({ started, finished }) => finished && started.ask === ask && started.attempt < attempt,
    )

  function before(attempt: number): Earlier {
    const records = finishedBefore(attempt)
    const all = records.map(salvage)
    // After a failed check or a fresh start the lane gives its whole answer again, and the checks judge that alone.
    const floor = fold.floors.get(lane.step) ?? 0
    const restart = records.findLastIndex(
      ({ started, rejected }) => started.attempt <= floor || rejected?.code === 'check_failed',
    )
    const carried = all.slice(restart + 1).flatMap(({ findings }) => findings)
    return { kept: accumulate(all), carried, read: all.flatMap(({ read }) => read), settled: findSettled() }
  }

  return {
    before,
    all: (accepted) => [...new Map([...accepted, ...before(Infinity).kept].map((claim) => [claim.id, claim])).values()],
    record(accepted) {
      // The accepted attempt is not the last one if a repair of its repros came to nothing.
      const isLast = accepted && finishedBefore(Infinity).at(-1)?.started.attempt === accepted.attempt
      const { kept: all, read } = before(isLast ? accepted.attempt : Infinity)
      // An answer that was sent back only for its repros had nothing wrong with its findings.
      const attempts = fold.attempts.get(lane.step) ?? []
      const ids = new Set(accepted?.findings.map(({ id }) => id))
      const kept = all.filter(
        ({ id, attempt }) => !ids.has(id) || attempts[attempt - 1]?.rejected?.code !== 'not_reproduced',
      )
      if (all.length + read.length > 0)
        append({
          type: 'findings.kept',
          delegation: key,
          lane: lane.step,
          findings: kept,
          anchors: read,
        })
      const last = accepted && finishedBefore(accepted.attempt).map(salvage).at(-1)
      const withdrawn = last ? last.findings.length + last.unsound - accepted.findings.length : 0
      if (last && last.unsound > 0 && withdrawn > 0)
        notice(
          msg`${lane.step} gave up ${Math.min(withdrawn, last.unsound)} of its findings, which attempt ${last.attempt} could not support.`,
        )
    },
    repairAdvice({ code }) {
      const count =
        code === 'check_failed' ? 0 : accumulate([{ attempt: 0, findings: before(Infinity).carried }]).length
      return count > 0 ? keptFindingsAdvice(count) : undefined
    },
  }
})
