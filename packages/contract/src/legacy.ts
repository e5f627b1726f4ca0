// Reads the JSON contract of dsh-conductor 0.1. What cannot be honoured becomes a caveat, so nothing is lost silently.
import { msg, type Text, toEnglish } from './text/index.ts'
import { z } from 'zod'
import { count, sha256, text } from './values.ts'
import { limits } from './limits.ts'
import { ContractError, shapeProblems, withFix } from './problems.ts'
import type { ContractFields, Lane } from './types/spec.ts'

const ANCHOR_FIELDS = ['path', 'line_start', 'line_end', 'quote'] as const
const CATEGORIES = ['已证实', '待验证', '分歧'] as const

const INJECTIONS = {
  nonzero_exit: 'nonZeroExit',
  timeout: 'timeout',
  missing_structured_result: 'missingResult',
  missing_artifact: 'missingArtifact',
  malformed_json: 'malformedResult',
} as const

const METRICS = {
  dispatch_elapsed: msg`is reported as the time of each lane`,
  expected_vs_received: msg`is reported as the count of lanes that passed`,
  failure_exposure: msg`is reported as the failures and the negative cases`,
  human_interruptions: msg`is reported as the decisions of the run`,
  decision_sufficiency_human_score: msg`is unknown: Conductor asks nobody for a score`,
  token_and_cost: msg`is reported as the spend, which is unknown where the agent gives none`,
} as const

const keysOf = <Key extends string>(table: Readonly<Record<Key, unknown>>): Key[] => Object.keys(table) as Key[]
const some = <Item extends z.ZodType>(item: Item): z.ZodArray<Item> =>
  z.array(item).min(1, withFix(msg`is empty`, msg`Give at least one.`))

const legacyForm = () =>
  z.strictObject({
    $schema: z.string().optional(),
    version: z.literal('0.1'),
    run_id: text,
    intent: text,
    source: some(z.strictObject({ path: text, readonly: z.literal(true), sha256: sha256.optional() })),
    write_scope: some(text),
    dimensions: some(text).max(
      limits.lanes,
      withFix(msg`is past the limit of 10,000 lanes a run`, msg`Split the work.`),
    ),
    execution: z.strictObject({
      parallel_analysis_count: count(1),
      independent_review_count: count(0),
      result_channel: z.enum(['artifacts', 'ledger']),
      dsh_headless_minimum: count(0).optional(),
      no_fallback_after_failure: z.boolean().optional(),
    }),
    evidence: z.strictObject({
      required: z.array(z.enum(ANCHOR_FIELDS)),
      path_must_equal_source: z.boolean(),
      line_must_exist: z.boolean(),
      quote_must_match_line: z.boolean(),
    }),
    negative_acceptance: z.array(z.strictObject({ name: text, expect: z.enum(['reject', 'fail']) })),
    failure_injection: z.array(z.enum(keysOf(INJECTIONS))),
    pass_requires: z.array(text),
    failure_policy: text,
    review_categories: z.array(z.enum(CATEGORIES)),
    metrics: z.array(z.enum(keysOf(METRICS))).optional(),
    constraints: z.array(text).optional(),
    limits: z.array(text).optional(),
  })

type Legacy = z.output<ReturnType<typeof legacyForm>>

