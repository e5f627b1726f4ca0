// From an agent's text to an answer of the contract's shape.
import { extractAnswer } from '@conductor/adapter/internal'
import { type CheckedAnchor, limits } from '@conductor/contract'
import { type Failure, messageOf, msg, type Text } from '@conductor/contract/internal/text'
import type { AnchorReason } from '../anchors/index.ts'
import { anchorsIn } from '../anchors/output-anchors.ts'
import type { CheckAnchor, Rejected } from '../workspace/evidence.ts'
import { describeIssues, type Envelope, envelopeShape } from './answer-schema.ts'
import { findInexactNumber } from './exact-numbers.ts'
import type { LaneRules } from './lane-rules.ts'

export interface Problem extends Failure {
  readonly reasons?: readonly AnchorReason[]
}

export function readAnswer(text: string, lane: LaneRules): Envelope | Failure {
  const shape = envelopeShape(lane.findings, lane)
  const isTooMany = (value: unknown): boolean => ((value as Partial<Envelope>).findings?.length ?? 0) > limits.findings
  const parsed = new Map<unknown, ReturnType<typeof shape.safeParse>>()
  const extracted = extractAnswer(text, (value) => {
    if (isTooMany(value)) return false
    const result = shape.safeParse(value)
    parsed.set(value, result)
    return result.success && (result.data.status === 'blocked' || mayFit(lane, result.data.output))
  })
  if (!extracted.ok) return extracted.failure
  const result = parsed.get(extracted.value)
  if (!result) return { code: 'output_limit', message: msg`The answer is past the limit of 10,000 findings a lane.` }
  return result.success ? result.data : invalid(describeIssues(result.error))
}

/** Only picks the answer from among drafts. A schema that is async, or throws, is judged later. */
function mayFit({ output }: LaneRules, value: unknown): boolean {
  try {
    return output?.zod.safeParse(value).success ?? true
  } catch {
    return true
  }
}

const invalid = (issues: Text): Failure => ({
  code: 'invalid_result',
  message: msg`The answer does not fit its schema:\n${issues}`,
})

/** Checks the output's anchors, corrects them in place, and only then lets the contract's schema have it. */
export async function readOutput(
  raw: unknown,
  { output }: LaneRules,
  check: CheckAnchor,
): Promise<{ value: unknown; anchors: CheckedAnchor[]; rejected: Rejected[]; problems: Problem[] }> {
  const read = { value: undefined, anchors: [] as CheckedAnchor[], rejected: [] as Rejected[], problems: [] }
  if (!output) return read
  for (const { at, anchor } of anchorsIn(raw, output.json)) {
    const result = check(anchor)
    if (result.ok) {
      const { match: _match, lines: _lines, ...corrected } = result.anchor
      Object.assign(anchor, corrected)
      read.anchors.push(result.anchor)
    } else read.rejected.push({ reason: result.reason, message: msg`${at}: ${result.message}` })
  }
  try {
    const parsed = await output.zod.safeParseAsync(raw)
    if (parsed.success) return { ...read, value: parsed.data }
    return { ...read, problems: [invalid(describeIssues(parsed.error, 'output'))] }
  } catch (error) {
    return {
      ...read,
      problems: [{ code: 'check_errored', message: msg`The output schema threw: ${messageOf(error)}` }],
    }
  }
}

export function inexactNumbers(output: unknown): Problem[] {
  const path = findInexactNumber({ output })
  if (path === undefined) return []
  return [invalid(msg`${path}: is past ${Number.MAX_SAFE_INTEGER}, and would be rounded. Give it as a string.`)]
}
