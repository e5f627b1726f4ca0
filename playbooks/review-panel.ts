import { defineContract, definePlaybook, evidence, negativeCase, severities } from '@conductor/contract'
import { z } from 'zod'
import { fillerCase, noFiller } from './lib/filler.ts'

const BRIEFS = new Map([
  ['completeness', 'What is missing, unfinished or still a placeholder'],
  ['correctness', 'What is wrong or contradicts itself: logic, numbers, dates, references'],
  ['risk', 'What could go wrong, and commitments with no owner or measure'],
  ['security', 'Untrusted input, access control, secrets and unsafe defaults'],
  ['tests', 'Behaviour that no test covers, and tests that are missing or cannot fail'],
])
const FOR_FILES = ['completeness', 'correctness', 'risk']
const FOR_DIFF = ['correctness', 'security', 'tests']

const input = z
  .object({
    files: z.array(z.string()).default([]).describe('Files, folders or globs to review'),
    diff: z.string().optional().describe('Review the changes since this git revision, such as main'),
    dimensions: z
      .array(z.string().regex(/^\s*[^\s:：]/, 'Write a dimension as NAME or "NAME: what to look for"'))
      .default([])
      .describe(
        `A lane each: NAME or "NAME: brief". Default: ${FOR_FILES.join(', ')}; for a diff ${FOR_DIFF.join(', ')}`,
      ),
    focus: z.string().optional().describe('What the review is for, told to every lane'),
    failOn: z
      .enum([...severities, 'none'])
      .default('high')
      .describe('Exit with 4 for a finding of this severity or worse. With none, it only reports'),
    coverage: z
      .boolean()
      .default(true)
      .describe('Lanes must quote what they read. To turn that off, add --no-coverage'),
    reproduce: z
      .boolean()
      .optional()
      .describe('Lanes may attach a failing test and a fix to a finding. Conductor runs them'),
    reproducedOnly: z.boolean().optional().describe('With --reproduce: count only findings that were reproduced'),
  })
  .refine(({ files, diff }) => files.length > 0 || diff, 'Name the files to review, or a revision with --diff')
  .refine(
    ({ reproducedOnly, reproduce, failOn }) => !reproducedOnly || (reproduce && failOn !== 'none'),
    '--reproduced-only needs --reproduce, and cannot go with --fail-on none',
  )
  .refine(
    ({ dimensions }) => new Set(dimensions.map((text) => lane(text)[0])).size === dimensions.length,
    'Two dimensions have the same name. Rename one',
  )

export default definePlaybook({
  name: 'review-panel',
  description:
    'Reviews files or a branch along several dimensions at once; a blind reviewer then calibrates the findings',
  input,
  positional: 'files',
  async run({ input: { files, diff, dimensions, focus, failOn, coverage, reproduce, reproducedOnly }, delegate }) {
    const subject = diff ? `the changes since ${diff}` : 'the sources'
    const panel = defineContract('panel')
      .goal(`Review ${subject}. ${focus ?? 'Report what should change before they are relied on.'}`)
      .sources(...files, ...(diff ? [{ diff }] : []))
      .lanes(Object.fromEntries((dimensions.length > 0 ? dimensions : diff ? FOR_DIFF : FOR_FILES).map(lane)))
      .deliver({ findings: true })
      .evidence(evidence.quote({ coverage, ...(reproduce && { reproduce }) }))
      .constraints(
        'One problem to a finding. Its reason says why it matters and what to change.',
        'Having no findings is a valid answer: then say in the summary what you examined.',
      )
      .accept(noFiller)
      .reject(negativeCase.missingPath(), negativeCase.lineOutOfRange(), negativeCase.wrongQuote(), fillerCase())
      .review({ disputes: 'report' })
    await delegate((failOn === 'none' ? panel : panel.failOn(failOn, { reproduced: reproducedOnly })).build())
  },
})

function lane(dimension: string): [name: string, brief: string] {
  const [name = '', brief = ''] = dimension.split(/[:：](.*)/s).map((part) => part.trim())
  return [name.replaceAll('/', '-'), brief || (BRIEFS.get(name) ?? name)]
}
