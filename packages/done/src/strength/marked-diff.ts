// The change to the source, with what is known of each line, for the HTML report.
import type { DiffReading } from '../diff/read-diff.ts'
import type { SourceFile } from '../syntax/source-file.ts'
import { type ChangedSource, listChangedSources } from './changed-code.ts'
import type { Coverage } from './coverage.ts'
import type { Mutant } from './mutants.ts'
import type { Trial } from './trials.ts'

const CONTEXT = 2
const MOST_LINES = 2000
const LONGEST_LINE = 300

/** `tested`: a mutant of it is caught, and none survives. `added`: it is no statement, or was not measured. */
type Mark = 'tested' | 'run' | 'never-run' | 'added' | 'removed' | 'context'

export interface MarkedFile {
  readonly path: string
  /** A removed line has its old number. */
  readonly lines: readonly (readonly [line: number, mark: Mark, text: string])[]
  /** How many more there are. */
  readonly omitted: number
}

export function markDiff(diff: DiffReading, coverage: Coverage, trials: ReadonlyMap<Mutant, Trial>): MarkedFile[] {
  let room = MOST_LINES
  return listChangedSources(diff).map((source) => {
    const all = listLines(source, markLines(source, coverage, trials))
    const lines = all.slice(0, room)
    room -= lines.length
    return { path: source.file.path, lines, omitted: all.length - lines.length }
  })
}

/** The worst that is known of a line stands. */
function markLines(source: ChangedSource, coverage: Coverage, trials: ReadonlyMap<Mutant, Trial>): Map<number, Mark> {
  const own = [...trials].filter(([{ anchor }]) => anchor.path === source.file.path)
  const listTried = (wanted: Trial['status']): number[] =>
    own.flatMap(([{ kind, lines }, { status }]) => (status === wanted && kind === 'syntax' ? lines : []))
  const listRun = (hasRun: boolean): number[] =>
    (source.statements ?? []).flatMap((one) =>
      coverage.statements.has(one) && !!coverage.statements.get(one) === hasRun ? one.lines : [],
    )
  const marks: readonly (readonly [Mark, number[]])[] = [
    ['run', listRun(true)],
    ['tested', listTried('caught')],
    ['run', [...listTried('survived'), ...listTried('untried')]],
    ['never-run', listRun(false)],
  ]
  return new Map(marks.flatMap(([mark, lines]) => lines.map((line) => [line, mark] as const)))
}

function listLines(
  { file: { before, after }, hunks }: ChangedSource,
  marks: ReadonlyMap<number, Mark>,
): MarkedFile['lines'] {
  const split = (file: SourceFile | undefined): string[] => file?.text.match(/[^\n]*\n|[^\n]+/g) ?? []
  const [oldLines, newLines] = [split(before), split(after)]
  const locate = (file: SourceFile | undefined, start: number, end: number): [number, number] => {
    const first = file?.lineAt(start) ?? 1
    return [first, file && end > start ? file.lineAt(end - 1) + 1 : first]
  }
  const lines: MarkedFile['lines'][number][] = []
  const add = (texts: readonly string[], from: number, to: number, mark: (line: number) => Mark): void => {
    for (let line = from; line < Math.min(to, texts.length + 1); line++)
      lines.push([line, mark(line), (texts[line - 1] ?? '').trimEnd().slice(0, LONGEST_LINE).toWellFormed()])
  }
  let next = 1
  for (const [index, hunk] of hunks.entries()) {
    const [from, to] = locate(after, hunk.newStart, hunk.newEnd)
    const following = hunks[index + 1]
    add(newLines, Math.max(next, from - CONTEXT), from, () => 'context')
    add(oldLines, ...locate(before, hunk.oldStart, hunk.oldEnd), () => 'removed')
    add(newLines, from, to, (line) => marks.get(line) ?? 'added')
    next = Math.min(to + CONTEXT, (following && after?.lineAt(following.newStart)) ?? Infinity)
    add(newLines, to, next, () => 'context')
  }
  return lines
}
