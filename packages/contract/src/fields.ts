// The form of every contract field, once for both the builder and the JSON form.
import { msg, verbatim } from './text/index.ts'
import { z } from 'zod'
import { withFix } from './problems.ts'
import { severities } from './types/answer.ts'
import { failureCodes } from './types/failure.ts'
import { builtInGateCases } from './types/spec.ts'
import { commandSchema, count, deadline, duration, innerPath, name, sha256, text, zodSchema } from './values.ts'

const RESERVED_OPTIONS = ['hold', 'pause', 'recheck']

const expect = z.strictObject({
  exitCode: z.number().int().optional(),
  prints: z
    .string()
    .min(1, withFix(msg`is empty`, msg`Give the text to look for.`))
    .optional(),
})
// Without this, a command that was merely not found would count as a refusal.
const HOW_IT_FAILS = withFix(
  msg`does not say how the command must fail`,
  msg`Give an exitCode other than 0, or the text it prints.`,
)
const failing = z
  .strictObject(expect.shape, { error: (issue) => (issue.code === 'invalid_type' ? HOW_IT_FAILS : undefined) })
  .refine((value) => value.exitCode !== undefined || value.prints !== undefined, HOW_IT_FAILS)
  .refine(
    (value) => value.exitCode !== 0,
    withFix(msg`expects exit code 0`, msg`A negative case must fail: give another code.`),
  )
  .meta({ minProperties: 1 })

const anchor = z.object({
  path: text,
  lineStart: count(1),
  lineEnd: count(1),
  quote: text,
  side: z.enum(['base', 'head']).optional(),
})

const scope = z.strictObject({
  write: z.array(innerPath).min(1, withFix(msg`is empty`, msg`Name what may change, such as 'src/**'.`)),
  protect: z.array(innerPath).optional(),
  optional: z.boolean().optional(),
})

const testGate = { name: text, command: commandSchema.optional(), tests: z.array(innerPath).optional() }

const negativeCase = z.discriminatedUnion(
  'kind',
  [
    z.strictObject({ kind: z.enum(builtInGateCases) }),
    z.strictObject({
      kind: z.literal('result'),
      name: text,
      result: z.union([z.string(), z.record(z.string(), z.unknown())]),
      expect: z.enum(failureCodes),
    }),
    z.strictObject({
      kind: z.literal('falseFinding'),
      claim: text,
      reason: text.optional(),
      evidence: z.array(anchor).min(1),
    }),
    z.strictObject({ kind: z.literal('unmetCriterion'), text: text.optional() }),
    z.strictObject({ kind: z.literal('command'), name: text, command: commandSchema, expect: failing }),
    z.strictObject({
      kind: z.literal('withoutPatch'),
      name: text,
      command: commandSchema,
      keep: z.array(innerPath),
      expect: failing,
    }),
    z.strictObject({ kind: z.literal('plantedFailure'), ...testGate }),
  ],
  {
    error: withFix(
      msg`is not a negative case`,
      msg`Use one such as negativeCase.missingPath(); in JSON, { "kind": "missingPath" }.`,
    ),
  },
)

export const budgetSchema = z.strictObject({
  timeout: deadline.optional(),
  idle: deadline.optional(),
  retries: count(0).optional(),
  repairs: count(0).optional(),
  concurrency: count(1).optional(),
  tokens: count(1).optional(),
  usd: z
    .number()
    .positive(withFix(msg`is too small`, msg`Give more than 0.`))
    .optional(),
})

export const cardSchema = z
  .strictObject({
    question: text,
    options: z
      .record(
        text.refine(
          (id) => !RESERVED_OPTIONS.includes(id),
          withFix(msg`is reserved`, msg`Rename it: every card already offers hold, pause and recheck.`),
        ),
        text,
      )
      .refine((options) => Object.keys(options).length > 0, withFix(msg`is empty`, msg`Offer at least one option.`)),
    evidence: z.array(z.union([z.string(), anchor])).optional(),
    risk: z.literal('high').optional(),
    default: z.strictObject({ option: text, after: duration }).optional(),
  })
  .refine(
    (card) => !(card.risk && card.default),
    withFix(msg`is high-risk and has a default`, msg`Remove the default: silence may not decide this.`),
  )
  .refine(
    (card) => !card.default || Object.hasOwn(card.options, card.default.option),
    withFix(msg`has a default that is not an option`, msg`Name one of its options.`),
  )

