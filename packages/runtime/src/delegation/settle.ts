// How a lane's end goes into the ledger.
import { clipText, msg } from '@conductor/contract/internal/text'
import * as Effect from 'effect/Effect'
import type { Checked } from '../collect/checks.ts'
import type { Delivery, Shortfall } from '../collect/judge.ts'
import type { LaneRules } from '../collect/lane-rules.ts'
import { attemptLog } from '../core/paths.ts'
import type { StepEnd } from '../dispatch/step.ts'
import type { LaneSettled } from '../ledger/events.ts'
import type { RunGenerator } from '../services/layers.ts'
import { Ledger } from '../services/ledger.ts'

export type LaneEnd = StepEnd<Delivery, Shortfall>

/** The event for a lane that has delivered nothing. */
export const emptySettlement = ({ baseline, step }: LaneRules, status: LaneSettled['status']): LaneSettled => ({
  type: 'lane.settled',
  delegation: baseline.key,
  lane: step,
  status,
  failure: null,
  summary: null,
  output: null,
  patch: null,
  findings: [],
  anchors: [],
  artifacts: [],
  checks: [],
  dropped: [],
})

export const settleLane = Effect.fnUntraced(function* (
  rules: LaneRules,
  end: LaneEnd,
  patch: LaneSettled['patch'],
): RunGenerator<void> {
  const { run, append, notice } = yield* Ledger
  const { baseline, step: lane } = rules
  const checked: Partial<Checked> | undefined =
    end.status === 'passed' ? end.value : end.status === 'failed' ? end.detail : {}
  for (const judged of checked?.cases ?? [])
    append({ type: 'case.judged', delegation: baseline.key, lane, kind: 'work', ...judged })
  const common = { ...emptySettlement(rules, end.status), patch, checks: checked?.checks ?? [] }
  if (end.status !== 'passed') return append({ ...common, failure: end.status === 'failed' ? end.failure : null })

  const { summary, findings, anchors, dropped, questions, commands } = end.value
  const folder = `${attemptLog(run, lane, end.attempt)}/artifacts`
  const artifacts = end.value.artifacts.map(({ name, sha256, bytes }) => ({
    name,
    sha256,
    bytes,
    path: `${folder}/${name}`,
  }))
  const gates = patch && { copy: yield* baseline.copy, base: baseline.base, commands }
  append({
    ...common,
    summary,
    output: storable(end.value),
    findings,
    anchors,
    artifacts,
    dropped,
    ...(gates && { gates }),
  })
  for (const { question } of questions) notice(msg`${lane} finished, but also asked: ${clipText(question, 500)}`)
})

/** A schema may turn JSON into what JSON cannot hold. The ledger then keeps what the agent gave. */
function storable({ output, rawOutput }: Delivery): unknown {
  try {
    return JSON.parse(JSON.stringify(output ?? null))
  } catch {
    return rawOutput
  }
}
