// One call to the reviewer, and the gate on the form of its answer.
import { english, type Failure, msg, type Text } from '@conductor/contract/internal/text'
import { attemptSync } from '../core/effects.ts'
import { reviewKey } from '../ledger/keys.ts'
import type { Fold } from '../ledger/fold.ts'
import { Workspace } from '../services/workspace.ts'
import { RunContext } from '../services/run-context.ts'
import type { RunGenerator } from '../services/layers.ts'
import { extractAnswer } from '@conductor/adapter/internal'
import { type FindingToReview, type ReviewAnswer, severities } from '@conductor/contract'
import * as Effect from 'effect/Effect'
import { z } from 'zod'
import { anchorShape, describeIssues } from '../collect/answer-schema.ts'
import { sourcesSection } from '../dispatch/prompt.ts'
import { runStep } from '../dispatch/run-step.ts'
import type { Judgement, Step, StepGroup } from '../dispatch/step.ts'
import type { DelegationStarted } from '../ledger/events.ts'
import { listSome } from '../core/text.ts'
import { type ReviewBrief, reviewPrompt, reviewSchema } from './prompt.ts'
import { hidePlants } from './snapshot.ts'
import { Ledger } from '../services/ledger.ts'
import { hashContent } from '../since/content.ts'
import { reuseReview } from '../since/reuse.ts'

/** A delegation as its reviewer may know it. A second opinion rebuilds this from the ledger. */
export interface ReviewSetting extends Pick<DelegationStarted, 'goal' | 'trees' | 'review'> {
  readonly group: StepGroup
  readonly reviewer: string
}

export interface Call<T> extends Pick<ReviewBrief, 'findings' | 'criteria' | 'extra'> {
  readonly step: string
  /** What the reviewer reads, when it is more than the sources. */
  readonly snapshot?: string
  /** Gets an answer with exactly one entry for each id. A failure here gets no repair. */
  readonly read: (answer: ReviewAnswer, cwd: string | null) => T | Failure
  readonly appeal?: true
}

const reason = z.string().regex(/\S/, english(msg`must give a reason`))
const answerShape = z.object({
  verdicts: z
    .array(
      z.object({
        id: z.string(),
        verdict: z.enum(['confirmed', 'unverified', 'disputed']),
        severity: z.enum(severities),
        reason,
        duplicateOf: z.string().nullish(),
        // Only an appeal asks for these, and there a malformed one counts as none.
        evidence: z.array(anchorShape).nullish().catch(null),
      }),
    )
    .nullish(),
  criteria: z.array(z.object({ id: z.string(), met: z.boolean().nullable(), reason })).nullish(),
})

