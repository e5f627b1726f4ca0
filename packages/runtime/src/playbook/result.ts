import type { Failure } from '@conductor/contract'
import { z } from 'zod'
import { claimShape, describeIssues } from '../collect/answer-schema.ts'
import { sortClaims } from '../workspace/evidence.ts'
import { messageOf } from '../core/errors.ts'
import { sha256 } from '../core/files.ts'
import type { IdentifiedClaim, Proof } from '../ledger/events.ts'
import { findingsOf } from '../ledger/findings.ts'
import { runPath } from '../core/paths.ts'
import { someOf } from '../core/text.ts'
import { looseAnchors } from './loose-anchors.ts'
import type { Session } from '../run/session.ts'

const fileName = z
  .string()
  .refine((name) => !/(^|\/)\.{0,2}(\/|$)|\0/.test(name), 'must be a relative path without ".."')

const resultShape = z.strictObject({
  summary: z.string().optional(),
  output: z.unknown().optional(),
  findings: z.array(claimShape.extend({ id: z.string().optional() })).optional(),
  artifacts: z.record(fileName, z.string()).optional(),
  status: z.enum(['flagged', 'failed']).optional(),
})

export interface Returned {
  readonly failure?: Failure
  readonly flagged?: boolean
  readonly fields?: { readonly summary: string | undefined; readonly output: unknown }
}

/** Checks and records what a playbook returned. */
export async function recordResult(session: Session, value: unknown): Promise<Returned> {
  const errored = (what: string): Returned => ({
    failure: { code: 'playbook_errored', message: `The playbook's result ${what}` },
  })
  if (value === undefined || value === null) return { fields: { summary: undefined, output: undefined } }
  const parsed = resultShape.safeParse(value)
  if (!parsed.success) return errored(`is not valid:\n${describeIssues(parsed.error, 'result')}`)
  const { summary, output, findings: given, artifacts: texts = {}, status } = parsed.data
  let stored: unknown
  try {
    stored = JSON.parse(JSON.stringify(output ?? null))
  } catch (error) {
    return errored(`has an output that is not JSON: ${messageOf(error)}`)
  }

  const listed = given && listFindings(session, given)
  if (listed && 'code' in listed) return { failure: listed }
  const artifacts = []
  for (const [name, text] of Object.entries(texts)) {
    const bytes = Buffer.from(session.bench.secrets.redact(text))
    await session.journal.writeFile(`artifacts/${name}`, bytes)
    artifacts.push({ name, path: runPath(session.run, 'artifacts', name), sha256: sha256(bytes), bytes: bytes.length })
  }
  const { findings = null, proofs = [] } = listed ?? {}
  session.journal.append({
    type: 'result.returned',
    summary: summary ?? null,
    output: stored,
    artifacts,
    findings,
    proofs,
  })
  if (status === 'failed')
    return { failure: { code: 'check_failed', message: summary ?? 'The playbook returned the status "failed".' } }
  return { flagged: status === 'flagged', fields: { summary, output } }
}

/** A finding keeps its verdict only while its claim is the one that was reviewed. */
function listFindings(
  session: Session,
  given: NonNullable<z.output<typeof resultShape>['findings']>,
): { findings: (string | IdentifiedClaim)[]; proofs: Proof[] } | Failure {
  const { fold } = session
  const reviewed = [...fold.delegations.values()].flatMap((record) => findingsOf(fold, record))
  const claims = new Map(
    reviewed.flatMap((finding) => [finding, ...finding.duplicates].map(({ id, claim }) => [id, claim] as const)),
  )
  const isKept = ({ id, claim }: (typeof given)[number]): boolean => claims.get(id ?? '') === claim
  const prove = looseAnchors(session)
  const proofs: Proof[] = []
  const { sound, unsound } = sortClaims(
    given.filter((one) => !isKept(one)),
    '@result',
    (anchor) => {
      const proof = prove(anchor)
      if (typeof proof === 'string') return { ok: false, reason: 'wrong_quote', message: proof }
      proofs.push(proof)
      return { ok: true, anchor: proof.anchor }
    },
  )
  if (unsound.length === 0) return { findings: [...given.filter(isKept).map(({ id = '' }) => id), ...sound], proofs }
  const messages = unsound.flatMap(({ rejected }) => rejected.map(({ message }) => message))
  return {
    code: 'evidence_rejected',
    message: `The playbook returned a finding with a false anchor. ${someOf(messages, 10, '\n')}`,
  }
}
