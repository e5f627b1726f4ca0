// Projects the fold to the `RunState` that status, reports and outcomes all read.
import type { Language, RunState, RunStatus, Usage } from '@conductor/contract'
import {
  type AttemptState,
  type DecisionState,
  type DelegationState,
  english,
  type Finding,
  type LaneState,
  type Message,
  msg,
  type ReviewState,
  type TaskState,
  type Text,
  toEnglish,
  type Worded,
} from '@conductor/contract/internal/text'
import { shellLine } from '@conductor/contract/internal'
import { translate } from '@conductor/report/internal'
import { UNKNOWN_USAGE } from '../core/job.ts'
import { measureCoverage } from './coverage.ts'
import { findAnswer, type AttemptRecord, type DecisionRecord, type DelegationRecord, type Fold } from './fold.ts'
import { attemptPath, runPath } from '../core/paths.ts'
import { sumUsage } from './spend.ts'
import { measureConfinement } from './confinement.ts'
import { listUncarried, projectCommits, projectDismissals, projectSince } from './since-state.ts'
import { judgeRun } from './verdict.ts'
import type { OwnClaim } from './playbook-events.ts'

export const RECHECK_ROUNDS = 2

const DEFERRAL_LABELS = {
  hold: msg`Change nothing for now`,
  pause: msg`Pause the run`,
  recheck: msg`Have an agent look again`,
}

/** A card is in its run's language, also in JSON. That of an English run can still be shown in another. */
export const inRunLanguage = (message: Message, lang: Language): Text =>
  lang === 'en' ? message : translate(message, lang)

/** `owned`: a live process holds the run. Without one, a run that never stopped is interrupted. */
export function projectState(fold: Fold, owned: boolean): RunState {
  const { run, uuid, name, lang, at, sandbox } = fold.first
  const records = [...fold.delegations.values()]
  const { flagged, findings } = fold.verdict ?? judgeRun(fold)
  const delegations = records.map((record) => projectDelegation(record, flagged))
  const status = projectStatus(fold, flagged, owned)
  const attempts = [...fold.attempts.values()].flat().toSorted((a, b) => a.started.seq - b.started.seq)
  const { result, spend } = fold
  const ownClaims = new Map(result?.findings?.flatMap((one) => (typeof one === 'string' ? [] : [[one.id, one]])))
  return toEnglish({
    run,
    uuid,
    name,
    status,
    failure: fold.stopped?.failure ?? null,
    head: fold.last.hash,
    commits: projectCommits(fold),
    since: projectSince(fold),
    dismissals: projectDismissals(fold),
    sandbox: fold.sandbox ?? sandbox,
    ...(fold.first.pathInRepository && { pathInRepository: fold.first.pathInRepository }),
    confinement: measureConfinement(fold),
    lang,
    startedAt: at,
    updatedAt: fold.last.at,
    elapsedMs: fold.time.elapsedMs,
    pause: fold.stopped?.pause ?? null,
    result: result
      ? {
          summary: result.summary,
          output: result.output ?? null,
          artifacts: result.artifacts,
          ...(result.patches && { patches: result.patches }),
          ...(result.partial && { partial: true }),
        }
      : null,
    ...(fold.tasks.size > 0 && { tasks: projectTasks(fold, status) }),
    delegations,
    lanes: records.flatMap((record) => projectLanes(fold, record, status)),
    findings: findings.map((finding) => withOwnWording(ownClaims, finding)),
    coverage: measureCoverage(fold),
    criteria: records.flatMap(({ criteria }) =>
      criteria.map(({ delegation, lane, text, reviewer, met, reason }) => ({
        delegation,
        lane,
        text,
        reviewer,
        met,
        reason,
      })),
    ),
    reviews: records.flatMap((record) => projectReviews(fold, record)),
    negativeCases: records.flatMap(({ cases }) => [...cases.values()]),
    decisions: [...fold.decisions.values()].map((record) => projectDecision(fold, record)),
    attempts: attempts.map((record) => projectAttempt(fold, record, owned)),
    commands: fold.commands.map(
      ({ owner, job: { command }, result: ran, error, folder, purpose, at: endedAt, durationMs }) => ({
        owner,
        endedAt,
        ...(durationMs !== undefined && { durationMs }),
        ...(purpose && { purpose }),
        command: commandText(command.argv),
        exitCode: error === null ? ran.process.exitCode : null,
        error,
        worker: ran.worker,
        log: runPath(run, folder),
      }),
    ),
    steps: [...fold.steps].map(([step, { finished }]) => ({
      name: step,
      status: finished ? (finished.error === undefined ? 'done' : 'failed') : 'started',
    })),
    applications: [...fold.applications.values()].map((change) => ({
      lanes: change.lanes,
      branch: change.branch,
      status: change.status,
      at: change.at,
    })),
    agents: Object.fromEntries(fold.agents),
    usage: totalUsage(attempts),
    knownUsage: {
      tokens: spend.total.tokens.sum,
      usd: Number(spend.total.usd.sum.toFixed(9)),
      unknownAttempts: spend.total.started - spend.total.tokens.attempts,
    },
    notices: [...fold.notices.values(), ...listUncarried(fold)],
  })
}

/** A playbook's own finding may have been worded by Conductor. */
function withOwnWording(own: ReadonlyMap<string, OwnClaim>, finding: Finding): Worded<Finding, 'claim' | 'reason'> {
  const { claim, reason } = own.get(finding.id) ?? finding
  return english(claim) === finding.claim && english(reason) === finding.reason
    ? { ...finding, claim, reason }
    : finding
}

