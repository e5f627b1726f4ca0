import * as Effect from 'effect/Effect'
import { proveAnchor } from './loose-anchors.ts'
import { RunContext } from '../services/run-context.ts'
import { Ledger } from '../services/ledger.ts'
import type { RunGenerator } from '../services/layers.ts'
import type { Anchor, Failure, Patch } from '@conductor/contract'
import { z } from 'zod'
import { claimShape, describeIssues } from '../collect/answer-schema.ts'
import { sortClaims } from '../workspace/evidence.ts'
import { messageOf } from '../core/errors.ts'
import { sha256 } from '../core/files.ts'
import type { IdentifiedClaim, Proof } from '../ledger/events.ts'
import { isDiscredited } from '../ledger/claims.ts'
import type { Fold } from '../ledger/fold.ts'
import { mergeFindings } from '../ledger/findings.ts'
import { runPath } from '../core/paths.ts'
import { listSome } from '../core/text.ts'

const fileName = z
  .string()
  .refine((name) => !/(^|\/)\.{0,2}(\/|$)|\0/.test(name), 'must be a relative path without ".."')

const patchShape = z.strictObject({
  patch: z.custom<Patch>(
    (patch) => typeof (patch as Partial<Patch> | undefined)?.id === 'string',
    "must be a passed lane's patch, or one from tree.toPatch()",
  ),
  message: z.string().trim().min(1).optional(),
  trailers: z.array(z.string().regex(/^[\w-]+: /, 'must be like "Key: value"')).optional(),
  warnings: z.array(z.string()).optional(),
})

const resultShape = z.strictObject({
  summary: z.string().optional(),
  output: z.unknown().optional(),
  findings: z.array(claimShape.extend({ id: z.string().optional() })).optional(),
  artifacts: z.record(fileName, z.string()).optional(),
  patches: z.array(patchShape).optional(),
  status: z.enum(['flagged', 'failed', 'waiting']).optional(),
})

export interface Returned {
  readonly failure?: Failure
  readonly status?: 'flagged' | 'waiting' | undefined
  readonly fields?: { readonly summary: string | undefined; readonly output: unknown }
}

/** Checks and records what a playbook returned, or with `partial` what it has so far. */
export const recordResult = Effect.fnUntraced(function* (
  value: unknown,
  { partial = false } = {},
): RunGenerator<Returned> {
  const ledger = yield* Ledger
  const { secrets } = yield* RunContext
  const errored = (what: string): Returned => ({
    failure: { code: 'playbook_errored', message: `The playbook's result ${what}` },
  })
  if (value === undefined || value === null) return { fields: { summary: undefined, output: undefined } }
  const parsed = resultShape.safeParse(value)
  if (!parsed.success) return errored(`is not valid:\n${describeIssues(parsed.error, 'result')}`)
  const { summary, output, findings: given, artifacts: texts = {}, status, patches } = parsed.data
  const fault = patches && findPatchFault(ledger.fold, patches)
  if (fault) return errored(fault)
  let stored: unknown
  try {
    stored = JSON.parse(JSON.stringify(output ?? null))
  } catch (error) {
    return errored(`has an output that is not JSON: ${messageOf(error)}`)
  }

  const listed = given && (yield* listFindings(given))
  if (listed && 'code' in listed) return { failure: listed }
  const artifacts = []
  for (const [name, text] of Object.entries(texts)) {
    const bytes = Buffer.from(secrets.redact(text))
    yield* ledger.writeFile(`artifacts/${name}`, bytes)
    artifacts.push({ name, path: runPath(ledger.run, 'artifacts', name), sha256: sha256(bytes), bytes: bytes.length })
  }
  const { findings = null, proofs = [] } = listed ?? {}
  ledger.append({
    type: 'result.returned',
    summary: summary ?? null,
    output: stored,
    artifacts,
    findings,
    proofs,
    ...(patches && { patches }),
    ...(partial && { partial: true }),
  })
  if (status === 'failed')
    return { failure: { code: 'check_failed', message: summary ?? 'The playbook returned the status "failed".' } }
  return { status, fields: { summary, output } }
})

function findPatchFault({ delegations }: Fold, patches: readonly { readonly patch: Patch }[]): string | undefined {
  const names = patches.map(({ patch }) => patch.lane)
  const repeated = names.find((name, index) => names.indexOf(name) < index)
  if (repeated !== undefined) return `has two patches named "${repeated}".`
  const lanes = [...delegations.values()].flatMap((record) =>
    [...record.lanes].map(([name, lane]) => ({
      name,
      isSound: typeof lane === 'object' && lane.status === 'passed' && !isDiscredited(record),
    })),
  )
  const unsound = lanes.find(({ name, isSound }) => !isSound && names.includes(name))
  return unsound && `has the patch of the lane ${unsound.name}, which did not pass.`
}

/** A finding keeps its verdict only while its claim is the one that was reviewed. */
const listFindings = Effect.fnUntraced(function* (
  given: NonNullable<z.output<typeof resultShape>['findings']>,
): RunGenerator<{ findings: (string | IdentifiedClaim)[]; proofs: Proof[] } | Failure> {
  const { fold } = yield* Ledger
  const reviewed = [...fold.delegations.values()].flatMap((record) => mergeFindings(fold, record))
  const claims = new Map(
    reviewed.flatMap((finding) => [finding, ...finding.duplicates].map(({ id, claim }) => [id, claim] as const)),
  )
  const isKept = ({ id, claim }: (typeof given)[number]): boolean => claims.get(id ?? '') === claim
  const own = given.filter((one) => !isKept(one))
  const proved = new Map<Anchor, Proof | string>()
  for (const anchor of own.flatMap(({ evidence }) => evidence)) proved.set(anchor, yield* proveAnchor(anchor))
  const proofs = [...proved.values()].filter((proof) => typeof proof !== 'string')
  const { sound, unsound } = sortClaims(own, '@result', (anchor) => {
    const proof = proved.get(anchor) ?? ''
    return typeof proof === 'string'
      ? { ok: false, reason: 'wrong_quote', message: proof }
      : { ok: true, anchor: proof.anchor }
  })
  if (unsound.length === 0) return { findings: [...given.filter(isKept).map(({ id = '' }) => id), ...sound], proofs }
  const messages = unsound.flatMap(({ rejected }) => rejected.map(({ message }) => message))
  return {
    code: 'evidence_rejected',
    message: `The playbook returned a finding with a false anchor. ${listSome(messages, 10, '\n')}`,
  }
})
