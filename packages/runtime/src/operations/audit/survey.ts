// What `gc` needs to know of a run: its content, its age, and whether someone still needs it.
import { listDeliverable } from '@conductor/report/internal'
import { join } from 'node:path'
import { msg } from '@conductor/contract/internal/text'
import { ConductorError } from '../../core/errors.ts'
import { runPath } from '../../core/paths.ts'
import { mergeFindings } from '../../ledger/findings.ts'
import type { Fold } from '../../ledger/fold.ts'
import type { RunSpec } from '../../ledger/spec.ts'
import { projectState } from '../../ledger/state.ts'
import { loadContents } from '../../workspace/run-contents.ts'
import type { Store } from '../../workspace/store.ts'
import { appliedPatches } from '../apply/select.ts'
import { findingLane, listReproduced } from '../reproduced.ts'

export const REASONS = {
  unreadable: msg`it cannot be read`,
  in_use: msg`it is in use`,
  unfinished: msg`it is unfinished`,
  applying: msg`an apply or undo was cut off`,
  unapplied: msg`it has an unapplied patch`,
} as const

export type KeptCode = keyof typeof REASONS

export interface Surveyed {
  readonly run: number
  readonly folder: string
  readonly objects: ReadonlyMap<string, number>
  /** `undefined`: it cannot be read. */
  readonly facts?: {
    readonly uuid: string
    readonly head: string
    readonly at: number
    readonly needed: KeptCode | undefined
    /** It is a run of `done` that was cut off before anybody was paid. */
    readonly isAbandoned: boolean
  }
}

/** Without a store, its content is not listed. */
export function survey(workspace: string, run: number, store?: Store): Surveyed {
  const folder = join(workspace, runPath(run))
  try {
    const { fold, spec, contents } = loadContents(folder)
    const reason = whyNeeded(fold)
    const isAbandoned = reason === 'unfinished' && isRunOfDone(spec) && fold.attempts.size === 0
    const needed = isAbandoned ? undefined : reason
    const facts = { uuid: fold.first.uuid, head: fold.last.hash, at: Date.parse(fold.last.at), needed, isAbandoned }
    const objects = store ? contents.objects(store, { linked: true, onError: skipDamage }) : new Map<string, number>()
    return { run, folder, facts, objects }
  } catch (error) {
    if (error instanceof ConductorError) return { run, folder, objects: new Map() }
    throw error
  }
}

/** The command line started it, with the shipped playbook. */
export function isRunOfDone({ name, launch }: RunSpec): boolean {
  return name === 'done' && (launch as { origin?: { kind?: unknown } } | null)?.origin?.kind === 'shipped'
}

function whyNeeded(fold: Fold): KeptCode | undefined {
  const state = projectState(fold, false)
  const { status, delegations, applications, decisions, pause } = state
  const open =
    pause !== null ||
    delegations.some((one) => one.status === 'running') ||
    decisions.some(({ answer }) => answer === null)
  const isWaiting = status === 'waiting' && !fold.stopped?.complete
  if (isWaiting || status === 'interrupted' || status === 'paused' || (open && status !== 'cancelled'))
    return 'unfinished'
  if (applications.some((one) => one.status.endsWith('ing'))) return 'applying'
  const applied = appliedPatches(fold, () => true)
  const hasPatch = listDeliverable(state).some(({ lane, id }) => applied.get(lane) !== id)
  return hasPatch || hasUnappliedFix(fold, applied) ? 'unapplied' : undefined
}

/** Claims that are merged into one finding need only one of their fixes. */
function hasUnappliedFix(fold: Fold, applied: ReadonlyMap<string, unknown>): boolean {
  const proved = new Set(listReproduced(fold).map(({ finding }) => finding))
  if (proved.size === 0) return false
  const findings = [...fold.delegations.values()].flatMap((record) => mergeFindings(fold, record))
  return findings.some((finding) => {
    const ids = [finding, ...finding.duplicates].map(({ id }) => id)
    const isClosed = finding.state === 'fixed' || finding.state === 'dismissed'
    return !isClosed && ids.some((id) => proved.has(id)) && !ids.some((id) => applied.has(findingLane(id)))
  })
}

/** A list of files that is damaged names nothing that its run could still use. */
function skipDamage(error: unknown): void {
  if (!(error instanceof ConductorError && error.code === 'damaged')) throw error
}
