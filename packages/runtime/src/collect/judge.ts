// The third gate and those after it: the structured result, artifacts, anchors, the patch, then the checks.
import { extractAnswer } from '@conductor/adapter'
import {
  type Anchor,
  type CheckedAnchor,
  type Failure,
  type LaneState,
  limits,
  type Question,
} from '@conductor/contract'
import type { AgentResult } from '../core/job.ts'
import type { Judgement } from '../dispatch/step.ts'
import { messageOf } from '../core/errors.ts'
import type { IdentifiedClaim, KeptClaim } from '../ledger/events.ts'
import type { Prepared } from '../delegation/prepare.ts'
import type { Session } from '../run/session.ts'
import { someOf } from '../core/text.ts'
import { readChanges } from '../workspace/changes.ts'
import { tidy } from '../workspace/match.ts'
import { readTree } from '../workspace/tree.ts'
import type { AnchorReason, Citable } from '../anchors/index.ts'
import { describeIssues, type Envelope, envelopeShape } from './answer-schema.ts'
import { type Checked, runChecks } from './checks.ts'
import { anchorCheck, type CheckAnchor, type Rejected, rejectionsOf, sortClaims } from '../workspace/evidence.ts'
import type { LaneRules } from './lane-rules.ts'
import { anchorsIn } from '../anchors/output-anchors.ts'
import { scopeViolations } from './scope.ts'
import { findInexactNumber } from './exact-numbers.ts'
import { combineFindings } from './kept-findings.ts'
import { sampleLines } from '../anchors/sample-line.ts'

export interface Delivery extends Omit<Checked, 'failures'>, Pick<AgentResult, 'artifacts' | 'changes'> {
  readonly summary: string
  /** As the contract's schema gave it, and as the agent did. */
  readonly output: unknown
  readonly rawOutput: unknown
  readonly anchors: readonly CheckedAnchor[]
  readonly findings: readonly IdentifiedClaim[]
  readonly dropped: LaneState['dropped']
  readonly questions: readonly Question[]
}

export interface Problem extends Failure {
  readonly reasons?: readonly AnchorReason[]
}

/** Every reason for a rejection, where the failure names only the first. */
export interface Shortfall extends Partial<Pick<Checked, 'checks' | 'cases'>> {
  readonly problems: readonly Problem[]
}

export type LaneJudgement = Judgement<Delivery, Shortfall>

type Answered = Pick<AgentResult, 'answer' | 'artifacts' | 'changes' | 'cwd'>

/** What the lane's earlier attempts have shown. */
export interface Earlier {
  readonly kept: readonly KeptClaim[]
  /** Those that the lane was told it need not repeat. They count as a part of this answer. */
  readonly carried: readonly IdentifiedClaim[]
  readonly read: readonly CheckedAnchor[]
}

const NOTHING_EARLIER: Earlier = { kept: [], carried: [], read: [] }

export async function judgeLane(
  session: Session,
  prepared: Prepared,
  lane: LaneRules,
  result: Answered,
  label: string,
  earlier: Earlier = NOTHING_EARLIER,
): Promise<LaneJudgement> {
  const answer = readAnswer(result.answer ?? '', lane)
  if ('code' in answer) return rejected({ problems: [answer] }, answer.code !== 'output_limit')
  const { summary, questions } = answer
  if (answer.status === 'blocked') return { status: 'blocked', summary, questions: questions ?? [] }

  const { evidence } = prepared.contract
  const check = anchorCheck(session.bench, prepared.citable, evidence, result.cwd === null ? [] : [result.cwd])
  const output = await readOutput(answer.output, lane, check)
  const { sound: given, unsound } = sortClaims(answer.findings ?? [], `${prepared.key}/${lane.name}`, check)
  const sound = combineFindings(earlier.kept, earlier.carried, given)
  const read = checkRead(answer.read ?? [], check)
  const anchors = [...output.anchors, ...read.anchors]
  const drops = evidence.kind === 'quote' && evidence.onInvalid === 'drop'
  const hasQuote =
    sound.length + earlier.kept.length + output.anchors.length > 0 ||
    [...read.anchors, ...earlier.read].some(({ path }) => prepared.toRead.has(path))
  const problems = [
    ...output.problems,
    ...(session.bench.rules.exactNumbers ? inexactNumbers(answer.output) : []),
    ...missingArtifacts(lane, result),
    ...evidenceProblems([...output.rejected, ...(drops && sound.length > 0 ? [] : rejectionsOf(unsound))]),
    ...(lane.coverage && !hasQuote && hasLineToQuote(session, prepared) ? [UNREAD] : []),
    ...evidenceProblems(drops && hasQuote ? [] : read.rejected),
    ...patchProblems(session, prepared, lane, result.changes),
  ]
  if (problems.length > 0) return rejected({ problems }, !problems.some(({ code }) => code === 'check_errored'))

  const { artifacts, changes } = result
  const work = { result: { summary, output: output.value, findings: sound }, artifacts, changes, label }
  const { checks, cases, commands, failures } = await runChecks(session, prepared, lane, work)
  if (failures.length > 0) {
    // A check that cannot run is the contract's fault, and no repair would help.
    const errored = failures.filter(({ code }) => code === 'check_errored')
    const all = [...errored, ...failures.filter((failure) => !errored.includes(failure))]
    const repairable = errored.length === 0 && failures.every(({ fixable }) => fixable)
    return rejected({ problems: all.map(({ fixable: _fixable, ...failure }) => failure), checks, cases }, repairable)
  }
  const dropped = unsound.map(({ claim, rejected: why }) => ({
    claim,
    reason: why.map(({ message }) => message).join('\n'),
  }))
  return {
    status: 'passed',
    value: {
      summary,
      output: output.value,
      rawOutput: answer.output,
      anchors,
      findings: sound,
      dropped,
      questions: questions ?? [],
      artifacts,
      changes,
      checks,
      cases,
      commands,
    },
  }
}

