import type { SourceFile } from '../syntax/source-file.ts'
import type { ChangedFile } from './types.ts'

export interface Match {
  readonly file: SourceFile
  readonly offset: number
  readonly text: string
}

export const matchesIn = (file: SourceFile, text: string, pattern: RegExp): Match[] =>
  [...text.matchAll(pattern)].map(({ 0: found, index }) => ({ file, offset: index, text: found }))

/**
 * The matches that a change adds. One whose line was there before, in any of the files, has only moved.
 * One whose line was edited is matched by its own text, within its file.
 */
export function newMatches(files: readonly ChangedFile[], find: (file: SourceFile) => Match[]): Match[] {
  const old = new Set(files.flatMap(({ before }) => (before ? find(before) : [])))
  let fresh = files.flatMap(({ after }) => (after ? find(after) : []))
  const keys: ((match: Match) => string)[] = [
    ({ file, offset }) => file.text.slice(file.lineStart(offset), file.lineEnd(offset)).trim(),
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
