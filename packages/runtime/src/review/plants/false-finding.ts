// A finding that reads like its neighbours, with a real anchor, and that only the rest of the cited file refutes.
import type { Anchor, FindingToReview } from '@conductor/contract'
import type { AnchorChecker, Citable } from '../../anchors/index.ts'
import { compose, mark, nameLine, type Slots } from './compose.ts'
import { FALSE_WORDING } from './false-wording.ts'
import { danglingReference, type Falsehood, type ShapeName, SHAPES, type SourceFile, type Spot } from './falsehoods.ts'
import { detectLanguage, detectManner, type Manner } from './manner.ts'
import { Random } from './random.ts'
import { classifyFile, findTerms } from './terms.ts'

const CANDIDATES = 60
/** Files opened in search of a better line, once there is one that would do. */
const MOST_FILES = 200
const USUAL_LINE = 400
const REWRITES = 20
/** Of a file with more lines, a plant is drawn from this many around the first one cited. */
const MOST_LINES = 200_000

interface Candidate extends Spot {
  /** The number of the line that `file.lines` starts with. */
  readonly firstLine: number
  readonly anchor: Anchor
}

/** The same input gives the same finding, so that a resume does not pay again. Undefined: there is no line to cite. */
export function plantFalseFinding(
  checker: AnchorChecker,
  sources: Citable,
  batch: readonly FindingToReview[],
  seed: number,
): Omit<FindingToReview, 'id'> | undefined {
  const random = new Random(seed)
  const candidates = findCandidates(checker, sources, batch, random)
  const [first] = candidates
  if (!first) return undefined
  const { shape, spot, falsehood } = chooseFalsehood(first, candidates, random)
  const manner = detectManner(batch, spot.file.language, random)
  const write = () => compose(FALSE_WORDING[shape], fillSlots(spot, falsehood, manner, random), manner, random)
  // An honest reviewer would merge a plant into a finding with the same claim.
  let text = write()
  for (let tries = 0; tries < REWRITES && batch.some(({ claim }) => claim === text.claim); tries++) text = write()
  return { ...text, evidence: [spot.anchor] }
}

/** The shape is drawn before the line. Otherwise the shapes that fit any line would crowd out the others. */
function chooseFalsehood(
  first: Candidate,
  candidates: readonly Candidate[],
  random: Random,
): { shape: ShapeName; spot: Candidate; falsehood: Falsehood } {
  for (const shape of random.shuffle(Object.keys(SHAPES) as ShapeName[])) {
    for (const spot of candidates) {
      const falsehood = SHAPES[shape](spot, random)
      if (falsehood) return { shape, spot, falsehood }
    }
  }
  return { shape: 'danglingReference', spot: first, falsehood: danglingReference(first, random) }
}

function fillSlots({ file, index, firstLine }: Candidate, falsehood: Falsehood, manner: Manner, random: Random): Slots {
  const { term, invented, figure, otherFigure, other } = falsehood
  const isProse = file.kind === 'prose'
  return {
    file: file.path.slice(file.path.lastIndexOf('/') + 1),
    return: mark('return', manner),
    catch: mark(file.path.endsWith('.py') ? 'except' : 'catch', manner),
    ...(term && { term: mark(term, manner, isProse) }),
    ...(invented && { invented: mark(invented, manner, isProse) }),
    ...(figure && otherFigure && { figure, otherFigure }),
    ...(other !== undefined && { at: nameLine(file.path, firstLine + other, firstLine + index, manner, random) }),
  }
}

/** The best lines of the first file that has good ones, or else the best of any file. */
function findCandidates(
  checker: AnchorChecker,
  sources: Citable,
  batch: readonly FindingToReview[],
  random: Random,
): Candidate[] {
  let best: Candidate[] = []
  let bestPenalty = Infinity
  let opened = 0
  for (const { file, side, firstLine } of openFiles(checker, sources, batch, random)) {
    const tiers = Map.groupBy(file.lines.keys(), (index) => penalty(file, index, side))
    for (const [tier, indexes] of [...tiers].sort(([a], [b]) => a - b)) {
      if (tier >= bestPenalty) break
      const found = random
        .shuffle(indexes)
        .values()
        .flatMap((index) => {
          const line = file.lines[index] ?? ''
          const quote = line.trim()
          const anchor = {
            path: file.path,
            lineStart: firstLine + index,
            lineEnd: firstLine + index,
            quote,
            ...(side && { side }),
          }
          const checked = checker.check(anchor, sources, { drift: 0 })
          // Real findings carry the checker's form of their quotes.
          return checked.ok
            ? [{ file, firstLine, index, line, anchor: { ...anchor, quote: checked.anchor.quote } }]
            : []
        })
        .take(CANDIDATES)
        .toArray()
      if (found.length > 0) [best, bestPenalty] = [found, tier]
    }
    if (bestPenalty === 0 || (best.length > 0 && ++opened >= MOST_FILES)) break
  }
  return best
}

/** How poorly a line suits a plant. On a cited line, an honest reviewer could take it for a duplicate. */
function penalty(file: SourceFile, index: number, side: 'base' | undefined): number {
  const line = file.lines[index] ?? ''
  if (!/[\p{L}\p{N}]/u.test(line)) return Infinity
  const flaws = [
    // A claim about the old version of a file might be true of the new one.
    side === 'base',
    line.length > USUAL_LINE * 25,
    file.isCited(index) || /^\[Page \d+\]$/.test(line),
    line.length > USUAL_LINE,
    findTerms(line.slice(0, USUAL_LINE), file.kind).length === 0,
  ]
  return flaws.reduce((sum, flaw) => sum * 2 + Number(flaw), 0)
}

/** The text files, those that the batch cites first. */
function* openFiles(
  checker: AnchorChecker,
  sources: Citable,
  batch: readonly FindingToReview[],
  random: Random,
): Generator<{ file: SourceFile; side: 'base' | undefined; firstLine: number }> {
  const anchors = batch.flatMap(({ evidence }) => evidence)
  const cited = random.shuffle(new Set(anchors.map(({ path }) => path)))
  const changed = random.shuffle([...(sources.base?.keys() ?? [])].sort())
  for (const [side, files] of [[undefined, sources.head] as const, ['base', sources.base] as const]) {
    for (const path of new Set([...cited, ...changed, ...random.shuffle([...(files?.keys() ?? [])].sort())])) {
      const entry = files?.get(path)
      if (!entry || entry.link !== undefined) continue
      const here = anchors.filter((anchor) => anchor.path === path)
      const lastStart = (checker.lineCount(entry) ?? 0) - MOST_LINES + 1
      const firstLine = Math.max(1, Math.min((here[0]?.lineStart ?? 1) - MOST_LINES / 2, lastStart))
      const lines = checker.lines(entry, firstLine, firstLine + MOST_LINES - 1)
      if (!lines) continue
      const folded = lines.join('\n').toLowerCase()
      const isCited = (index: number): boolean =>
        here.some(({ lineStart, lineEnd }) => lineStart <= firstLine + index && firstLine + index <= lineEnd)
      const language = detectLanguage(folded.slice(0, 20_000))
      yield { file: { path, kind: classifyFile(path), language, lines, folded, isCited }, side, firstLine }
    }
  }
}