export const commandText = (argv: readonly string[]): string =>
  argv.length === 3 && argv[0] === 'sh' && argv[1] === '-c' ? (argv[2] ?? '') : shellLine(argv)

export const totalUsage = (attempts: readonly AttemptRecord[]): Usage =>
  sumUsage(attempts.map(({ finished }) => finished?.result.usage ?? UNKNOWN_USAGE))

function projectStatus(fold: Fold, flagged: readonly string[], owned: boolean): RunStatus {
  if (!fold.stopped) return owned ? 'running' : 'interrupted'
  const { status } = fold.stopped
  return status === 'passed' && flagged.length > 0 ? 'flagged' : status
}

function projectDelegation(record: DelegationRecord, flagged: readonly string[]): DelegationState {
  const { key, goal, sources, caveats, failOn, reviewer, sameFamily, noEvidence } = record.started
  const recorded = record.finished?.status ?? 'running'
  return {
    key,
    goal,
    status: recorded === 'passed' && flagged.includes(key) ? 'flagged' : recorded,
    failure: record.finished?.failure ?? null,
    waived: record.waived ?? null,
    sources,
    caveats,
    failOn,
    ...(record.started.failOnReproduced && { failOnReproduced: true }),
    reviewer,
    sameFamily,
    unexercisedChecks: record.unexercised,
    noEvidence,
    ...(record.started.work && { work: record.started.work }),
    ...(record.started.draft && { draft: true }),
  }
}

function projectTasks(fold: Fold, run: RunStatus): TaskState[] {
  const byTask = Map.groupBy(fold.delegations.values(), ({ started }) => started.work?.task)
  return [...fold.tasks.values()].map(({ name, status, needs = [], note = '', detail = [] }) => {
    const attempts = (byTask.get(name) ?? []).flatMap(({ started }) => fold.attemptsByDelegation.get(started.key) ?? [])
    // A lane goes on once it has its answer, and the playbook hears of it only at its end.
    const isAtWork =
      status === 'running' || (status === 'waiting' && attempts.at(-1)?.finished === undefined && attempts.length > 0)
    const now = !isAtWork ? status : run === 'running' ? 'running' : 'pending'
    const usage = totalUsage(attempts.filter(({ finished }) => finished && finished.failure?.code !== 'quota'))
    return { name, status: now, needs, note: now === status ? note : '', detail, usage }
  })
}

export function projectLanes(fold: Fold, record: DelegationRecord, run: RunStatus): LaneState[] {
  const abandoned = run === 'cancelled' || record.finished?.status === 'failed'
  return record.started.lanes.map(({ name, agent }) => {
    const entry = record.lanes.get(name)
    const settled = typeof entry === 'object' ? entry : undefined
    const attempts = fold.attempts.get(name) ?? []
    const unsettled = entry === 'running' && run === 'running' ? 'running' : abandoned ? 'cancelled' : 'pending'
    return {
      name,
      delegation: record.started.key,
      agent: (settled && attempts.at(-1)?.started.agent) ?? agent,
      status: settled?.status ?? unsettled,
      failure: settled?.failure ?? null,
      attempts: attempts.length,
      summary: settled?.summary ?? null,
      output: settled?.output ?? null,
      artifacts: settled?.artifacts ?? [],
      patch: settled?.patch ?? null,
      checks: settled?.checks ?? [],
      dropped: settled?.dropped ?? [],
      usage: attempts.length === 0 ? UNKNOWN_USAGE : totalUsage(attempts),
    }
  })
}

/** One entry for each round. A round fails when any of its calls does. */
function projectReviews(fold: Fold, record: DelegationRecord): ReviewState[] {
  const rounds = new Map<number, ReviewState>()
  const all = [...record.reviews, ...(fold.secondOpinions.get(record.started.key) ?? [])]
  for (const { delegation, reviewer, round, failure } of all)
    rounds.set(round, { delegation, reviewer, round, failure: rounds.get(round)?.failure ?? failure })
  return [...rounds.values()]
}

export function projectDecision(fold: Fold, record: DecisionRecord): DecisionState {
  const { proofs, options, ...card } = record.card
  const rechecks = record.responses.filter(({ option }) => option === 'recheck').length
  const deferrals = Object.entries(DEFERRAL_LABELS)
    .filter(([id]) => id !== 'recheck' || rechecks < RECHECK_ROUNDS)
    .map(([id, label]) => ({ id, label: inRunLanguage(label, fold.first.lang) }))
  return {
    ...card,
    evidence: proofs.map(({ anchor }) => anchor),
    options: [...options, ...deferrals],
    // Whoever holds, pauses or asks for a recheck has not been silent.
    default: record.responses.every(({ via }) => via === 'default') ? card.default : null,
    answer: findAnswer(record)?.option ?? null,
    responses: [...record.responses],
    rechecks: [...record.rechecks],
  }
}

function projectAttempt(fold: Fold, record: AttemptRecord, owned: boolean): AttemptState {
  const { started, finished, rejected } = record
  const { step, attempt, role, agent, reason } = started
  const running = owned && !fold.stopped && record.epoch === fold.epoch
  return {
    step,
    attempt,
    role,
    agent,
    reason,
    startedAt: started.at,
    endedAt: finished?.at ?? null,
    status: rejected ? 'failed' : (finished?.status ?? (running ? 'running' : 'cut')),
    failure: rejected ?? finished?.failure ?? null,
    usage: finished?.result.usage ?? UNKNOWN_USAGE,
    worker: finished?.result.worker ?? null,
    warnings: finished?.result.warnings ?? [],
    ...(started.reused && { reused: true }),
    log: runPath(fold.first.run, attemptPath(step, attempt)),
  }
}
