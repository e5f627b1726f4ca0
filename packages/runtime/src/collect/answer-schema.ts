// The form of a lane's answer: as JSON Schema for the agent, and as zod for the gate.
import { type Anchor, type JsonSchema, type Question, type Claim, severities } from '@conductor/contract'
import { english, fromKey, msg, type Text } from '@conductor/contract/internal/text'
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
const claim = { claim: text, reason: text, severity, evidence: { ...listOf(anchor), minItems: 1 } }
const repro = objectOf({
  files: listOf(objectOf({ path: text, content: text })),
  argv: listOf(text),
  prints: text,
  fix: listOf(objectOf({ path: text, old: text, new: text })),
})
const question = objectOf({ question: text, options: listOf(text) }, ['options'])

/** What a contract's evidence rule adds to the answer. */
export interface AnswerExtras {
  readonly coverage?: boolean
  readonly reproduce?: boolean
}

/** `output` is not required by the schema, since a blocked answer has none. The gate requires it of a done one. */
export function laneAnswerSchema(
  findings: boolean,
  output: JsonSchema | undefined,
  { coverage, reproduce }: AnswerExtras = {},
): JsonSchema {
  const finding = objectOf({ ...claim, ...(reproduce && { repro }) }, ['repro'])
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

const words = z.string().regex(/\S/, english(msg`must not be empty`))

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
  evidence: z.array(anchorShape).min(1, english(msg`needs at least one anchor`)),
})

// A malformed repro must not cost its finding. What is wrong in it reads as empty, and is refused when it is tried.
const reproShape = z
  .object({
    files: z
      .array(z.object({ path: z.string(), content: z.string() }))
      .default([])
      .catch([{ path: '', content: '' }]),
    argv: z.array(z.string()).catch([]),
    prints: z.string().catch(''),
    fix: z.array(z.object({ path: z.string(), old: z.string(), new: z.string() })).catch([]),
  })
  .catch({ files: [], argv: [], prints: '', fix: [] })

const claimWithRepro = claimShape.extend({
  repro: z.preprocess((value) => value ?? undefined, reproShape.optional()).optional(),
})

export const findingShape = ({ reproduce }: AnswerExtras): z.ZodType<Claim> => (reproduce ? claimWithRepro : claimShape)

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

const envelopes = new Map<string, z.ZodType<Envelope>>()

/** Everything but `output`, which the contract's own schema judges. */
export function envelopeShape(findings: boolean, extras: AnswerExtras = {}): z.ZodType<Envelope> {
  const key = [findings, extras.coverage, extras.reproduce].join()
  let shape = envelopes.get(key)
  if (!shape) {
    const fields = {
      ...(findings && { findings: z.array(findingShape(extras)) }),
      ...(extras.coverage && { read: z.array(anchorShape).nullish() }),
    }
    shape = z.discriminatedUnion('status', [done.extend(fields), blocked]) as z.ZodType<Envelope>
    envelopes.set(key, shape)
  }
  return shape
}

/** The schema of an `output` is the user's, and so are its messages. */
export function describeIssues(error: { readonly issues: readonly z.core.$ZodIssue[] }, root?: string): Text {
  const lines = error.issues.map(
    ({ path, message }) =>
      msg`${[root ?? [], path.map(String)].flat().join('.') || 'answer'}: ${root === 'output' ? message : fromKey(message)}`,
  )
  return listSome(lines, 20, '\n')
}
