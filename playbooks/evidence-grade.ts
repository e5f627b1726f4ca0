import {
  check,
  defineContract,
  definePlaybook,
  evidence,
  type Finding,
  negativeCase,
  type RunState,
} from '@conductor/contract'
import { z } from 'zod'
import { emptyCase, fillerCase, isFiller, noFiller } from './lib/filler.ts'
import { lines, verdict } from './lib/words.ts'

const GUESS =
  /\b(assum(e|ed|ing)|presumably|probably|let's say|defaulting to|treat(ed|ing)? (it )?as)\b|假设|大概|暂按/i

const input = z.object({
  question: z.string('Ask a question, in quotes').min(1).describe('What you want to know'),
  sources: z.array(z.string()).min(1).default(['.']).describe('Files, folders or globs to look in'),
  since: z.number().int().min(1).optional().describe('An earlier run whose conclusions to revisit'),
})

const open = z.object({
  toVerify: z.array(z.object({ statement: z.string(), how: z.string().describe('The step that would settle it') })),
  unknown: z.array(z.strictObject({ question: z.string(), missing: z.string().describe('What the sources lack') })),
})
const output = open.extend({
  revisions: z
    .array(
      z.object({
        id: z.string(),
        change: z.enum(['stands', 'revised', 'withdrawn']),
        evidence: z.array(evidence.anchor()).describe('From the sources as they are now'),
        reason: z.string().describe('Why, and for a revised one the new conclusion'),
      }),
    )
    .describe('One for each earlier conclusion in the data. Empty when there are none'),
})

export default definePlaybook({
  name: 'evidence-grade',
  description: 'A read-only inquiry in which each statement is confirmed, to be verified, or unknown',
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
      `${confirmed.length} confirmed, ${toVerify.length} to be verified, ${answer.unknown.length} unknown.`,
      ...confirmed.map((statement) => `Confirmed: ${statement}`),
      ...toVerify.map(({ statement, how }) => `To be verified: ${statement} (${how})`),
      ...answer.unknown.map(({ question, missing }) => `Unknown: ${question} (${missing})`),
      ...revisions.map(({ old, change, evidence, reason }) => {
        const places = evidence.map(({ path, lineStart }) => ` [${path}:${lineStart}]`).join('')
        return `Run ${since} said "${old}". ${change === 'stands' ? 'It stands' : `It is ${change}`}: ${reason}${places}`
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
    .goal(`Answer this from the sources alone, and grade every statement: ${question}`)
    .sources(...sources)
    .deliver({ findings: true, output })
    .evidence(evidence.quote())
    .constraints(
      'What the sources show is a finding; its severity is how much it matters to the question.',
      'What they only suggest goes in toVerify. What they do not say goes in unknown, with no guess or default value.',
    )
    .accept(
      noFiller,
      check.that('every statement is graded', ({ findings, output: { toVerify, unknown, revisions } }) =>
        verdict([
          findings.length + toVerify.length + unknown.length === 0 && 'Give a statement, or say what is unknown.',
          ...toVerify.map(
            ({ statement, how }) => (isFiller(statement) || isFiller(how)) && `Say how to verify "${statement}".`,
          ),
          ...unknown.map(
            ({ question, missing }) => isFiller(missing) && `Say what is missing to answer "${question}".`,
          ),
          ...unknown.map(
            ({ question, missing }) => GUESS.test(missing) && `"${question}" is unknown: leave out the guess.`,
          ),
          ...earlier.map(
            ({ id }) => revisions.filter((one) => one.id === id).length !== 1 && `Revisit ${id} exactly once.`,
          ),
          ...revisions.map(
            ({ id }) => !earlier.some((one) => one.id === id) && `There is no earlier conclusion ${id}.`,
          ),
          ...revisions.map(({ id, reason }) => isFiller(reason) && `Give the reason for ${id}.`),
          ...revisions.map(({ id, change, evidence }) => {
            const claimsProof = change === 'stands' && earlier.some((one) => one.id === id && one.grade === 'confirmed')
            return (claimsProof || change === 'revised') && evidence.length === 0 && `Cite the evidence for ${id}.`
          }),
        ]),
      ),
    )
    .reject(negativeCase.missingPath(), negativeCase.wrongQuote(), fillerCase(nothing), emptyCase(nothing))
    .review({
      disputes: 'report',
      rubric: 'The findings are statements, not faults. Severity is how much one matters to the goal.',
    })
    .caveats(
      ...(earlier.length > 0 ? ['The anchors of the revisions were checked; their reasons were not reviewed.'] : []),
    )
    .build()
}

/** Only a reviewer makes a statement confirmed, however well it is anchored. */
function demoted({ claim, verdict, opinions }: Finding): { statement: string; how: string } {
  const doubt = verdict === 'disputed' ? 'disputes it' : 'could not confirm it'
  return {
    statement: claim,
    how: `Read the cited lines. The reviewer ${doubt}: ${opinions.at(-1)?.reason ?? 'no reason'}`,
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
    throw new Error(`Run ${run} (${status}) has no conclusions to revisit. Name another with --since.`)
  return all.map(([grade, conclusion], at) => ({ id: `c${at + 1}`, grade, conclusion }))
}
