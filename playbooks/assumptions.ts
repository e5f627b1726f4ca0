import { check, type Claim, defineContract, definePlaybook, evidence, severities } from '@conductor/contract'
import { z } from 'zod'
import { emptyCase, fillerCase, isFiller, noFiller } from './lib/filler.ts'
import { many, repeated, verdict } from './lib/words.ts'

// "May" with a capital is the month.
const HEDGE = /\b(may|might|could|[Pp]erhaps|[Mm]aybe|[Pp]ossibly|[Pp]robably|[Hh]opefully)\b|[?？]\s*$|可能|也许|大概/
const NO_POINT =
  /^\W*(later|soon|ongoing|regularly|periodically|continuously|as needed|eventually|以后|定期|持续|适时)[\s.。]*$/i

const input = z.object({
  files: z.array(z.string(), "Name the plan's files").min(1).describe('The plan: files, folders or globs'),
  focus: z.string().optional().describe('The kind of assumption that matters most to you'),
})

const assumption = z.object({
  statement: z.string().describe('One flat statement that events could prove false'),
  basis: evidence.anchor().describe('Where the plan relies on it'),
  refutedBy: z.string().describe('The observation that would show it to be false'),
  impact: z.string().describe('What happens to the plan then'),
  severity: z.enum(severities),
  reviewAt: z.string().describe('The date or milestone at which to look again'),
})

export default definePlaybook({
  name: 'assumptions',
  description:
    "Draws out a plan's assumptions as statements that can be proved false, each with its signal and review point",
  input,
  positional: 'files',
  async run({ input: { files, focus }, delegate }) {
    const contract = defineContract('assumptions')
      .goal(`List what this plan depends on but does not establish. ${focus ?? ''}`.trim())
      .sources(...files)
      .deliver({ output: z.object({ assumptions: z.array(assumption) }) })
      .evidence(evidence.quote())
      .accept(
        noFiller,
        check.that('every assumption can be proved false', ({ output: { assumptions } }) => {
          const twice = repeated(assumptions.map(({ statement }) => statement))
          return verdict([
            assumptions.length === 0 && 'Every plan assumes something. List at least one assumption.',
            twice && `"${twice}" is listed twice.`,
            ...assumptions.flatMap(problemsOf),
          ])
        }),
        'The plan depends on each assumption, and each refuting signal is something that can be observed',
      )
      .reject(fillerCase({ assumptions: [] }), emptyCase({ assumptions: [] }))
      .review()
      .caveats('Nobody checked whether the assumptions are true. That is what their review points are for.')

    const drawn = await delegate(contract.build())
    if (drawn.status === 'failed') return undefined
    const { assumptions } = drawn.lanes.main.output
    const findings = assumptions.map(({ statement, basis, refutedBy, impact, severity, reviewAt }): Claim => ({
      claim: statement,
      reason: `Refuted by: ${refutedBy}\nIf it is false: ${impact}\nReview at: ${reviewAt}`,
      severity,
      evidence: [basis],
    }))
    return {
      summary: `The plan rests on ${many(assumptions.length, 'assumption')}.`,
      findings,
      output: { assumptions },
    }
  },
})

function problemsOf({ statement, refutedBy, impact, reviewAt }: z.output<typeof assumption>): (string | false)[] {
  return [
    (isFiller(statement) || HEDGE.test(statement)) && `Nothing could refute "${statement}". State it with no hedge.`,
    (isFiller(refutedBy) || refutedBy === statement) && `Name the signal that would refute "${statement}".`,
    isFiller(impact) && `Say what follows if "${statement}" is false.`,
    (isFiller(reviewAt) || NO_POINT.test(reviewAt)) && `Give a date or a milestone at which to review "${statement}".`,
  ]
}
