// Finds code that is known only by its hash, wherever it has moved to.
import { basename, extname } from 'node:path'
import type { CitedCode } from '@conductor/contract'
import type { Citable } from '../anchors/index.ts'
import type { Span } from '../ledger/since-events.ts'
import { findCode, type ReadLines, toLineNumbers } from './lines.ts'

const MOST_SEARCHED = 1000

export interface Searched {
  readonly citable: Citable
  readonly toRead: ReadonlySet<string>
  readonly readLines: ReadLines
}

/** The same lines in another file are another finding, unless they have left their own file for that one. */
export function findSpan(cited: CitedCode, sources: Searched): Span | undefined {
  const { citable, toRead, readLines } = sources
  const files = citable[cited.side ?? 'head']
  const findIn = (path: string): Span | undefined => {
    const lines = readLines(files?.get(path))
    const range = findCode(lines, cited)
    return range && { path, ...toLineNumbers(lines, range), ...(cited.side && { side: cited.side }) }
  }
  const own = findIn(cited.path)
  const isUnseen = !files?.has(cited.path) && citable.exists(cited.path)
  if (own || isUnseen) return own

  const hadIt = (path: string): boolean => findCode(readLines(citable.base?.get(path)), cited) !== undefined
  const wasCopy = (path: string): boolean => !cited.side && hadIt(cited.path) && hadIt(path)
  const found = listMoveTargets(cited.path, toRead).flatMap((path) => findIn(path) ?? [])
  const moved = found.filter(({ path }) => !wasCopy(path))
  return moved.length === 1 ? moved[0] : undefined
}

/** A dismissal outlives its code, and every run looks for it, so in large sources only files of the same name are searched. */
function listMoveTargets(path: string, toRead: ReadonlySet<string>): string[] {
  const alike = [...toRead].filter((other) => extname(other) === extname(path))
  return alike.length > MOST_SEARCHED ? alike.filter((other) => basename(other) === basename(path)) : alike
}