export const callReviewer = Effect.fnUntraced(function* <T extends readonly unknown[]>(
  { group, reviewer, goal, trees, review }: ReviewSetting,
  call: Call<T>,
): RunGenerator<T | Failure> {
  const { secrets } = yield* RunContext
  const workspace = yield* Workspace
  const { step: name, findings, criteria, extra, appeal } = call
  const { rubric, planted, plantedCriteria = [] } = review
  const plants = {
    texts: secrets.restoreDeep([...planted.map(({ claim }) => claim), ...plantedCriteria]),
    cited: planted.flatMap(({ evidence }) => evidence.map(({ path }) => path)),
  }
  const anchors = findings.flatMap(({ evidence }) => evidence)
  const snapshot = yield* workspace.withStore((store, signal) =>
    hidePlants(store, call.snapshot ?? trees.snapshot, plants, anchors, signal),
  )
  const diff = trees.base !== null
  const sources = sourcesSection(yield* workspace.readTree(trees.focus), diff)
  const judge = (text: string, cwd: string | null): Judgement<T> => {
    const answer = readAnswer(text, call)
    if ('code' in answer) return { status: 'failed', failure: answer, repairable: true }
    const value = call.read(answer, cwd)
    return 'code' in value ? { status: 'failed', failure: value, repairable: false } : { status: 'passed', value }
  }
  const asked = { findings, criteria, ...(appeal && { appeal }) }
  const content = hashContent(yield* workspace.readTree(snapshot))
  const carried =
    (yield* Ledger).fold.delegations.get(group.key)?.carried?.findings.some(({ change }) => change) ?? false
  const step: Step<T> = {
    name,
    group,
    agent: reviewer,
    ask: reviewKey({ goal, rubric, snapshot, findings, criteria, extra }),
    question: reviewKey({ goal, rubric, snapshot: content, findings: findings.map(withoutOutputs), criteria, extra }),
    job: {
      role: 'review',
      schema: reviewSchema({ criteria, appeal }),
      place: { read: snapshot },
      sources: trees.focus,
      ...asked,
    },
    prompt: () =>
      reviewPrompt({ goal: english(goal), sources, rubric, findings, criteria, extra, appeal, diff, carried }),
    judge: ({ answer, cwd }) => attemptSync(() => judge(answer ?? '', cwd)),
  }
  yield* reuseReview(step)
  const end = yield* runStep(step)
  if (end.status === 'passed') return end.value
  const failure: Failure = end.status === 'failed' ? end.failure : { code: 'incomplete', message: msg`It was stopped.` }
  if (failure.code === 'negative_case_accepted' || failure.code === 'budget_exceeded') return failure
  return { ...failure, code: 'review_failed', message: msg`The reviewer failed (${failure.code}). ${failure.message}` }
})

/** What a repro prints differs from one run to the next, by its times and paths. */
const withoutOutputs = ({ demonstration, ...finding }: FindingToReview): unknown => [
  finding,
  demonstration && { ...demonstration, reason: null, outputWithoutFix: null, outputWithFix: null },
]

/** Who really answered a call. After a resume with another reviewer, that may be the earlier one. */
export const findReviewer = (fold: Fold, { reviewer }: ReviewSetting, step: string): string =>
  fold.attempts.get(step)?.at(-1)?.started.agent ?? reviewer

function readAnswer(
  text: string,
  { findings, criteria }: Pick<ReviewBrief, 'findings' | 'criteria'>,
): ReviewAnswer | Failure {
  const extracted = extractAnswer(text, (value) => {
    const { data } = answerShape.safeParse(value)
    return !!(data?.verdicts ?? data?.criteria)
  })
  if (!extracted.ok) return extracted.failure
  const parsed = answerShape.safeParse(extracted.value)
  if (!parsed.success) return { code: 'invalid_result', message: describeIssues(parsed.error) }
  const answer = { verdicts: parsed.data.verdicts ?? [], criteria: parsed.data.criteria ?? [] }
  const ids = new Set(findings.map(({ id }) => id))
  const problems = [
    ...mismatches('finding', findings, answer.verdicts),
    ...mismatches('criterion', criteria, answer.criteria),
    ...answer.verdicts.flatMap(({ id, duplicateOf }) =>
      duplicateOf && !ids.has(duplicateOf)
        ? msg`${id} is marked as a duplicate of ${duplicateOf}, which is no finding.`
        : [],
    ),
  ]
  return problems.length > 0 ? { code: 'invalid_result', message: listSome(problems, 20, '\n') } : answer
}

type Named = readonly { readonly id: string }[]

function mismatches(kind: string, asked: Named, given: Named): Text[] {
  const answers = Map.groupBy(given, ({ id }) => id)
  const known = new Set(asked.map(({ id }) => id))
  return [
    ...[...known].filter((id) => !answers.has(id)).map((id) => msg`The ${kind} ${id} has no verdict.`),
    ...[...answers].flatMap(([id, { length }]) => {
      if (!known.has(id)) return msg`There is no ${kind} with the id ${JSON.stringify(id)}.`
      return length > 1 ? msg`The ${kind} ${id} has ${length} verdicts.` : []
    }),
  ]
}
