import { join } from 'node:path'
import type { Anchor, Language, Patch } from '@conductor/contract'
import { renderHtml, renderJunit, renderMarkdown, renderOtlp, renderSarif } from '@conductor/report'
import { createAnchorChecker } from '../../anchors/index.ts'
import { isWithin, readIfPresent } from '../../core/files.ts'
import { runFolder, storeFolder, type WorkspaceOption, resolveWorkspace } from '../../core/paths.ts'
import { readState } from '../../ledger/read.ts'
import { Store } from '../../workspace/store.ts'
import { readTree } from '../../workspace/tree.ts'
import { Secrets } from '../../core/secrets.ts'
import { loadContents } from '../../workspace/run-contents.ts'

const AROUND = 3

export const reportFormats = ['md', 'json', 'html', 'sarif', 'junit', 'otlp'] as const

export interface ReportOptions extends WorkspaceOption {
  /** Default `md`. */
  readonly format?: (typeof reportFormats)[number] | undefined
  /** Defaults to the run's. */
  readonly lang?: Language | undefined
}

/** A run's report as text, from its ledger and pinned sources. */
export async function report(run: number, options: ReportOptions = {}): Promise<string> {
  const workspace = resolveWorkspace(options)
  const folder = runFolder(workspace, run)
  const state = readState(folder)
  const { format = 'md', lang = state.lang } = options
  if (format === 'json') return `${JSON.stringify(state, null, 2)}\n`
  if (format === 'sarif') return renderSarif(state, { lang })
  if (format === 'junit') return renderJunit(state, { lang })
  if (format === 'otlp') return renderOtlp(state)
  if (format === 'md') return renderMarkdown(state, { lang })

  const store = new Store(storeFolder(workspace))
  const checker = createAnchorChecker((hash) => store.read(hash))
  // Pinned sources and patches are byte-exact, and a page is made to be passed on.
  const { redact } = new Secrets(process.env)
  const keyOf = ({ path, side, lineStart, quote }: Anchor): string => JSON.stringify([path, side, lineStart, quote])
  const sources = new Map(loadContents(folder).contents.proofs.map((proof) => [keyOf(proof.anchor), proof.sources]))
  const excerpts = (anchor: Anchor): { firstLine: number; lines: readonly string[] } | null => {
    const tree = sources.get(keyOf(anchor))?.[anchor.side ?? 'head']
    const file = tree ? readTree(store, tree).get(anchor.path) : undefined
    const firstLine = Math.max(1, anchor.lineStart - AROUND)
    const lines = file && checker.lines(file, firstLine, anchor.lineEnd + AROUND)
    return lines ? { firstLine, lines: lines.map(redact) } : null
  }
  const patches = ({ path }: Patch): string | null => {
    const bytes = isWithin(folder, join(workspace, path)) ? readIfPresent(join(workspace, path)) : undefined
    return bytes ? redact(bytes.toString()) : null
  }
  return renderHtml(state, { lang, excerpts, patches })
}
