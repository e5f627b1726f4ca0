// Negative cases for the gates. Each is a made-up job result, put through the very code that judges real ones.
import * as Effect from 'effect/Effect'
import { english, type Failure, firstLine, msg, readText, type Text, verbatim } from '@conductor/contract/internal/text'
import { attemptSync } from '../core/effects.ts'
import type { RunGenerator } from '../services/layers.ts'
import { Workspace } from '../services/workspace.ts'
import type { Anchor, FailureCode, GateCase, NegativeCase } from '@conductor/contract'
import { type AgentResult, EMPTY_RESULT, NO_PROCESS } from '../core/job.ts'
import { tidy } from '../workspace/match.ts'
import type { AnchorChecker, AnchorReason } from '../anchors/index.ts'
import { judgeLane, type Shortfall } from './judge.ts'
import { isWorkCase, type LaneRules } from './lane-rules.ts'
import { attemptFailure } from '../dispatch/process-gate.ts'
import { explainNothingToCite, sampleLines } from '../anchors/sample-line.ts'

export const isGateCase = (item: NegativeCase): item is GateCase =>
  item.kind !== 'falseFinding' && item.kind !== 'unmetCriterion' && !isWorkCase(item)

export const gateCaseName = (item: GateCase): Text => (item.kind === 'result' ? readText(item, 'name') : item.kind)

interface Trial {
  readonly result: Partial<AgentResult>
  readonly rules?: Partial<LaneRules>
  readonly code: FailureCode
  readonly reasons?: readonly AnchorReason[]
}

export interface CaseResult {
  readonly failure: Failure | undefined
  readonly detail: Text
  /** The contract's checks that the case made fail. */
  readonly exercised: readonly Text[]
}

export const runGateCase = Effect.fnUntraced(function* (lane: LaneRules, item: GateCase): RunGenerator<CaseResult> {
  const { anchors } = yield* Workspace
  const { baseline } = lane
  const name = gateCaseName(item)
  const fail = (code: FailureCode, detail: Text): CaseResult => ({
    failure: { code, message: msg`The negative case "${name}" ${detail}` },
    detail,
    exercised: [],
  })
  const trial = yield* attemptSync(() => makeTrial(anchors, lane, item))
  if (!trial) return fail('check_errored', msg`cannot run. ${explainNothingToCite(anchors, baseline.citable)}`)

  // What the case does not speak of is taken as sound, so that it cannot be rejected for that instead.
  const scope = trial.code === 'empty_patch' ? lane.scope : undefined
  const rules = { ...lane, scope, coverage: lane.coverage && trial.code === 'unread', workCases: [], ...trial.rules }
  const present = trial.code === 'missing_artifact' ? [] : lane.artifacts
  const artifacts = present.map((file) => ({ name: tidy(file), sha256: '', bytes: 1 }))
  const result = { ...EMPTY_RESULT, process: EXITED, artifacts, ...trial.result }
  const early = attemptFailure(result, baseline.limits)
  const judged = early ? undefined : yield* judgeLane(rules, result, `case ${english(name)}`)
  const shortfall: Shortfall | undefined = early
    ? { problems: [early] }
    : judged?.status === 'failed'
      ? judged.detail
      : undefined
  if (judged?.status === 'blocked' && trial.code === 'refused' && judged.questions.length === 0)
    return { failure: undefined, detail: 'refused', exercised: [] }
  if (!shortfall) return fail('negative_case_accepted', msg`was accepted, but must be rejected with ${trial.code}.`)

  const stated = shortfall.problems.find(
    ({ code, reasons }) => code === trial.code && (trial.reasons?.some((reason) => reasons?.includes(reason)) ?? true),
  )
  const [first] = shortfall.problems
  if (!stated) {
    const code = first?.code === 'check_errored' ? first.code : 'negative_case_accepted'
    return fail(code, msg`must be rejected with ${trial.code}, but got ${first?.code}: ${first?.message}`)
  }
  const exercised = (shortfall.checks ?? []).filter(({ passed }) => !passed).map((check) => check.name)
  return { failure: undefined, detail: msg`${stated.code}: ${firstLine(stated.message)}`, exercised }
})

const EXITED = { ...NO_PROCESS, command: 'a negative case', exitCode: 0 }
const SOUND = { status: 'done', summary: verbatim`A negative case.`, findings: [] }

function makeTrial(anchors: AnchorChecker, lane: LaneRules, item: GateCase): Trial | undefined {
  const { citable, focus, trees } = lane.baseline
  const answer = JSON.stringify(SOUND)
  const citing = (forge: (anchor: Anchor, lines: number) => Anchor, ...reasons: AnchorReason[]): Trial | undefined => {
    const [sample] = sampleLines(anchors, citable, focus.keys().take(20))
    if (!sample) return undefined
    const evidence = [forge(sample.anchor, sample.lineCount)]
    const findings = [
      { claim: verbatim`A negative case.`, reason: verbatim`It must be rejected.`, severity: 'low', evidence },
    ]
    const result = { answer: JSON.stringify({ ...SOUND, findings }) }
    return { result, rules: { findings: true }, code: 'evidence_rejected', reasons }
  }
  const unique = trees.head.slice(0, 8)
  switch (item.kind) {
    case 'missingPath': {
      const evidence = [{ path: `no-such-file-${unique}.txt`, lineStart: 1, lineEnd: 1, quote: 'any words' }]
      const findings = [
        { claim: verbatim`A negative case.`, reason: verbatim`It must be rejected.`, severity: 'low', evidence },
      ]
      const result = { answer: JSON.stringify({ ...SOUND, findings }) }
      return { result, rules: { findings: true }, code: 'evidence_rejected', reasons: ['missing_path'] }
    }
    case 'lineOutOfRange':
      return citing((anchor, lines) => ({ ...anchor, lineStart: lines + 1, lineEnd: lines + 1 }), 'line_out_of_range')
    case 'wrongQuote':
      return citing((anchor) => ({ ...anchor, quote: `words that stand nowhere ${unique}` }), 'wrong_quote', 'encoding')
    case 'nonZeroExit':
      return { result: { answer, process: { ...EXITED, exitCode: 1 } }, code: 'nonzero_exit' }
    case 'timeout':
      return { result: { answer, process: { ...EXITED, stopped: 'timeout' } }, code: 'timeout' }
    case 'missingResult':
      return { result: { answer: verbatim`All done, and everything passes.` }, code: 'missing_result' }
    case 'malformedResult':
      return { result: { answer: answer.slice(0, -2) }, code: 'malformed_result' }
    case 'missingArtifact': {
      const artifacts = lane.artifacts.length > 0 ? lane.artifacts : ['notes.md']
      return { result: { answer }, rules: { artifacts }, code: 'missing_artifact' }
    }
    case 'result': {
      const text = typeof item.result === 'string' ? item.result : JSON.stringify({ ...SOUND, ...item.result })
      return { result: { answer: text }, code: item.expect }
    }
  }
}
