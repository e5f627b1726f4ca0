// The third gate and those after it: the structured result, artifacts, anchors, the patch, then the checks.
import type { Anchor, CheckedAnchor, Question } from '@conductor/contract'
import { joinText, type LaneState, msg } from '@conductor/contract/internal/text'
import * as Effect from 'effect/Effect'
import type { AnchorChecker, Citable } from '../anchors/index.ts'
import { sampleLines } from '../anchors/sample-line.ts'
import { attempt, attemptSync } from '../core/effects.ts'
import type { AgentResult } from '../core/job.ts'
import { listSome } from '../core/text.ts'
import type { Judgement } from '../dispatch/step.ts'
import type { IdentifiedClaim, KeptClaim } from '../ledger/events.ts'
import type { RunGenerator } from '../services/layers.ts'
import { Workspace } from '../services/workspace.ts'
import { readChanges } from '../workspace/changes.ts'
import { type CheckAnchor, listRejections, type Rejected, sortClaims } from '../workspace/evidence.ts'
import { tidy } from '../workspace/match.ts'
import { readTree } from '../workspace/tree.ts'
import { type Checked, runChecks } from './checks.ts'
import { combineFindings } from './kept-findings.ts'
import type { Baseline, LaneRules } from './lane-rules.ts'
import { inexactNumbers, type Problem, readAnswer, readOutput } from './read-answer.ts'
import { scopeViolations } from './scope.ts'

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
  /** The findings with which an earlier release accepted this answer. Gates that came later do not take that back. */
  readonly settled?: readonly IdentifiedClaim[] | undefined
}

const NOTHING_EARLIER: Earlier = { kept: [], carried: [], read: [] }

export const judgeLane = Effect.fnUntraced(function* (
  lane: LaneRules,
  result: Answered,
  label: string,
  earlier: Earlier = NOTHING_EARLIER,
): RunGenerator<LaneJudgement> {
  const answer = readAnswer(result.answer ?? '', lane)
  if ('code' in answer) return rejected({ problems: [answer] }, answer.code !== 'output_limit')
  const { summary, questions } = answer
  if (answer.status === 'blocked') return { status: 'blocked', summary, questions: questions ?? [] }

  const { baseline, evidence } = lane
  const workspace = yield* Workspace
  const check = workspace.anchorCheck(baseline.citable, evidence, result.cwd === null ? [] : [result.cwd])
  const output = yield* attempt(() => readOutput(answer.output, lane, check))
  const owner = `${baseline.key}/${lane.name}`
  const { sound: given, unsound } = yield* attemptSync(() => sortClaims(answer.findings ?? [], owner, check))
  const sound = earlier.settled ?? combineFindings(earlier.kept, earlier.carried, given)
  const read = yield* attemptSync(() => checkRead(answer.read ?? [], check))
  const anchors = [...output.anchors, ...read.anchors]
  const drops = evidence.kind === 'quote' && evidence.onInvalid === 'drop'
  const hasQuote =
    sound.length + earlier.kept.length + output.anchors.length > 0 ||
    [...read.anchors, ...earlier.read].some(({ path }) => baseline.toRead.has(path))
  const mustQuote = lane.coverage && !earlier.settled
  const unread = mustQuote && !hasQuote && (yield* attemptSync(() => hasLineToQuote(workspace.anchors, baseline)))
  const problems = [
    ...output.problems,
    ...(earlier.settled ? [] : inexactNumbers(answer.output)),
    ...missingArtifacts(lane, result),
    ...evidenceProblems([...output.rejected, ...(drops && sound.length > 0 ? [] : listRejections(unsound))]),
    ...(unread ? [UNREAD] : []),
    ...evidenceProblems(drops && hasQuote ? [] : read.rejected),
    ...(yield* patchProblems(lane, result.changes)),
  ]
  if (problems.length > 0) return rejected({ problems }, !problems.some(({ code }) => code === 'check_errored'))

  const { artifacts, changes } = result
  const work = { result: { summary, output: output.value, findings: sound }, artifacts, changes, label }
  const { checks, cases, commands, failures } = yield* runChecks(lane, work)
  if (failures.length > 0) {
    // A check that cannot run is the contract's fault, and no repair would help.
    const errored = failures.filter(({ code }) => code === 'check_errored')
    const all = [...errored, ...failures.filter((failure) => !errored.includes(failure))]
    const repairable = errored.length === 0 && failures.every(({ fixable }) => fixable)
    return rejected({ problems: all.map(({ fixable: _fixable, ...failure }) => failure), checks, cases }, repairable)
  }
  const dropped = unsound.map(({ claim, rejected: why }) => ({
    claim,
    reason: joinText(
      why.map(({ message }) => message),
      '\n',
    ),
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
})

function rejected(detail: Shortfall, repairable: boolean): LaneJudgement {
  const [{ reasons: _reasons, ...first }] = detail.problems as [Problem]
  const message = joinText(
    detail.problems.map((problem) => problem.message),
    '\n',
  )
  return { status: 'failed', failure: { ...first, message }, repairable, detail }
}

const UNREAD: Problem = {
  code: 'unread',
  message: msg`Nothing in the answer shows that the sources were read. In "read", quote a line of each source or changed file that you read. If you cannot open the files, answer "blocked" and say why.`,
}

/** Honest work on nothing but binary or empty files has nothing to quote. */
function hasLineToQuote(anchors: AnchorChecker, { citable, toRead }: Baseline): boolean {
  const only = (files: Citable['head']): Citable['head'] => new Map([...files].filter(([path]) => toRead.has(path)))
  const sources = { ...citable, head: only(citable.head), base: citable.base && only(citable.base) }
  return !sampleLines(anchors, sources, toRead).next().done
}

function checkRead(given: readonly Anchor[], check: CheckAnchor): { anchors: CheckedAnchor[]; rejected: Rejected[] } {
  const results = given.map(check)
  return {
    anchors: results.flatMap((result) => (result.ok ? result.anchor : [])),
    rejected: results.flatMap((result, index) =>
      result.ok ? [] : { reason: result.reason, message: msg`${`read.${index}`}: ${result.message}` },
    ),
  }
}

function missingArtifacts(lane: LaneRules, { artifacts }: Answered): Problem[] {
  const missing = lane.artifacts.filter((name) => !artifacts.some((one) => one.name === tidy(name) && one.bytes > 0))
  if (missing.length === 0) return []
  const message = msg`These artifacts are missing, empty or not regular files: ${listSome(missing)}. Write them in the artifacts folder.`
  return [{ code: 'missing_artifact', message }]
}

function evidenceProblems(all: readonly Rejected[]): Problem[] {
  if (all.length === 0) return []
  const message = listSome(
    all.map((one) => one.message),
    30,
    '\n',
  )
  return [{ code: 'evidence_rejected', message, reasons: [...new Set(all.map(({ reason }) => reason))] }]
}

const patchProblems = Effect.fnUntraced(function* (
  { scope, baseline }: LaneRules,
  changes: string | null,
): RunGenerator<Problem[]> {
  if (!scope) return []
  if (changes === null)
    return scope.optional
      ? []
      : [{ code: 'empty_patch', message: msg`The lane changed no file. Ignored files do not count.` }]
  const { tree } = yield* baseline.copy
  const { withStore } = yield* Workspace
  const violations = yield* withStore((store) =>
    scopeViolations(readChanges(store, changes), scope, readTree(store, tree)),
  )
  return violations.length > 0 ? [{ code: 'scope_violation', message: listSome(violations, 30, '\n') }] : []
})
