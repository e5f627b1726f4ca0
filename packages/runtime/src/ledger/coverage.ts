import type { Coverage } from '@conductor/contract'
import type { Fold } from './fold.ts'

/** The files that lanes were told to read, by whether any sound anchor lies in them. `null`: the ledger does not say. */
export function measureCoverage(fold: Fold): Coverage | null {
  if (fold.delegations.values().some(({ started }) => !started.listed)) return null
  const quoted = new Set(fold.result?.proofs.map(({ anchor }) => anchor.path))
  for (const { lanes, kept, carried } of fold.delegations.values()) {
    for (const path of carried?.quoted ?? []) quoted.add(path)
    for (const shown of [...lanes.values(), ...kept.values()]) {
      if (shown === 'running') continue
      for (const { path } of [...shown.anchors, ...shown.findings.flatMap(({ evidence }) => evidence)]) quoted.add(path)
    }
  }
  const lists = new Set(fold.delegations.values().map(({ started }) => started.listed ?? ''))
  const toRead = new Set([...lists].flatMap((id) => fold.sourceLists.get(id) ?? []))
  return { quoted: [...quoted].toSorted(), unquoted: [...toRead.difference(quoted)].toSorted() }
}
