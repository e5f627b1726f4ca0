// What the probes recorded. The code under test could write there too, so nothing in it is taken on trust.
import { lstatSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { ProbeHits } from '@conductor/contract'

const MOST_BYTES = 128 * 1024 * 1024
const LINTER_MARK = 'linter-skipped'

/** `undefined`: no probes were asked for, or their logs are past the limit. `place` gives a path from the tree's root. */
export function readHits(hooks: string, place: (path: string) => string | null): ProbeHits | undefined {
  const folder = join(hooks, 'hits')
  if (!lstatSync(folder, { throwIfNoEntry: false })?.isDirectory()) return undefined
  const names = readdirSync(folder)
  const byOrigin = new Map<string, Set<number>>()
  let room = MOST_BYTES
  for (const name of names) {
    const stats = lstatSync(join(folder, name))
    if (!stats.isFile() || (room -= stats.size) < 0) return undefined
    for (const [, probe, origin = ''] of readFileSync(join(folder, name), 'utf8').matchAll(
      /^(\d{1,9})\t(\d{0,9}\t.*)\n/gm,
    ))
      byOrigin.set(origin, (byOrigin.get(origin) ?? new Set<number>()).add(Number(probe)))
  }
  const reached = [...byOrigin.keys()].toSorted().map((origin) => {
    const [test, path = ''] = origin.split('\t')
    return { from: path ? place(path) : null, test: Number(test), probes: [...(byOrigin.get(origin) ?? [])] }
  })
  return { reached, skippedLinter: names.includes(LINTER_MARK) }
}
