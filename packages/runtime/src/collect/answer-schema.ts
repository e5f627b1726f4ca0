// The form of a lane's answer: as JSON Schema for the agent, and as zod for the gate.
import { type Anchor, type JsonSchema, type Question, type Claim, severities } from '@conductor/contract'
import { z } from 'zod'
import { listSome } from '../core/text.ts'

const text = { type: 'string' }
export const objectOf = (properties: Record<string, unknown>, optional: readonly string[] = []): JsonSchema => ({
  type: 'object',
  properties,
  required: Object.keys(properties).filter((key) => !optional.includes(key)),
  additionalProperties: false,
})
export const listOf = (items: unknown): JsonSchema => ({ type: 'array', items })

const line = { type: 'integer' }
const side = { type: 'string', enum: ['base', 'head'] }
export const anchor = objectOf({ path: text, lineStart: line, lineEnd: line, quote: text, side }, ['side'])
const severity = { type: 'string', enum: severities }
const finding = objectOf({ claim: text, reason: text, severity, evidence: { ...listOf(anchor), minItems: 1 } })
const question = objectOf({ question: text, options: listOf(text) }, ['options'])

/** `output` is not required by the schema, since a blocked answer has none. The gate requires it of a done one. */
export function laneAnswerSchema(findings: boolean, output: JsonSchema | undefined, coverage = false): JsonSchema {
  const { definitions, $defs, $schema: _dialect, ...own } = rebase(output ?? {}) as JsonSchema
  const recursive = JSON.stringify(output ?? {}).includes('"$ref":"#"')
  const shared = { ...(definitions as object), ...($defs as object), ...(recursive && { [ROOT]: own }) }
  const properties = {
    status: { type: 'string', enum: ['done', 'blocked'] },
    summary: text,
    ...(findings && { findings: listOf(finding) }),
    ...(coverage && { read: listOf(anchor) }),
    ...(output && { output: own }),
    questions: listOf(question),
  }
  return {
    ...objectOf(properties, ['output', 'questions']),
    ...(Object.keys(shared).length > 0 && { definitions: shared }),
  }
}

const ROOT = 'conductor_output'

/** The output's references must still resolve once it is a part of the answer's schema. */
function rebase(node: unknown): unknown {
  if (Array.isArray(node)) return node.map(rebase)
  if (typeof node !== 'object' || node === null) return node
  const moved = (ref: string): string =>
    ref === '#'
      ? `#/definitions/${ROOT}`
      : ref.replace(/^#\/(?!definitions\/|\$defs\/)/, '#/properties/output/').replace(/^#\/\$defs\//, '#/definitions/')
  return Object.fromEntries(
    Object.entries(node).map(([key, value]) => [
      key,
      key === '$ref' && typeof value === 'string' ? moved(value) : rebase(value),
    ]),
  )
}

const words = z.string().regex(/\S/, 'must not be empty')

export const anchorShape = z.object({
  path: z.string(),
  lineStart: z.number(),
  lineEnd: z.number(),
  quote: z.string(),
  side: z
    .enum(['base', 'head'])
    .nullish()
    .transform((value) => value ?? undefined),
})

export const claimShape = z.object({
  claim: words,
  reason: z.string(),
  severity: z.enum(severities),
  evidence: z.array(anchorShape).min(1, 'needs at least one anchor'),
})

const questions = z
  .array(z.object({ question: words, options: z.array(words).nullish() }))
  .max(20)
  .nullish()
const common = { summary: z.string(), questions }
const blocked = z.object({ ...common, status: z.literal('blocked') })
const done = z.object({ ...common, status: z.literal('done'), output: z.unknown().optional() })

export interface Envelope {
  readonly status: 'done' | 'blocked'
  readonly summary: string
  readonly questions?: readonly Question[] | null | undefined
  readonly output?: unknown
  readonly findings?: readonly Claim[]
  readonly read?: readonly Anchor[] | null | undefined
}

const withFindings = done.extend({ findings: z.array(claimShape) })
const read = { read: z.array(anchorShape).nullish() }
const envelopes = [done, withFindings, done.extend(read), withFindings.extend(read)].map((shape) =>
  z.discriminatedUnion('status', [shape, blocked]),
)

/** Everything but `output`, which the contract's own schema judges. */
export const envelopeShape = (findings: boolean, coverage = false): z.ZodType<Envelope> =>
  envelopes[Number(findings) + 2 * Number(coverage)] as z.ZodType<Envelope>

export function describeIssues(error: { readonly issues: readonly z.core.$ZodIssue[] }, root?: string): string {
  const lines = error.issues.map(
    ({ path, message }) => `${[root ?? [], path.map(String)].flat().join('.') || 'answer'}: ${message}`,
  )
  return listSome(lines, 20, '\n')
}
