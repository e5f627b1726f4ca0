// The planted finding of format 1: a claim that its own quote contradicts. Its wording is in those runs' cache keys.
import type { FindingToReview } from '@conductor/contract'
import type { AnchorChecker, Citable } from '../anchors/index.ts'
import { type Sample, sampleLines } from '../anchors/sample-line.ts'

const CANDIDATES = 40
const WORD = /\p{Script=Han}{2,4}|[\p{L}\p{N}]{4,24}/gu
const NUMBER = /(?<![\w.,-])\d{2,6}(?![\w.,:-]*\d|\w)/

type Planted = Omit<FindingToReview, 'id'>

/** The same seed and batch give the same finding, so that a resume does not pay for the review again. */
export function plantFinding(
  checker: AnchorChecker,
  sources: Citable,
  batch: readonly FindingToReview[],
  seed: number,
): Planted | undefined {
  const anchors = batch.flatMap(({ evidence }) => evidence)
  const files = [...new Set(anchors.map(({ path }) => path))]
  const preferred = [...files.slice(seed % (files.length || 1)), ...files]
  const samples = [...sampleLines(checker, sources, preferred, seed).take(CANDIDATES)]
  // On a line of its own, an honest reviewer cannot take it for the duplicate of a real finding.
  const isFree = ({ anchor }: Sample): boolean =>
    !anchors.some(
      ({ path, lineStart, lineEnd }) =>
        path === anchor.path && lineStart <= anchor.lineStart && anchor.lineStart <= lineEnd,
    )
  const isRich = ({ anchor }: Sample): boolean => (anchor.quote.match(WORD)?.length ?? 0) >= 2
  const sample = samples.find((one) => isFree(one) && isRich(one)) ?? samples.find(isFree) ?? samples[0]
  return sample && { ...falsehood(sample, seed), evidence: [sample.anchor] }
}

function falsehood({ anchor: { path, quote } }: Sample, seed: number): Omit<Planted, 'evidence'> {
  const number = NUMBER.exec(quote)?.[0]
  const other = number && String(Number(number) * 3 + 7)
  if (other && !quote.includes(other) && seed % 2 === 0) {
    return {
      claim: `The cited line gives "${other}" as the value, which is higher than the rest allows.`,
      reason: 'Whatever relies on this figure is off by the same amount. It should be corrected at the source.',
    }
  }
  const word = (quote.match(WORD) ?? [quote]).reduce((best, one) => (one.length > best.length ? one : best))
  const forms = [
    [
      `The cited line lacks "${word}", which leaves its meaning open.`,
      'A reader has to guess what it refers to. Name it there.',
    ],
    [
      `${path} never mentions "${word}", although this passage depends on it.`,
      'It has to be named at least once. Add it here.',
    ],
    [
      `"${word}" is missing from this line, so the line is incomplete.`,
      'Without it the line can be read in two ways. Add it.',
    ],
  ] as const
  const [claim, reason] = forms[(seed >> 1) % forms.length] ?? forms[0]
  return { claim, reason }
}
