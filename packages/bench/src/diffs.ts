import { join } from 'node:path'
import { node, race, ratio, type Sample, seconds, type Table } from './measure.ts'

export async function diffs(): Promise<Table> {
  const rows = [['Tests that are all', '5,000 lines', '50,000 lines', 'Ratio (target 12)', 'Longest stall', 'Peak MiB']]
  for (const kind of ['added', 'renamed', 'edited', 'renamed and edited']) {
    let longest = 0
    const read = (lines: number) => async (): Promise<Sample> => {
      const sample = await node([join(import.meta.dirname, 'read-one-diff.ts'), kind, String(lines)])
      const { ms, stallMs } = JSON.parse(sample.output) as { ms: number; stallMs: number }
      longest = Math.max(longest, stallMs)
      return { ...sample, ms }
    }
    const { small, large } = await race(3, { small: read(5000), large: read(50_000) })
    rows.push([
      kind,
      seconds(small),
      seconds(large),
      ratio(large, small),
      `${Math.round(longest)} ms`,
      large.mib.toFixed(0),
    ])
  }
  return rows
}
