import { severities } from '@conductor/contract'
import { defineContract, definePlaybook, evidence, negativeCase } from '@conductor/contract/internal'
import { english, msg, type Text, toEnglish, verbatim } from '@conductor/contract/internal/text'
import { z } from 'zod'
import { fillerCase, noFiller } from './lib/filler.ts'

const BRIEFS = new Map([
  ['completeness', msg`What is missing, unfinished or still a placeholder`],
  ['correctness', msg`What is wrong or contradicts itself: logic, numbers, dates, references`],
  ['risk', msg`What could go wrong, and commitments with no owner or measure`],
  ['security', msg`Untrusted input, access control, secrets and unsafe defaults`],
  ['tests', msg`Behaviour that no test covers, and tests that are missing or cannot fail`],
])
const FOR_FILES = ['completeness', 'correctness', 'risk']
const FOR_DIFF = ['correctness', 'security', 'tests']

const input = z
  .object({
    files: z
      .array(z.string())
      .default([])
      .describe(english(msg`Files, folders or globs to review`)),
    diff: z
      .string()
      .optional()
      .describe(english(msg`Review the changes since this git revision, such as main`)),
    dimensions: z
      .array(z.string().regex(/^\s*[^\s:：]/, english(msg`Write a dimension as NAME or "NAME: what to look for"`)))
      .default([])
      .describe(
        english(
          msg`A lane each: NAME or "NAME: brief". Default: completeness, correctness, risk; for a diff correctness, security, tests`,
        ),
      ),
    focus: z
      .string()
      .optional()
      .describe(english(msg`What the review is for, told to every lane`)),
    failOn: z
      .enum([...severities, 'none'])
      .default('high')
      .describe(english(msg`Exit with 4 for a finding of this severity or worse. With none, it only reports`)),
    coverage: z
      .boolean()
      .default(true)
      .describe(english(msg`Lanes must quote what they read. To turn that off, add --no-coverage`)),
    reproduce: z
      .boolean()
      .optional()
      .describe(english(msg`Lanes may attach a failing test and a fix to a finding. Conductor runs them`)),
    reproducedOnly: z
      .boolean()
      .optional()
      .describe(english(msg`With --reproduce: count only findings that were reproduced`)),
  })
  .refine(
    ({ files, diff }) => files.length > 0 || diff,
    english(msg`Name the files to review, or a revision with --diff`),
  )
  .refine(
    ({ reproducedOnly, reproduce, failOn }) => !reproducedOnly || (reproduce && failOn !== 'none'),
    english(msg`--reproduced-only needs --reproduce, and cannot go with --fail-on none`),
  )
  .refine(
    ({ dimensions }) => new Set(dimensions.map((text) => lane(text)[0])).size === dimensions.length,
    english(msg`Two dimensions have the same name. Rename one`),
  )

export default definePlaybook({
  name: 'review-panel',
  description: msg`Reviews files or a branch along several dimensions at once; a blind reviewer then calibrates the findings`,
  input,
  positional: 'files',
  async run({ input: { files, diff, dimensions, focus, failOn, coverage, reproduce, reproducedOnly }, delegate }) {
    const subject = diff ? msg`the changes since ${diff}` : msg`the sources`
    const panel = defineContract('panel')
      .goal(msg`Review ${subject}. ${focus ?? msg`Report what should change before they are relied on.`}`)
      .sources(...files, ...(diff ? [{ diff }] : []))
      .lanes(
        toEnglish(Object.fromEntries((dimensions.length > 0 ? dimensions : diff ? FOR_DIFF : FOR_FILES).map(lane))),
      )
      .deliver({ findings: true })
      .evidence(evidence.quote({ coverage, ...(reproduce && { reproduce }) }))
      .constraints(
        verbatim`One problem to a finding. Its reason says why it matters and what to change.`,
        verbatim`Having no findings is a valid answer: then say in the summary what you examined.`,
      )
      .accept(noFiller)
      .reject(negativeCase.missingPath(), negativeCase.lineOutOfRange(), negativeCase.wrongQuote(), fillerCase())
      .review({ disputes: 'report' })
    await delegate((failOn === 'none' ? panel : panel.failOn(failOn, { reproduced: reproducedOnly })).build())
  },
})

function lane(dimension: string): [name: string, brief: Text] {
  const [name = '', brief = ''] = dimension.split(/[:：](.*)/s).map((part) => part.trim())
  return [name.replaceAll('/', '-'), brief || (BRIEFS.get(name) ?? name)]
}
