// Follows cited lines from an earlier run's sources into this run's.
import type { CheckedAnchor } from '@conductor/contract'
import { diffArrays } from 'diff'
import type { Citable, CitableFile } from '../anchors/index.ts'
import type { CheckAnchor } from '../workspace/evidence.ts'
import { citeCode, findCode, type Lines, type Range, type ReadLines, toLineNumbers, toRange } from './lines.ts'

/** Past this many edits, a file counts as rewritten. It keeps the comparison of two large files quick. */
const MAX_EDITS = 2000
/** A new file is an old one renamed if it has this share of its lines. */
const MIN_RENAME_SHARE = 0.5
/** The most lines to cite of what has replaced a finding's code, and to try before giving up. */
const MAX_LINES = 20

type Files = ReadonlyMap<string, CitableFile>

export interface Sources {
  readonly before: Citable
  readonly now: Citable
  readonly readLines: ReadLines
  /** The exact text of a span. */
  readonly quote: (file: CitableFile, lineStart: number, lineEnd: number) => string
  readonly check: CheckAnchor
}

export interface Followed {
  /** `undefined`: nothing is left to cite. */
  readonly anchor: CheckedAnchor | undefined
  /** It cites the same code as before. */
  readonly isSame: boolean
}

export function followAnchor(anchor: CheckedAnchor, sources: Sources): Followed {
  const { readLines, check } = sources
  const side = anchor.side ?? 'head'
  const [before, now] = [sources.before[side] ?? NO_FILES, sources.now[side] ?? NO_FILES]
  const old = readLines(before.get(anchor.path))
  const cite = (path: string, range: Range, quote?: string): CheckedAnchor | undefined => {
    const file = now.get(path)
    const span = toLineNumbers(readLines(file), range)
    const result =
      file && check({ path, side, ...span, quote: quote ?? sources.quote(file, span.lineStart, span.lineEnd) })
    return result?.ok ? { ...result.anchor, match: 'exact' } : undefined
  }

  const edited = [...now.keys()].filter((path) => before.get(path)?.hash !== now.get(path)?.hash)
  const home = now.has(anchor.path)
    ? anchor.path
    : findRenamed(
        old,
        edited.filter((path) => !before.has(path)),
        now,
        readLines,
      )
  const code = citeCode(old, anchor)
  const lines = readLines(now.get(home ?? ''))
  const own = toRange(old, anchor)
  const cited = old.texts.slice(own.start, own.end)
  const mapped = mapRange(listHunks(old, lines), own)
  const isIntact = lines.texts.slice(mapped.start, mapped.end).join('\n') === cited.join('\n')
  if (home !== undefined && isIntact) {
    const found = cite(home, mapped, anchor.quote) ?? cite(home, mapped)
    if (found) return { anchor: found, isSame: true }
  }
  // It may have moved, within its file or to another. A copy that was there before is not it.
  for (const path of new Set([home ?? [], edited].flat())) {
    if (!readLines(now.get(path)).texts.includes(cited[0] ?? '')) continue
    const range = findCode(readLines(now.get(path)), code)
    const wasThere = path === home ? hasCopy(old, own) : findCode(readLines(before.get(path)), code)
    const found = range && !wasThere && cite(path, range)
    if (found) return { anchor: found, isSame: true }
  }
  for (const range of listCandidates(mapped, lines.texts.length)) {
    const found = cite(home ?? '', range)
    if (found) return { anchor: found, isSame: false }
  }
  return { anchor: undefined, isSame: false }
}

const NO_FILES: Files = new Map()

const hasCopy = ({ texts }: Lines, { start, end }: Range): boolean =>
  texts.some((_, at) => at !== start && texts.slice(start, end).every((text, offset) => texts[at + offset] === text))

function findRenamed(old: Lines, added: readonly string[], now: Files, readLines: ReadLines): string | undefined {
  const own = new Set(old.texts)
  const scored = added.map((path) => ({ path, shared: own.intersection(new Set(readLines(now.get(path)).texts)).size }))
  const [best] = scored.toSorted((a, b) => b.shared - a.shared)
  return best && best.shared > 0 && best.shared >= own.size * MIN_RENAME_SHARE ? best.path : undefined
}

/** Lines that were replaced, and those that took their place. Either may be empty. */
export interface Hunk {
  readonly old: Range
  readonly new: Range
}

/** Many findings may cite one file. */
const lastCompared = new WeakMap<Lines, { readonly now: Lines; readonly hunks: Hunk[] }>()

export function listHunks(old: Lines, now: Lines): Hunk[] {
  const known = lastCompared.get(old)
  const hunks = known?.now === now ? known.hunks : compare(old, now)
  lastCompared.set(old, { now, hunks })
  return hunks
}

function compare(old: Lines, now: Lines): Hunk[] {
  const parts = diffArrays([...old.texts], [...now.texts], { maxEditLength: MAX_EDITS })
  if (!parts) return [{ old: { start: 0, end: old.texts.length }, new: { start: 0, end: now.texts.length } }]
  const hunks: Hunk[] = []
  let [oldAt, newAt] = [0, 0]
  for (const { count, added, removed } of parts) {
    const last = hunks.at(-1)
    const open = (added || removed) && last?.old.end === oldAt && last.new.end === newAt ? hunks.pop() : undefined
    const starts = { old: open?.old.start ?? oldAt, new: open?.new.start ?? newAt }
    if (!added) oldAt += count
    if (!removed) newAt += count
    if (added || removed) hunks.push({ old: { start: starts.old, end: oldAt }, new: { start: starts.new, end: newAt } })
  }
  return hunks
}

/** A range that touches a hunk grows to hold all that replaced it. */
function mapRange(hunks: readonly Hunk[], { start, end }: Range): Range {
  const mapLine = (line: number): Range => {
    const hunk = hunks.findLast(({ old }) => old.start <= line)
    if (hunk && line < hunk.old.end) return hunk.new
    const moved = line + (hunk ? hunk.new.end - hunk.old.end : 0)
    return { start: moved, end: moved + 1 }
  }
  return { start: mapLine(start).start, end: mapLine(end - 1).end }
}

/** The replacement itself, and then single lines ever further from it. Not every line can be quoted: `}` cannot. */
function listCandidates({ start, end }: Range, lineCount: number): Range[] {
  const nearby = Array.from({ length: MAX_LINES }, (_, step) => [start + step, start - step - 1]).flat()
  return [
    { start, end: Math.min(end, start + MAX_LINES) },
    ...nearby.map((line) => ({ start: line, end: line + 1 })),
  ].filter((range) => range.start >= 0 && range.start < range.end && range.end <= lineCount)
}
