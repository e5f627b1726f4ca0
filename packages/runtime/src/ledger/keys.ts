// Every cache key and stable id. A resume finds paid work by these, so their inputs and order are part of the format:
// change one, and stored runs pay again. The golden runs in test/fixtures pin them all.
// A message is hashed as its English.
import { hashJson, sha256 } from '../core/files.ts'
import type { CommandSpec, CopySpec } from '../core/job.ts'

export interface LaneRequest {
  readonly goal: string
  readonly brief: string
  readonly constraints: unknown
  readonly context: unknown
  readonly place: { readonly read: string } | { readonly write: CopySpec }
  readonly sources: string
  readonly schema: unknown
  readonly artifacts: readonly string[]
  readonly scope: unknown
  readonly prose: readonly string[]
  /** The agent that the lane itself names. */
  readonly agent: string | undefined
}

/** Machine checks and budgets are left out: editing them judges the stored answer again, and pays nobody. */
export function laneKey(request: LaneRequest): string {
  const { goal, brief, constraints, context, place, sources, schema, artifacts, scope, prose, agent } = request
  const where = 'write' in place ? [place.write.tree, place.write.linked, place.write.setup?.argv] : place.read
  return hashJson([[goal, brief, constraints, context, where, sources, schema], artifacts, scope, prose, agent])
}

type Fields<Name extends string> = Readonly<Record<Name, unknown>>

export const reviewKey = (call: Fields<'goal' | 'rubric' | 'snapshot' | 'findings' | 'criteria' | 'extra'>): string =>
  hashJson([call.goal, call.rubric, call.snapshot, call.findings, call.criteria, call.extra])

export const recheckKey = (card: unknown, note: string | null, snapshot: string): string =>
  hashJson([card, note, snapshot])

/** `after` is the key of the command before it in the same copy. */
export function commandKey(copy: string, spec: CopySpec, after: string | null, command: CommandSpec): string {
  const { tree, linked, setup } = spec
  return hashJson([copy, { tree, linked, setup }, after, command])
}

/** `broken` is the rule that the repro breaks, if any. That depends on its finding too. */
export const proofKey = (
  trial: Fields<'delegation' | 'copy' | 'diffBase' | 'timeoutMs' | 'repro' | 'broken'>,
): string =>
  hashJson([trial.delegation, trial.copy, trial.diffBase, trial.timeoutMs, trial.repro, trial.broken]).slice(0, 16)

/** The owner of the commands that try repros. */
export const PROOF_OWNER = '@proof'

/** Names a copy among that owner's. */
export const proofCopy = (key: string, stage: string): string => `${key}/${stage}`

/** Names a tree that a check or playbook derived, and so is a part of its commands' keys. */
export const derivedTreeLabel = (derivation: unknown): string => hashJson(derivation).slice(0, 8)

export function cardDigest(
  card: Fields<'id' | 'question' | 'options' | 'detail' | 'anchors' | 'risk' | 'fallback' | 'basis'>,
): string {
  const { id, question, options, detail, anchors, risk, fallback, basis } = card
  return hashJson([id, question, options, detail, anchors, risk, fallback, basis]).slice(0, 16)
}

export const findingId = (owner: string, finding: Fields<'claim' | 'reason' | 'severity' | 'evidence'>): string =>
  hashJson([owner, finding.claim, finding.reason, finding.severity, finding.evidence]).slice(0, 12)

export const repeatedFindingId = (id: string, index: number): string => hashJson([id, index]).slice(0, 12)

export const jobId = (uuid: string, step: string, attempt: number): string =>
  `${uuid}.${sha256(step).slice(0, 16)}.${attempt}`

export const questionId = (step: string, attempt: number, index: number): string =>
  `${step}-q${attempt}${index > 0 ? `.${index + 1}` : ''}`

/** What a lane or a review is asked, apart from the content. Only work on the same terms is reused by a later run. */
export const termsKey = (terms: readonly unknown[]): string => hashJson(terms).slice(0, 16)
