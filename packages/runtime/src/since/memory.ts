// What a run keeps of the one before it: plain data in its own store, so that it needs that run no more.
import type { Failure, JudgedClaim } from '@conductor/contract/internal/text'
import type { AgentResult } from '../core/job.ts'
import { readResult } from '../dispatch/stored-result.ts'
import { isDiscredited, isReproduced, judgeClaims } from '../ledger/claims.ts'
import type { DelegationStarted } from '../ledger/events.ts'
import { mergeFindings } from '../ledger/findings.ts'
import type { AttemptRecord, DelegationRecord, Fold } from '../ledger/fold.ts'
import { worse } from '../ledger/gate.ts'
import type { Loaded } from '../ledger/load.ts'
import type { CarriedClaim } from '../ledger/since-events.ts'
import type { Store } from '../workspace/store.ts'
import { identifyAgent } from './content.ts'

export interface Answer {
  readonly result: AgentResult
  readonly rejected: Failure | null
}

/** The answers that took one step to its end, oldest first. */
export interface Work {
  readonly agent: string
  readonly answers: readonly Answer[]
}

export interface EarlierLane {
  /** Absent in format 1. */
  readonly terms: string | undefined
  readonly partial: boolean
  /** `null`: it is not sound. */
  readonly work: Work | null
}

export interface EarlierClaim extends CarriedClaim {
  /** It is still of interest on other content: it stood, or a person dismissed it. */
  readonly lives: boolean
  /** The severity to claim on other content. What an appeal has lowered is not appealed at every push. */
  readonly nextSeverity: CarriedClaim['severity']
}

export interface EarlierDelegation {
  readonly trees: DelegationStarted['trees']
  readonly reviewTerms: string | undefined
  readonly reviewer: string | null
  readonly lanes: Readonly<Record<string, EarlierLane>>
  /** The sound calls to the reviewer, by their `question`. */
  readonly reviews: Readonly<Record<string, Work>>
  readonly claims: readonly EarlierClaim[]
  readonly quoted: readonly string[]
  readonly touched: readonly string[]
}

/** By delegation. */
export type Memory = ReadonlyMap<string, EarlierDelegation>

export const writeMemory = (store: Store, memory: Memory): Promise<string> => store.put(JSON.stringify([...memory]))

const memories = new WeakMap<Fold, Memory>()

export function readMemory(store: Store, fold: Fold): Memory {
  if (!fold.since) return new Map()
  const memory =
    memories.get(fold) ?? new Map(JSON.parse(store.read(fold.since.memory).toString()) as [string, EarlierDelegation][])
  memories.set(fold, memory)
  return memory
}

/** A run that was cut off before it came to a delegation hands on what it was given, so that no finding is lost. */
export function rememberRun(run: Loaded, store: Store): Memory {
  const { fold } = run
  const isWhole = fold.stopped?.status === 'passed' || fold.stopped?.status === 'flagged'
  const memory = new Map(isWhole ? [] : readMemory(store, fold))
  for (const [key, record] of fold.delegations)
    if (record.carried || !memory.has(key)) memory.set(key, rememberDelegation(run, record))
  return memory
}

function rememberDelegation(run: Loaded, record: DelegationRecord): EarlierDelegation {
  const { fold } = run
  const { key, trees, reviewTerms, reviewer, lanes } = record.started
  const isUnmet = record.finished?.failure?.code === 'criterion_unmet'
  const settled = [...record.lanes.values()].filter((lane) => lane !== 'running')
  const passed = new Set(settled.flatMap(({ lane, status }) => (status === 'passed' && !isUnmet ? lane : [])))
  const partial = new Set(record.carried?.partial)
  const steps = new Set(fold.attemptsByDelegation.get(key)?.map(({ started }) => started.step))
  const reviews = [...(isDiscredited(record) || isUnmet ? [] : steps)].flatMap((step) => {
    const question = fold.attempts.get(step)?.at(-1)?.started.question
    const work = question && rememberWork(run, step)
    return question && work ? [[question, work] as const] : []
  })
  const anchors = settled.flatMap((lane) => [...lane.anchors, ...lane.findings.flatMap(({ evidence }) => evidence)])
  return {
    trees,
    reviewTerms,
    reviewer: reviewer === null ? null : identifyAgent(reviewer, fold.agents.get(reviewer)),
    lanes: Object.fromEntries(
      lanes.map(({ name, terms }) => [
        name,
        { terms, partial: partial.has(name), work: passed.has(name) ? rememberWork(run, name) : null },
      ]),
    ),
    reviews: Object.fromEntries(reviews),
    claims: rememberClaims(fold, record),
    quoted: [...new Set([...anchors.map(({ path }) => path), ...(record.carried?.quoted ?? [])])],
    touched: record.carried?.touched ?? [],
  }
}

/** `null`: the step did not end in an accepted answer of one agent, or it made a patch. */
function rememberWork({ fold, folder }: Loaded, step: string): Work | null {
  const attempts = (fold.attempts.get(step) ?? []).slice(fold.floors.get(step) ?? 0)
  const last = attempts.at(-1)
  if (last?.finished?.status !== 'answered' || last.rejected) return null
  const { ask, agent } = last.started
  const answered = attempts.filter(({ started, finished }) => started.ask === ask && finished?.status === 'answered')
  if (answered.some(({ started }) => started.agent !== agent)) return null
  const toAnswer = (attempt: AttemptRecord): Answer => ({
    result: readResult(folder, attempt),
    rejected: attempt.rejected ?? null,
  })
  return { agent: identifyAgent(agent, fold.agents.get(agent)), answers: answered.map(toAnswer) }
}

function rememberClaims(fold: Fold, record: DelegationRecord): EarlierClaim[] {
  const fingerprints = new Map(
    mergeFindings(fold, record).flatMap(({ id, fingerprint, duplicates }) =>
      [id, ...duplicates.map((member) => member.id)].map((member) => [member, fingerprint] as const),
    ),
  )
  return judgeClaims(fold, record).map(({ claim: judged }) => {
    const { id, lane, claim, reason, evidence, severity, claimedSeverity, resolution, state, appeal } = judged
    const carried = record.carriedById.get(id)
    const repro = (carried?.reproduced && carried.repro) || judged.repro
    const isJudged = judged.opinions.length > 0 && appeal?.outcome !== 'failed'
    const isOpen = state !== 'fixed' && stands(judged, carried)
    return {
      id,
      lane,
      claim,
      reason,
      evidence,
      resolution,
      ...(repro && { repro }),
      reproduced: isReproduced(judged) || (carried?.reproduced ?? false),
      severity: claimedSeverity,
      nextSeverity: appeal?.outcome === 'lowered' ? severity : worse(claimedSeverity, severity),
      fingerprint: fingerprints.get(id) ?? carried?.fingerprint ?? id,
      openAt: isOpen && isJudged ? severity : (carried?.openAt ?? null),
      change: carried?.change ?? null,
      settled: (isOpen && isJudged) || (carried?.settled ?? false),
      lives: isOpen || state === 'dismissed',
    }
  })
}

const stands = (claim: JudgedClaim, carried: CarriedClaim | undefined): boolean =>
  claim.blocking ||
  claim.verdict !== 'disputed' ||
  claim.resolution === 'keep' ||
  isReproduced(claim) ||
  carried?.settled === true
