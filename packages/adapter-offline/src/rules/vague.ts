import { msg } from '@conductor/contract/internal/text'
import { type Rule, scan } from './rule.ts'

const KINDS = [
  {
    pattern:
      /\b(?:as soon as possible|asap|at some point|in due course|at a later date|in the near future|when time (?:permits|allows))\b|尽快|适时|择期|择机/gi,
    lacks: 'date',
    reason: msg`A commitment with no date can never be late. Give one.`,
  },
  {
    pattern: /\b(?:someone|somebody) (?:should|will|needs to|must|has to)\b|相关人员|有关部门/gi,
    lacks: 'owner',
    reason: msg`Work that belongs to nobody is not done. Name a person or a team.`,
  },
  {
    pattern: /\b(?:should be (?:fine|enough|ok(?:ay)?)|(?:fast|good) enough|hopefully|best effort)\b|应该没问题|酌情/gi,
    lacks: 'measure',
    reason: msg`Nobody can tell whether this was met. Give a number, and say how it is measured.`,
  },
]

export const vague: Rule = {
  name: msg`vague commitments`,
  topic: /vague|clarity|commitment|owner|ambigu|risk|含糊|清晰|承诺|风险/i,
  find: ({ prose }) =>
    KINDS.flatMap(({ pattern, lacks, reason }) =>
      scan(prose, pattern, ([phrase]) => ({
        claim: msg`"${phrase}" commits to no ${lacks}.`,
        reason,
        severity: 'low',
      })),
    ),
}
