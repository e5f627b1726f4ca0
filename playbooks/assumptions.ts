import { severities } from '@conductor/contract'
import { check, defineContract, definePlaybook, evidence } from '@conductor/contract/internal'
import { type Claim, english, joinGiven, many, msg, type Text, verbatim } from '@conductor/contract/internal/text'
import { z } from 'zod'
import { emptyCase, fillerCase, isFiller, noFiller } from './lib/filler.ts'
import { repeated, verdict } from './lib/words.ts'

// "May" with a capital is the month.
const HEDGE = /\b(may|might|could|[Pp]erhaps|[Mm]aybe|[Pp]ossibly|[Pp]robably|[Hh]opefully)\b|[?？]\s*$|可能|也许|大概/
const NO_POINT =
  /^\W*(later|soon|ongoing|regularly|periodically|continuously|as needed|eventually|以后|定期|持续|适时)[\s.。]*$/i

const input = z.object({
  files: z
    .array(z.string(), english(msg`Name the plan's files`))
    .min(1)
    .describe(english(msg`The plan: files, folders or globs`)),
  focus: z
    .string()
    .optional()
    .describe(english(msg`The kind of assumption that matters most to you`)),
})

const assumption = z.object({
  statement: z.string().describe(verbatim`One flat statement that events could prove false`),
  basis: evidence.anchor().describe(verbatim`Where the plan relies on it`),
  refutedBy: z.string().describe(verbatim`The observation that would show it to be false`),
  impact: z.string().describe(verbatim`What happens to the plan then`),
  severity: z.enum(severities),
  reviewAt: z.string().describe(verbatim`The date or milestone at which to look again`),
})

export default definePlaybook({
  name: 'assumptions',
  description: msg`Draws out a plan's assumptions as statements that can be proved false, each with its signal and review point`,
  input,
  positional: 'files',
  async run({ input: { files, focus }, delegate }) {
    const contract = defineContract('assumptions')
      .goal(joinGiven([msg`List what this plan depends on but does not establish.`, focus?.trimEnd()], ' '))
      .sources(...files)
      .deliver({ output: z.object({ assumptions: z.array(assumption) }) })
      .evidence(evidence.quote())
      .accept(
        noFiller,
        check.that(msg`every assumption can be proved false`, ({ output: { assumptions } }) => {
          const twice = repeated(assumptions.map(({ statement }) => statement))
          return verdict([
            assumptions.length === 0 && msg`Every plan assumes something. List at least one assumption.`,
            twice && msg`"${twice}" is listed twice.`,
            ...assumptions.flatMap(problemsOf),
          ])
        }),
        msg`The plan depends on each assumption, and each refuting signal is something that can be observed`,
      )
      .reject(fillerCase({ assumptions: [] }), emptyCase({ assumptions: [] }))
      .review()
      .caveats(msg`Nobody checked whether the assumptions are true. That is what their review points are for.`)

    const drawn = await delegate(contract.build())
    if (drawn.status === 'failed') return undefined
    const { assumptions } = drawn.lanes.main.output
    const findings = assumptions.map(({ statement, basis, refutedBy, impact, severity, reviewAt }): Claim => ({
      claim: statement,
      reason: msg`Refuted by: ${refutedBy}\nIf it is false: ${impact}\nReview at: ${reviewAt}`,
      severity,
      evidence: [basis],
    }))
    return {
      summary: msg`The plan rests on ${many(assumptions.length, 'assumption')}.`,
      findings,
      output: { assumptions },
    }
  },
})

function problemsOf({ statement, refutedBy, impact, reviewAt }: z.output<typeof assumption>): (Text | false)[] {
  return [
    (isFiller(statement) || HEDGE.test(statement)) && msg`Nothing could refute "${statement}". State it with no hedge.`,
    (isFiller(refutedBy) || refutedBy === statement) && msg`Name the signal that would refute "${statement}".`,
    isFiller(impact) && msg`Say what follows if "${statement}" is false.`,
    (isFiller(reviewAt) || NO_POINT.test(reviewAt)) &&
      msg`Give a date or a milestone at which to review "${statement}".`,
  ]
}
