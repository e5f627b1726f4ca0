import { diffArrays } from 'diff'
import type { ChangedFile } from './diff/types.ts'
import type { Anchor } from '@conductor/contract'
import { type SourceFile, listTokens } from './syntax/source-file.ts'
import { findTestModule } from './syntax/test-cases.ts'
import { remember } from './syntax/tree.ts'

/** Neighbouring lines that a change adds, removes or replaces. */
export interface Hunk extends Difference {
  readonly path: string
  /** Its first new line, or its first old one if it only removes. */
  readonly anchor: Anchor
  /** The whole file with only this hunk taken back. `null`: the file would not exist. */
  readonly reverted: string | null
}

/** Comparing takes quadratic time, so a file with more changed lines than this is one hunk. */
const MOST_EDITS = 2000

/** Whole lines that differ, as offsets into each side's text. */
export interface Difference {
  readonly oldStart: number
  readonly oldEnd: number
  readonly newStart: number
  readonly newEnd: number
}

export const listDifferences = remember(({ before, after }: ChangedFile): Difference[] => {
  const lines = (file: SourceFile | undefined): string[] => file?.text.match(/[^\n]*\n|[^\n]+/g) ?? []
  const ranges: Difference[] = []
  let [oldAt, newAt] = [0, 0]
  const parts = diffArrays(lines(before), lines(after), { maxEditLength: MOST_EDITS }) ?? [
    { value: lines(before), added: false, removed: true },
    { value: lines(after), added: true, removed: false },
  ]
  for (const { value, added, removed } of parts) {
    const { length } = value.join('')
    const last = ranges.at(-1)
    const start = last?.oldEnd === oldAt && last.newEnd === newAt && (added || removed) ? ranges.pop() : undefined
    const [oldStart, newStart] = [start?.oldStart ?? oldAt, start?.newStart ?? newAt]
    if (!added) oldAt += length
    if (!removed) newAt += length
    if (added || removed) ranges.push({ oldStart, oldEnd: oldAt, newStart, newEnd: newAt })
  }
  return ranges
})

/** Whether the strings in a difference are the same on both sides. A space or a comma counts there. */
export function hasSameStrings({ before, after }: ChangedFile, at: Difference): boolean {
  const readStrings = (file: SourceFile | undefined, from: number, to: number): string =>
    (file?.tree?.literals ?? [])
      .filter(({ start, end }) => start < to && end > from)
      .map(({ start, end }) => sourceBetween(file, Math.max(start, from), Math.min(end, to)))
      .join('')
  return readStrings(before, at.oldStart, at.oldEnd) === readStrings(after, at.newStart, at.newEnd)
}

/** The hunks of a file that change its code. Comments, layout and a Rust file's own tests make none. */
export function splitHunks(file: ChangedFile): Hunk[] {
  const { path, before, after } = file
  return listDifferences(file).flatMap((difference) => {
    const { oldStart, oldEnd, newStart, newEnd } = difference
    const [was, now] = [sourceBetween(before, oldStart, oldEnd), sourceBetween(after, newStart, newEnd)]
    const isIndented = was.trim() !== '' && path.endsWith('.py') && /^ */.exec(was)?.[0] !== /^ */.exec(now)?.[0]
    if (
      essence(was) === essence(now) &&
      !isIndented &&
      (before?.language === 'rust' || hasSameStrings(file, difference))
    )
      return []
    const anchor = now.trim() ? after?.anchor(newStart + now.search(/\S/)) : before?.anchor(oldStart + was.search(/\S/))
    const text = after?.text ?? ''
    const reverted = before ? text.slice(0, newStart) + before.text.slice(oldStart, oldEnd) + text.slice(newEnd) : null
    return anchor ? { ...difference, path, anchor, reverted } : []
  })
}

/** Brackets count here, since moving one changes what the code does. */
const essence = (code: string): string =>
  listTokens(code.replace(/[(){}]/g, (bracket) => ` _${bracket.charCodeAt(0)} `)).join(' ')

const sourceBetween = (file: SourceFile | undefined, start: number, end: number): string =>
  file ? blankTests(file).slice(start, end) : ''

const blankTests = remember((file: SourceFile): string => {
  const tests = findTestModule(file)
  return tests ? file.code.slice(0, tests.start).padEnd(tests.end) + file.code.slice(tests.end) : file.code
})
