import type { Finding, RunState } from '@conductor/contract'
import { check, defineContract, definePlaybook, evidence, negativeCase } from '@conductor/contract/internal'
import { english, msg, type Text, verbatim, WordedError } from '@conductor/contract/internal/text'
import { z } from 'zod'
import { emptyCase, fillerCase, isFiller, noFiller } from './lib/filler.ts'
import { lines, verdict } from './lib/words.ts'

const GUESS =
  /\b(assum(e|ed|ing)|presumably|probably|let's say|defaulting to|treat(ed|ing)? (it )?as)\b|假设|大概|暂按/i

const input = z.object({
  question: z
    .string(english(msg`Ask a question, in quotes`))
    .min(1)
    .describe(english(msg`What you want to know`)),
  sources: z
    .array(z.string())
    .min(1)
    .default(['.'])
    .describe(english(msg`Files, folders or globs to look in`)),
  since: z
    .number()
    .int()
    .min(1)
    .optional()
    .describe(english(msg`An earlier run whose conclusions to revisit`)),
})

const open = z.object({
  toVerify: z.array(
    z.object({ statement: z.string(), how: z.string().describe(verbatim`The step that would settle it`) }),
  ),
  unknown: z.array(
    z.strictObject({ question: z.string(), missing: z.string().describe(verbatim`What the sources lack`) }),
  ),
})
const output = open.extend({
  revisions: z
    .array(
      z.object({
        id: z.string(),
        change: z.enum(['stands', 'revised', 'withdrawn']),
        evidence: z.array(evidence.anchor()).describe(verbatim`From the sources as they are now`),
        reason: z.string().describe('Why, and for a revised one the new conclusion'),
      }),
    )
    .describe(verbatim`One for each earlier conclusion in the data. Empty when there are none`),
})

export default definePlaybook({
  name: 'evidence-grade',
  description: msg`A read-only inquiry in which each statement is confirmed, to be verified, or unknown`,
  input,
  positional: 'question',
  async run({ input: { question, sources, since }, delegate, openRun }) {
    const earlier = since === undefined ? [] : conclusionsOf(await openRun(since))
    const inquiry = await delegate(inquiryContract(question, sources, earlier), since ? { context: { earlier } } : {})
    if (inquiry.status === 'failed') return undefined

    const answer = inquiry.lanes.main.output
    const confirmed = inquiry.findings.filter(({ verdict }) => verdict === 'confirmed').map(({ claim }) => claim)
    const toVerify = [
      ...inquiry.findings.filter(({ verdict }) => verdict !== 'confirmed').map(demoted),
      ...answer.toVerify,
    ]
    const revisions = earlier.flatMap(({ id, conclusion }) =>
      answer.revisions
        .filter((one) => one.id === id)
        .map(({ change, evidence, reason }) => ({ old: conclusion, change, evidence, reason })),
    )
    const summary = [
      msg`${confirmed.length} confirmed, ${toVerify.length} to be verified, ${answer.unknown.length} unknown.`,
      ...confirmed.map((statement) => msg`Confirmed: ${statement}`),
      ...toVerify.map(({ statement, how }) => msg`To be verified: ${statement} (${how})`),
      ...answer.unknown.map(({ question, missing }) => msg`Unknown: ${question} (${missing})`),
      ...revisions.map(({ old, change, evidence, reason }) => {
        const places = evidence.map(({ path, lineStart }) => ` [${path}:${lineStart}]`).join('')
        return msg`Run ${since} said "${old}". ${change === 'stands' ? msg`It stands` : change === 'revised' ? msg`It is revised` : msg`It is withdrawn`}: ${reason}${places}`
      }),
    ]
    return { summary: lines(summary), output: { confirmed, toVerify, unknown: answer.unknown, revisions } }
  },
})

interface Earlier {
  readonly id: string
  readonly grade: 'confirmed' | 'to be verified' | 'unknown'
  readonly conclusion: string
}

function inquiryContract(question: string, sources: readonly string[], earlier: readonly Earlier[]) {
  const nothing = { toVerify: [], unknown: [], revisions: [] }
  return defineContract('inquiry')
    .goal(msg`Answer this from the sources alone, and grade every statement: ${question}`)
    .sources(...sources)
    .deliver({ findings: true, output })
    .evidence(evidence.quote())
    .constraints(
      verbatim`What the sources show is a finding; its severity is how much it matters to the question.`,
      verbatim`What they only suggest goes in toVerify. What they do not say goes in unknown, with no guess or default value.`,
    )
    .accept(
      noFiller,
      check.that(msg`every statement is graded`, ({ findings, output: { toVerify, unknown, revisions } }) =>
        verdict([
          findings.length + toVerify.length + unknown.length === 0 && msg`Give a statement, or say what is unknown.`,
          ...toVerify.map(
            ({ statement, how }) => (isFiller(statement) || isFiller(how)) && msg`Say how to verify "${statement}".`,
          ),
          ...unknown.map(
            ({ question, missing }) => isFiller(missing) && msg`Say what is missing to answer "${question}".`,
          ),
          ...unknown.map(
            ({ question, missing }) => GUESS.test(missing) && msg`"${question}" is unknown: leave out the guess.`,
          ),
          ...earlier.map(
            ({ id }) => revisions.filter((one) => one.id === id).length !== 1 && msg`Revisit ${id} exactly once.`,
          ),
          ...revisions.map(
            ({ id }) => !earlier.some((one) => one.id === id) && msg`There is no earlier conclusion ${id}.`,
          ),
          ...revisions.map(({ id, reason }) => isFiller(reason) && msg`Give the reason for ${id}.`),
          ...revisions.map(({ id, change, evidence }) => {
            const claimsProof = change === 'stands' && earlier.some((one) => one.id === id && one.grade === 'confirmed')
            return (claimsProof || change === 'revised') && evidence.length === 0 && msg`Cite the evidence for ${id}.`
          }),
        ]),
      ),
    )
    .reject(negativeCase.missingPath(), negativeCase.wrongQuote(), fillerCase(nothing), emptyCase(nothing))
    .review({
      disputes: 'report',
      rubric: verbatim`The findings are statements, not faults. Severity is how much one matters to the goal.`,
    })
    .caveats(
      ...(earlier.length > 0 ? [msg`The anchors of the revisions were checked; their reasons were not reviewed.`] : []),
    )
    .build()
}

/** Only a reviewer makes a statement confirmed, however well it is anchored. */
function demoted({ claim, verdict, opinions }: Finding): { statement: string; how: Text } {
  const doubt = verdict === 'disputed' ? msg`disputes it` : msg`could not confirm it`
  return {
    statement: claim,
    how: msg`Read the cited lines. The reviewer ${doubt}: ${opinions.at(-1)?.reason ?? msg`no reason`}`,
  }
}

/** Any run has findings. An earlier run of this playbook also has what it left open. */
function conclusionsOf({ run, status, findings, result }: RunState): Earlier[] {
  const graded = open.safeParse(result?.output).data
  const all: (readonly [Earlier['grade'], string])[] = [
    ...findings
      .filter(({ verdict }) => verdict === 'confirmed' || (verdict === 'unverified' && !graded))
      .map(({ claim, verdict }) => [verdict === 'confirmed' ? 'confirmed' : 'to be verified', claim] as const),
    ...(graded?.toVerify.map(({ statement }) => ['to be verified', statement] as const) ?? []),
    ...(graded?.unknown.map(({ question }) => ['unknown', question] as const) ?? []),
  ]
  if (all.length === 0)
    throw new WordedError(msg`Run ${run} (${status}) has no conclusions to revisit. Name another with --since.`)
  return all.map(([grade, conclusion], at) => ({ id: `c${at + 1}`, grade, conclusion }))
}