const commandCheck = z.strictObject({
  kind: z.literal('command'),
  name: text,
  command: commandSchema,
  expect: expect.optional(),
})
const jsonChecks = [
  commandCheck,
  z.strictObject({ kind: z.literal('testsIntact'), ...testGate, allowChangedExpectations: z.boolean().optional() }),
  z.strictObject({ kind: z.literal('hunksTested'), ...testGate, within: deadline.optional() }),
] as const
const functionCheck = z.strictObject({
  kind: z.literal('function'),
  name: text,
  test: z.custom(
    (value) => typeof value === 'function',
    withFix(msg`is not a function`, msg`Pass (result) => true or a message.`),
  ),
})
const adapter = z.looseObject({
  apiVersion: z.literal(1),
  name: text,
  run: z.custom(
    (value) => typeof value === 'function',
    withFix(msg`is not a function`, msg`Implement the Adapter interface.`),
  ),
})
const NOT_A_CHECK = {
  error: withFix(
    msg`is not a check`,
    msg`Give prose, check.that(…) or check.command(…); in JSON, prose or { "kind": "command", … }.`,
  ),
}

/** The fields that a contract must have are optional here: `rules.ts` reports those, in the compiler's words. */
export function contractFields(form: 'code' | 'json'): Record<string, z.ZodType> {
  const code = form === 'code'
  const agent = code
    ? z.union([text, adapter], {
        error: withFix(msg`is not an agent`, msg`Give a name such as 'codex', or an adapter such as codex().`),
      })
    : text
  const accept = z.array(
    z.union(
      [text, z.discriminatedUnion('kind', code ? [...jsonChecks, functionCheck] : jsonChecks, NOT_A_CHECK)],
      NOT_A_CHECK,
    ),
  )
  const reject = z.array(negativeCase)
  const artifacts = z.array(innerPath)
  const lane = z.strictObject({
    brief: text,
    agent: agent.optional(),
    patch: scope.optional(),
    artifacts: artifacts.optional(),
    accept: accept.optional(),
    reject: reject.optional(),
  })
  const fields = {
    goal: z.string().describe(verbatim`What the work is for.`),
    sources: z
      .array(
        z.union(
          [
            text,
            z.strictObject({ diff: text }),
            z.strictObject({
              path: text,
              sha256: sha256,
            }),
          ],
          {
            error: withFix(msg`is not a source`, msg`Give a path, a glob or { diff: REVISION }.`),
          },
        ),
      )
      .describe(verbatim`What lanes see and may cite: files, folders or globs in the workspace, or a diff.`),
    lanes: z
      .record(name, z.union([text, lane], { error: withFix(msg`is not a lane`, msg`Give a brief, or { brief, … }.`) }))
      .refine(
        (lanes) => Object.keys(lanes).length > 0,
        withFix(msg`is empty`, msg`Add a lane, or leave lanes out to get one named "main".`),
      )
      .describe(verbatim`Briefs by name. Lanes run in parallel.`),
    deliver: z
      .strictObject({
        findings: z.boolean().optional(),
        output: (code ? zodSchema : z.record(z.string(), z.unknown()).describe('A JSON Schema.')).optional(),
        artifacts: artifacts.optional(),
        patch: scope.optional(),
      })
      .describe(verbatim`What each lane hands in.`),
    evidence: z.discriminatedUnion(
      'kind',
      [
        z.strictObject({
          kind: z.literal('quote'),
          drift: count(0).optional(),
          onInvalid: z.enum(['fail', 'drop']).optional(),
          coverage: z.boolean().optional(),
          reproduce: z.boolean().optional(),
        }),
        z.strictObject({ kind: z.literal('none'), reason: text }),
      ],
      {
        error: withFix(
          msg`is not an evidence rule`,
          msg`Use evidence.quote() or evidence.none(why); in JSON, { "kind": "quote" }.`,
        ),
      },
    ),
    accept: accept.describe(verbatim`Checks, and prose for the reviewer to judge.`),
    reject: reject.describe(verbatim`Cases that must be rejected. Findings need at least one.`),
    review: z
      .strictObject({
        agent: agent.optional(),
        family: z.enum(['different', 'any']).optional(),
        disputes: z.enum(['decide', 'report']).optional(),
        batch: count(1).optional(),
        rubric: z.union([text, z.record(z.enum(severities), text)]).optional(),
      })
      .describe(verbatim`A blind second agent judges the findings and the prose criteria.`),
    budget: budgetSchema,
    decisions: z.record(name, cardSchema).describe(verbatim`Questions for a person, asked when the work is done.`),
    constraints: z.array(text),
    caveats: z.array(text).describe(verbatim`What the run does not claim.`),
    onFailure: z.enum(['continue', 'stop']),
    failOn: z.enum(severities).describe(verbatim`Flag the run for a finding of this severity or worse.`),
    failOnReproduced: z.boolean().describe(verbatim`Only findings that were reproduced count against failOn.`),
    workspace: z.strictObject({ setup: commandSchema.optional(), link: z.array(innerPath).optional() }),
  }
  return { name: text, ...Object.fromEntries(Object.entries(fields).map(([key, schema]) => [key, schema.optional()])) }
}