/** Throws a `ContractError` that lists every problem. */
export function fromLegacy(json: object): ContractFields {
  const problems = shapeProblems(legacyForm(), json)
  const old = json as Legacy
  if (problems.length > 0)
    throw new ContractError(
      typeof old.run_id === 'string' ? msg`0.1 contract "${old.run_id}"` : msg`0.1 contract`,
      problems,
    )

  const { execution } = old
  const onDsh = execution.dsh_headless_minimum ?? 0
  const gates = [...new Set(old.failure_injection)].map((name) => INJECTIONS[name])
  return {
    name: old.run_id,
    goal: old.intent,
    sources: old.source.map(({ path, sha256: hash }) => (hash ? { path, sha256: hash.toLowerCase() } : path)),
    lanes: lanesOf(old.dimensions, onDsh),
    deliver: { findings: true },
    evidence: { kind: 'quote', ...(old.evidence.quote_must_match_line && { drift: 0 }) },
    // In 0.1 the gates are the whole acceptance: `pass_requires` only restates them.
    accept: [],
    reject: (['missingPath', 'lineOutOfRange', 'wrongQuote', ...gates] as const).map((kind) => ({ kind })),
    ...(execution.independent_review_count > 0 && {
      review: { disputes: 'report', ...(onDsh > old.dimensions.length && { agent: 'dsh' }) },
    }),
    budget: {
      concurrency: execution.parallel_analysis_count,
      ...(execution.no_fallback_after_failure && { retries: 0, repairs: 0 }),
    },
    ...(old.constraints && { constraints: old.constraints }),
    caveats: toEnglish([...(old.limits ?? []), ...caveatsOf(old)]),
  }
}

function lanesOf(dimensions: readonly string[], onDsh: number): Record<string, string | Lane<never>> {
  const lanes = new Map<string, string | Lane<never>>()
  for (const [index, brief] of dimensions.entries()) {
    const words = brief.replace(/[\p{Cc}/]+/gu, '-').replace(/^[\s@_]+/, '')
    let name = words.slice(0, 60).toWellFormed().trimEnd() || 'dimension'
    while (lanes.has(name)) name += `-${index + 1}`
    lanes.set(name, index < onDsh ? { brief, agent: 'dsh' } : brief)
  }
  return Object.fromEntries(lanes)
}

function caveatsOf({ execution, evidence, dimensions, ...old }: Legacy): Text[] {
  const { independent_review_count: reviews, dsh_headless_minimum: onDsh = 0 } = execution
  const lenient =
    !evidence.path_must_equal_source ||
    !evidence.line_must_exist ||
    !evidence.quote_must_match_line ||
    ANCHOR_FIELDS.some((field) => !evidence.required.includes(field))
  return [
    msg`write_scope (${old.write_scope.join(', ')}) is not opened: lanes write only their own artifacts, in the run's folder.`,
    execution.result_channel === 'artifacts' &&
      msg`result_channel is artifacts, but results are judged from each lane's answer, and kept in the ledger and the run's folder.`,
    reviews > 1 &&
      msg`independent_review_count is ${reviews}, but a run has one review. Add each further one with: conductor review RUN`,
    onDsh > dimensions.length &&
      msg`dsh_headless_minimum is ${onDsh}, which is more than the number of lanes (${dimensions.length}). Every agent is dsh.`,
    onDsh > 0 && msg`dsh_headless_minimum (${onDsh}) is not enforced when --agent names another agent.`,
    lenient &&
      msg`evidence is checked more strictly than declared: every anchor needs a source, lines that exist, and a quote on or near them.`,
    ...old.negative_acceptance.map(
      ({ name, expect }) =>
        msg`negative_acceptance "${name}" (${expect}) is declared but not run, because it has no input. The three built-in anchor cases are run.`,
    ),
    ...old.pass_requires.map((rule) => msg`pass_requires is free text, and only the gates are enforced: ${rule}`),
    msg`failure_policy is free text, and any failed lane fails the run: ${old.failure_policy}`,
    reviews === 0
      ? old.review_categories.length > 0 &&
        msg`review_categories do not apply: with no review, every finding is unverified.`
      : CATEGORIES.some((category) => !old.review_categories.includes(category)) &&
        'review_categories cannot be narrowed: a finding may be confirmed (已证实), unverified (待验证) or disputed (分歧).',
    ...[...new Set(old.metrics)].map((metric) => msg`The metric ${metric} ${METRICS[metric]}.`),
  ].filter((caveat) => caveat !== false)
}