function rejected(detail: Shortfall, repairable: boolean): LaneJudgement {
  const [{ reasons: _reasons, ...first }] = detail.problems as [Problem]
  const message = detail.problems.map((problem) => problem.message).join('\n')
  return { status: 'failed', failure: { ...first, message }, repairable, detail }
}

function readAnswer(text: string, lane: LaneRules): Envelope | Failure {
  const shape = envelopeShape(lane.findings, lane.coverage)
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
  if (!result) return { code: 'output_limit', message: 'The answer is past the limit of 10,000 findings a lane.' }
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

const invalid = (issues: string): Failure => ({
  code: 'invalid_result',
  message: `The answer does not fit its schema:\n${issues}`,
})

/** Checks the output's anchors, corrects them in place, and only then lets the contract's schema have it. */
async function readOutput(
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
    } else read.rejected.push({ reason: result.reason, message: `${at}: ${result.message}` })
  }
  try {
    const parsed = await output.zod.safeParseAsync(raw)
    if (parsed.success) return { ...read, value: parsed.data }
    return { ...read, problems: [invalid(describeIssues(parsed.error, 'output'))] }
  } catch (error) {
    return { ...read, problems: [{ code: 'check_errored', message: `The output schema threw: ${messageOf(error)}` }] }
  }
}

function inexactNumbers(output: unknown): Problem[] {
  const path = findInexactNumber({ output })
  if (path === undefined) return []
  return [invalid(`${path}: is past ${Number.MAX_SAFE_INTEGER}, and would be rounded. Give it as a string.`)]
}

const UNREAD: Problem = {
  code: 'unread',
  message:
    'Nothing in the answer shows that the sources were read. In "read", quote a line of each source or changed file ' +
    'that you read. If you cannot open the files, answer "blocked" and say why.',
}

/** Honest work on nothing but binary or empty files has nothing to quote. */
function hasLineToQuote({ bench }: Session, { citable, toRead }: Prepared): boolean {
  const only = (files: Citable['head']): Citable['head'] => new Map([...files].filter(([path]) => toRead.has(path)))
  const sources = { ...citable, head: only(citable.head), base: citable.base && only(citable.base) }
  return !sampleLines(bench.anchors, sources, toRead).next().done
}

function checkRead(given: readonly Anchor[], check: CheckAnchor): { anchors: CheckedAnchor[]; rejected: Rejected[] } {
  const results = given.map(check)
  return {
    anchors: results.flatMap((result) => (result.ok ? result.anchor : [])),
    rejected: results.flatMap((result, index) =>
      result.ok ? [] : { reason: result.reason, message: `read.${index}: ${result.message}` },
    ),
  }
}

function missingArtifacts(lane: LaneRules, { artifacts }: Answered): Problem[] {
  const missing = lane.artifacts.filter((name) => !artifacts.some((one) => one.name === tidy(name) && one.bytes > 0))
  if (missing.length === 0) return []
  const message = `These artifacts are missing, empty or not regular files: ${someOf(missing)}. Write them in the artifacts folder.`
  return [{ code: 'missing_artifact', message }]
}

function evidenceProblems(all: readonly Rejected[]): Problem[] {
  if (all.length === 0) return []
  const message = someOf(
    all.map((one) => one.message),
    30,
    '\n',
  )
  return [{ code: 'evidence_rejected', message, reasons: [...new Set(all.map(({ reason }) => reason))] }]
}

function patchProblems(session: Session, prepared: Prepared, { scope }: LaneRules, changes: string | null): Problem[] {
  if (!scope) return []
  if (changes === null)
    return [{ code: 'empty_patch', message: 'The lane changed no file. Ignored files do not count.' }]
  const { store } = session.bench
  const violations = scopeViolations(readChanges(store, changes), scope, readTree(store, prepared.copy().tree))
  return violations.length > 0 ? [{ code: 'scope_violation', message: someOf(violations, 30, '\n') }] : []
}
