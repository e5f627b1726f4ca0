import type { Outcome, PartialLane, RunStatus, Usage } from '@conductor/contract'
import {
  type English,
  type Failure,
  type Finding,
  type LaneState,
  msg,
  type Text,
  toEnglish,
  withMessages,
  WordedError,
} from '@conductor/contract/internal/text'
import { mergeFindings } from '../ledger/findings.ts'
import type { Fold } from '../ledger/fold.ts'
import { projectLanes, projectState, totalUsage } from '../ledger/state.ts'
import type { Concluded } from './delegation.ts'

/** Thrown on reading the results of work that did not pass. */
export class OutcomeError extends WordedError {
  override readonly name = 'OutcomeError'
  /** `null`: the work did not fail, but has not finished either. */
  readonly failure: English<Failure> | null
  readonly code: string

  constructor(subject: Text, field: string, status: string, given: Failure | null) {
    const failure = given && withMessages<Failure>(given)
    const why = failure ? msg`failed with ${failure.code}: ${failure.message}` : msg`is ${status}.`
    super(msg`${subject} has no "${field}". It ${why}\nCheck \`status\` first, or read \`partial\`.`)
    this.failure = failure && toEnglish(failure)
    this.code = failure?.code ?? status
  }
}

interface Parts {
  readonly run: number
  readonly status: RunStatus
  readonly failure: Failure | null
  readonly usage: Usage
  readonly lanes: Readonly<Record<string, PartialLane>>
  readonly findings: readonly Finding[]
  readonly answers: Readonly<Record<string, string>>
  readonly extra?: object
}

/** The outcome of the whole run. */
export function runOutcome(fold: Fold, outputs: ReadonlyMap<string, unknown>, returned?: object): Outcome {
  const { run, status, failure, usage, findings, decisions, lanes } = projectState(fold, false)
  const answered = decisions.flatMap(({ id, kind, answer }) =>
    kind === 'declared' && answer !== null ? [[id, answer] as const] : [],
  )
  const byName = Object.fromEntries(lanes.map((lane) => [lane.name, laneOutcome(fold, lane, outputs)]))
  return assemble({
    run,
    status,
    failure,
    usage,
    findings,
    lanes: byName,
    answers: Object.fromEntries(answered),
    ...(returned && { extra: returned }),
  })
}

/** The outcome of one delegation of a playbook. Its lanes go by their plain names. */
export function delegationOutcome(fold: Fold, { record, outputs, answers }: Concluded): Outcome {
  const { key } = record.started
  const lanes = projectLanes(fold, record, 'running').map(
    (lane) => [lane.name.slice(key.length + 1), laneOutcome(fold, lane, outputs)] as const,
  )
  const { status = 'failed', failure = null } = record.finished ?? {}
  const findings = mergeFindings(fold, record)
  return assemble({
    run: fold.first.run,
    status,
    failure,
    usage: totalUsage(fold.attemptsByDelegation.get(key) ?? []),
    lanes: Object.fromEntries(lanes),
    findings,
    answers,
  })
}

function assemble({ run, status, failure, usage, lanes, answers, extra, ...parts }: Parts): Outcome {
  const findings = toEnglish(parts.findings)
  if (status === 'passed' || status === 'flagged')
    return { run, status, usage, lanes, findings, answers, ...extra } as Outcome
  const outcome = { run, status, usage, ...(failure && { failure: toEnglish(failure) }), partial: { lanes, findings } }
  return guard(
    outcome,
    ['lanes', 'findings', 'answers', 'summary', 'output'],
    msg`Run ${run}`,
    status,
    failure,
  ) as Outcome
}

function laneOutcome(fold: Fold, lane: LaneState, outputs: ReadonlyMap<string, unknown>): PartialLane {
  const { name, status, failure, agent, attempts, usage, artifacts } = lane
  const settled = fold.delegations.get(lane.delegation)?.lanes.get(name)
  if (status !== 'passed' || typeof settled !== 'object') {
    const fields = ['summary', 'output', 'findings', 'artifacts', 'patch']
    return guard(
      { status, agent, attempts, usage, ...(failure && { failure: toEnglish(failure) }) },
      fields,
      msg`Lane ${name}`,
      status,
      failure,
    ) as PartialLane
  }
  const output = outputs.has(name) ? outputs.get(name) : lane.output
  const findings = structuredClone(settled.findings)
  return {
    status,
    summary: lane.summary ?? '',
    output,
    findings,
    artifacts,
    patch: lane.patch ?? undefined,
    agent,
    attempts,
    usage,
  }
}

/** The fields are not enumerable, so printing and comparing the object still work. */
function guard<T extends object>(
  value: T,
  fields: readonly string[],
  subject: Text,
  status: string,
  failure: Failure | null,
): T {
  for (const field of fields) {
    Object.defineProperty(value, field, {
      get() {
        throw new OutcomeError(subject, field, status, failure)
      },
    })
  }
  return value
}
