import { mapPaced } from '../syntax/pace.ts'
import type { SourceFile } from '../syntax/source-file.ts'
import type { ChangedFile } from './types.ts'

export interface Match {
  readonly file: SourceFile
  readonly offset: number
  readonly text: string
}

/** How much of a long line is compared, on each side of a match. */
const REACH = 300

export const matchesIn = (file: SourceFile, text: string, pattern: RegExp): Match[] =>
  [...text.matchAll(pattern)].map(({ 0: found, index }) => ({ file, offset: index, text: found }))

/**
 * The matches that a change adds. One whose line was there before, in any of the files, has only moved.
 * One whose line was edited is matched by its own text, within its file.
 */
export async function newMatches(files: readonly ChangedFile[], find: (file: SourceFile) => Match[]): Promise<Match[]> {
  const old = new Set((await mapPaced(files, ({ before }) => (before ? find(before) : []))).flat())
  let fresh = (await mapPaced(files, ({ after }) => (after ? find(after) : []))).flat()
  const keys: ((match: Match) => string)[] = [
    ({ file, offset }) =>
      file.text
        .slice(Math.max(file.lineStart(offset), offset - REACH), Math.min(file.lineEnd(offset), offset + REACH))
        .trim(),
    ({ file, text }) => `${file.path}\0${text.replace(/[\s'"]/g, '')}`,
  ]
  for (const key of keys) {
    const known = Map.groupBy(old, key)
    fresh = fresh.filter((match) => {
      const twin = known.get(key(match))?.pop()
      return !(twin && old.delete(twin))
    })
  }
  return fresh
}
