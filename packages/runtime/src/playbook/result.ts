import * as Effect from 'effect/Effect'
import {
  copyJson,
  english,
  type Failure,
  isText,
  messageOf,
  msg,
  type Text,
  withMessages,
} from '@conductor/contract/internal/text'
import type { PlaybookResult as WordedResult } from '@conductor/contract/internal'
import { proveAnchor } from './loose-anchors.ts'
import { RunContext } from '../services/run-context.ts'
import { Ledger } from '../services/ledger.ts'
import type { RunGenerator } from '../services/layers.ts'
import type { Anchor, Patch } from '@conductor/contract'
import { z } from 'zod'
import { claimShape, describeIssues } from '../collect/answer-schema.ts'
import { sortClaims } from '../workspace/evidence.ts'
import { sha256 } from '../core/files.ts'
import type { IdentifiedClaim, Proof } from '../ledger/events.ts'
import { isDiscredited } from '../ledger/claims.ts'
import type { Fold } from '../ledger/fold.ts'
import { mergeFindings } from '../ledger/findings.ts'
import { runPath } from '../core/paths.ts'
import { listSome } from '../core/text.ts'
import type { OwnClaim } from '../ledger/playbook-events.ts'

const fileName = z
  .string()
  .refine((name) => !/(^|\/)\.{0,2}(\/|$)|\0/.test(name), english(msg`must be a relative path without ".."`))

const patchShape = z.strictObject({
  patch: z.custom<Patch>(
    (patch) => typeof (patch as Partial<Patch> | undefined)?.id === 'string',
    english(msg`must be a passed lane's patch, or one from tree.toPatch()`),
  ),
  message: z.string().trim().min(1).optional(),
  trailers: z.array(z.string().regex(/^[\w-]+: /, english(msg`must be like "Key: value"`))).optional(),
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
  const errored = (what: Text): Returned => ({
    failure: { code: 'playbook_errored', message: msg`The playbook's result ${what}` },
  })
  if (value === undefined || value === null) return { fields: { summary: undefined, output: undefined } }
  const parsed = resultShape.safeParse(value)
  if (!parsed.success) return errored(msg`is not valid:\n${describeIssues(parsed.error, 'result')}`)
  const { summary, output, findings: given, artifacts: texts = {}, status, patches } = parsed.data
  const fault = patches && findPatchFault(ledger.fold, patches)
  if (fault) return errored(fault)
  try {
    JSON.stringify(output)
  } catch (error) {
    return errored(msg`has an output that is not JSON: ${messageOf(error)}`)
  }

  // zod's copy has lost the messages that a playbook of ours has behind its English.
  const worded = withMessages<WordedResult>(value)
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
    summary: worded.summary ?? null,
    output: copyJson(worded.output ?? null),
    artifacts,
    findings: findings && withWordingOf(worded, findings),
    proofs,
    ...(patches && { patches: patches.map((one, at) => ({ ...one, warnings: worded.patches?.[at]?.warnings })) }),
    ...(partial && { partial: true }),
  })
  if (status === 'failed')
    return {
      failure: { code: 'check_failed', message: worded.summary ?? msg`The playbook returned the status "failed".` },
    }
  return { status, fields: { summary, output } }
})

/** Gives the playbook's own findings the messages that they were returned with. */
function withWordingOf(result: WordedResult, listed: readonly (string | IdentifiedClaim)[]): (string | OwnClaim)[] {
  const identify = ({ claim, reason }: Pick<OwnClaim, 'claim' | 'reason'>): string => JSON.stringify([claim, reason])
  const given = new Map(result.findings?.map(({ claim, reason }) => [identify({ claim, reason }), { claim, reason }]))
  return listed.map((one) => (typeof one === 'string' ? one : { ...one, ...given.get(identify(one)) }))
}

function findPatchFault({ delegations }: Fold, patches: readonly { readonly patch: Patch }[]): Text | undefined {
  const names = patches.map(({ patch }) => patch.lane)
  const repeated = names.find((name, index) => names.indexOf(name) < index)
  if (repeated !== undefined) return msg`has two patches named "${repeated}".`
  const lanes = [...delegations.values()].flatMap((record) =>
    [...record.lanes].map(([name, lane]) => ({
      name,
      isSound: typeof lane === 'object' && lane.status === 'passed' && !isDiscredited(record),
    })),
  )
  const unsound = lanes.find(({ name, isSound }) => !isSound && names.includes(name))
  return unsound && msg`has the patch of the lane ${unsound.name}, which did not pass.`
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
  const proved = new Map<Anchor, Proof | Text>()
  for (const anchor of own.flatMap(({ evidence }) => evidence)) proved.set(anchor, yield* proveAnchor(anchor))
  const proofs = [...proved.values()].flatMap((proof) => (isText(proof) ? [] : proof))
  const { sound, unsound } = sortClaims(own, '@result', (anchor) => {
    const proof = proved.get(anchor) ?? ''
    return isText(proof) ? { ok: false, reason: 'wrong_quote', message: proof } : { ok: true, anchor: proof.anchor }
  })
  if (unsound.length === 0) return { findings: [...given.filter(isKept).map(({ id = '' }) => id), ...sound], proofs }
  const messages = unsound.flatMap(({ rejected }) => rejected.map(({ message }) => message))
  return {
    code: 'evidence_rejected',
    message: msg`The playbook returned a finding with a false anchor. ${listSome(messages, 10, '\n')}`,
  }
})
