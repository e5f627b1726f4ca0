// Finds the code of each dismissal in a delegation's sources. One whose code has changed no longer holds.
import { basename, extname } from 'node:path'
import type { CitedCode, Dismissal } from '@conductor/contract'
import type { Citable } from '../anchors/index.ts'
import { ConductorError } from '../core/errors.ts'
import type { DismissalsRead, PlacedDismissal, Span } from '../ledger/since-events.ts'
import type { Store } from '../workspace/store.ts'
import { DISMISSALS_FILE } from './content.ts'
import { parseDismissals } from './dismissals-file.ts'
import { citeCode, findCode, type ReadLines, toLineNumbers } from './lines.ts'

const MOST_SEARCHED = 100

interface Sources {
  readonly store: Store
  readonly citable: Citable
  readonly toRead: ReadonlySet<string>
  readonly readLines: ReadLines
}

export function placeDismissals(dismissals: DismissalsRead['dismissals'], sources: Sources): PlacedDismissal[] {
  const accepted = readAccepted(sources)
  return dismissals.flatMap(({ inWorkspace, ...dismissal }) => {
    const { cites, ...rest } = dismissal
    const spans = cites.flatMap((cited) => findSpan(cited, sources) ?? [])
    const addedByChange = inWorkspace && accepted !== undefined && !accepted.has(identify(dismissal))
    return spans.length === cites.length ? { ...rest, spans, addedByChange } : []
  })
}

const identify = ({ claim, severity, cites }: Dismissal): string =>
  JSON.stringify([
    claim,
    severity,
    cites.map(({ path, side, lines, code, context }) => [path, side, lines, code, context]),
  ])

/** Those that the file had before the change. `undefined`: the sources are no change. */
function readAccepted({ store, citable: { head, base }, toRead }: Sources): Set<string> | undefined {
  if (!base) return undefined
  const file = (toRead.has(DISMISSALS_FILE) ? base : head).get(DISMISSALS_FILE)
  try {
    return new Set(parseDismissals(file && store.read(file.hash).toString(), DISMISSALS_FILE).map(identify))
  } catch (error) {
    if (error instanceof ConductorError && error.code === 'usage') return new Set()
    throw error
  }
}

/** The same lines in another file are another finding, unless the cited file has been renamed to that one. */
function findSpan(cited: CitedCode, { citable, toRead, readLines }: Sources): Span | undefined {
  const files = citable[cited.side ?? 'head']
  const isGone = !files?.has(cited.path) && !citable.exists(cited.path)
  const found = (isGone ? listRenameTargets(cited.path, toRead) : [cited.path]).flatMap((path) => {
    const lines = readLines(files?.get(path))
    const range = findCode(lines, cited)
    const span = range && { path, ...toLineNumbers(lines, range), ...(cited.side && { side: cited.side }) }
    return span && (!isGone || citeCode(lines, span).context === cited.context) ? span : []
  })
  return found.length === 1 ? found[0] : undefined
}

/** A dismissal outlives its file, and every run looks for it, so in large sources only files of the same name are searched. */
function listRenameTargets(path: string, toRead: ReadonlySet<string>): string[] {
  const alike = [...toRead].filter((other) => extname(other) === extname(path))
  return alike.length > MOST_SEARCHED ? alike.filter((other) => basename(other) === basename(path)) : alike
}
