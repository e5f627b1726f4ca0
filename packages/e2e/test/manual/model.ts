// The scripted model behind the manual's samples. It knows one answer for each goal that they give an agent.
import { type ModelRequest, type ModelStep, reviewAnswer } from '@conductor/testing'
import { NEGATIVE_TEST, suite, TOTAL } from './shop.ts'

interface Work {
  /** What it does before it answers. A string is a shell command. */
  does?: (string | ModelStep)[]
  answer?: object
}

const at = (path: string, line: number, quote: string) => ({ path, lineStart: line, lineEnd: line, quote })
const writes = (path: string, text: string) => `cat > ${path} <<'END'\n${text}END`

const DATE = { claim: 'June has no 31st day', reason: 'Move the opening to 30 June or 1 July.', severity: 'high' }
const REFUND = {
  claim: 'A refund can be larger than the payment',
  reason: 'Nothing compares amount with paid. Cap it at what was paid.',
  severity: 'high',
}
const BACKUP = { claim: 'Backups go to another region', reason: 'The notes say so.', severity: 'medium' }
const REFUND_LINE = at('src/refund.js', 2, 'return paid - amount')
const PLAN_LINE = at('plan.md', 3, 'The shop opens on 2027-06-31.')
const CLAMP = writes('src/total.js', TOTAL.replace('price - discount', 'Math.max(0, price - discount)'))

/** Of a panel's lanes only the first has a finding. */
const review = (finding: object, line: object, prompt: string): Work => ({
  answer: {
    summary: 'I read all of it.',
    findings: /Your part \((?:correctness|schedule|privacy)\)/.test(prompt) ? [{ ...finding, evidence: [line] }] : [],
    ...(prompt.includes('read: one anchor') && { read: [line] }),
    ...(prompt.includes('sectionsRead') && { output: { sectionsRead: ['Appendix'] } }),
  },
})

const acceptance = (name: string, calls: [string, unknown][]): Work => ({
  does: [writes(`test/${name}.test.js`, suite(name, ...calls))],
  answer: { output: { interface: `src/${name}.js exports ${calls[0][0].split('(')[0]}` } },
})

const site = (line: number) => ({ path: 'src/pages.js', line, reason: 'It calls show, which now escapes.' })
const BAD_INPUTS = ['', 'ten', '1.5', '1e3', '12 13']

const WORK: [goal: RegExp, work: (prompt: string) => Work][] = [
  [
    /^Review /,
    (prompt) => {
      const document = /[\p{L}]+\.(?:pdf|docx)/u.exec(prompt.split('Sources')[1])?.[0]
      if (document) return review(DATE, at(document, 2, '2027-06-31'), prompt)
      return prompt.includes('src/refund.js') ? review(REFUND, REFUND_LINE, prompt) : review(DATE, PLAN_LINE, prompt)
    },
  ],
  [
    /(?:Fix this fault: the total|total\(\)) can be negative/,
    () => ({
      does: [CLAMP, writes('test/negative.test.js', NEGATIVE_TEST)],
      answer: { summary: 'Keep the total from going below zero' },
    }),
  ],
  [
    /Make the tests pass/,
    () => ({ does: [writes('src/total.js', TOTAL)], answer: { summary: 'Subtract the discount' } }),
  ],
  [
    /Write acceptance tests.*: Add percentOff/,
    () =>
      acceptance('percent', [
        ['percentOff(200, 10)', 180],
        ['percentOff(50, 0)', 50],
        ['percentOff(80, 25)', 60],
      ]),
  ],
  [/Write acceptance tests.*: Add receipt/, () => acceptance('receipt', [['receipt(200, 10)', '10% off: 180']])],
  [
    /Write acceptance tests.*: Round/,
    () => ({ answer: { status: 'blocked', questions: [{ question: 'To whole cents, or to whole dollars?' }] } }),
  ],
  [
    /Implement this task: Add percentOff/,
    () => ({
      does: [
        writes('src/percent.js', 'export const percentOff = (price, percent) => price - (price * percent) / 100\n'),
      ],
    }),
  ],
  [
    /Implement this task: Add receipt/,
    () => ({
      does: [
        writes(
          'src/receipt.js',
          "import { percentOff } from './percent.js'\n\nexport const receipt = (price, percent) => `${percent}% off: ${percentOff(price, percent)}`\n",
        ),
      ],
    }),
  ],
  [
    /Do the task in your brief/,
    (prompt) => ({
      does: [{ write: `${/artifacts folder is (.*)/.exec(prompt)![1]}/result.md`, content: '## Sources\nplan.md\n' }],
    }),
  ],
  [
    /Propose at least/,
    () => {
      const rule = at('SPEC.md', 1, 'a whole number')
      const cases = BAD_INPUTS.map((input, index) => ({ name: `case ${index}`, input, why: 'It is no age.', rule }))
      return { answer: { output: { cases } } }
    },
  ],
  [
    /Find the cases of this recurring fault/,
    () => {
      const cases = [2, 3].map((line) => ({ at: at('src/pages.js', line, 'show(name)'), route: 'It calls show.' }))
      const entry = at('src/show.js', 1, 'export const show')
      return { answer: { output: { entry, fix: 'Escape the bracket.', cases, marker: 'show(name)' } } }
    },
  ],
  [
    /Fix this fault once/,
    () => ({ does: [writes('src/show.js', "export const show = (text) => text.replaceAll('<', '&lt;')\n")] }),
  ],
  [
    /This fault was just fixed/,
    () => ({ answer: { findings: [], output: { covered: [2, 3].map(site), exempt: [] } } }),
  ],
  [
    /Answer this from the sources alone/,
    (prompt) => {
      const evidence = [at('infra/notes.md', 1, 'Backups go to Dublin')]
      const isAgain = prompt.includes('"c1"')
      const revisions = isAgain ? [{ id: 'c1', change: 'stands', evidence, reason: 'It still says so.' }] : []
      const findings = isAgain ? [] : [{ ...BACKUP, evidence }]
      return { answer: { findings, output: { toVerify: [], unknown: [], revisions } } }
    },
  ],
  [
    /List what this plan depends on/,
    () => {
      const assumption = {
        statement: 'The stock arrives before the opening',
        basis: PLAN_LINE,
        refutedBy: 'A delivery date in July',
        impact: 'The shop opens empty',
        severity: 'high',
        reviewAt: 'The order of the stock',
      }
      return { answer: { output: { assumptions: [assumption] } } }
    },
  ],
]

/** Those that Conductor plants are not among them. */
const TRUE_CRITERIA = /^(?:Every (?:finding|figure|case)|The change does all that|The plan depends on|The reason given)/

export function answer({ prompt, turn }: ModelRequest): ModelStep {
  const verdicts = reviewAnswer(prompt, { confirm: [DATE, REFUND, BACKUP], met: (text) => TRUE_CRITERIA.test(text) })
  if (verdicts) return { answer: verdicts }
  const goal = /Goal\s+(.*)/.exec(prompt)?.[1] ?? ''
  const work = WORK.find(([pattern]) => pattern.test(goal))?.[1](prompt)
  if (!work) return { refusal: `The manual's model has no answer for: ${goal}` }
  const step = work.does?.[turn - 1]
  if (step) return typeof step === 'string' ? { shell: step } : step
  return { answer: { status: 'done', summary: 'Do what the task asks', ...work.answer } }
}
