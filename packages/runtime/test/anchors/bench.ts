// `npm run bench:anchors [-- SEED]`: how often the checker is wrong on generated anchors, and what it costs.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Anchor } from '@conductor/contract'
import { createAnchorChecker } from '../../src/anchors/index.ts'
import { generate, ROOT } from './generate.ts'
import { repositoryFiles, trial } from './trial.ts'

const seed = Number(process.argv[2] ?? 1)
const files = repositoryFiles()

const { cases, wrong } = trial(files, 10_000, seed)
console.log(`Generated anchors over ${Object.keys(files).length} files of this repository, seed ${seed}`)
console.table(
  [...Map.groupBy(cases, ({ kind }) => kind)].map(([kind, group]) => ({
    kind,
    anchors: group[0]!.clean ? 'true' : 'forged',
    count: group.length,
    misjudged: wrong.filter((each) => each.kind === kind).length,
  })),
)
for (const each of wrong.slice(0, 20)) console.log(JSON.stringify(each))
console.log(`True anchors rejected or misplaced: ${wrong.filter(({ clean }) => clean).length} of 10,000`)
console.log(`Forged anchors accepted: ${wrong.filter(({ clean }) => !clean).length} of 10,000`)
process.exitCode = wrong.length > 0 ? 1 : 0

const folder = mkdtempSync(join(tmpdir(), 'conductor-anchors-'))
const texts = Object.values(files)
const thousand = Object.fromEntries(
  Array.from({ length: 1000 }, (_, index) => [`f${index}`, texts[index % texts.length]!]),
)
for (const [name, text] of Object.entries(thousand)) writeFileSync(join(folder, name), text)
const head = new Map(Object.entries(thousand).map(([name, text]) => [name, { hash: name, size: text.length }]))
const sources = { head, base: head, exists: () => false }

/** The least that any checker does: read each file once, and look for the quote on its lines. */
function bare(anchors: readonly Anchor[]): number {
  const read = new Map<string, string[]>()
  return anchors.filter(({ path, lineStart, lineEnd, quote }) => {
    if (!read.has(path)) read.set(path, readFileSync(join(folder, path), 'utf8').split('\n'))
    return read
      .get(path)!
      .slice(lineStart - 1, lineEnd)
      .join('\n')
      .includes(quote)
  }).length
}

function checked(anchors: readonly Anchor[]): number {
  const checker = createAnchorChecker((hash) => readFileSync(join(folder, hash)))
  return anchors.filter((anchor) => checker.check(anchor, sources, { drift: 10, roots: [ROOT] }).ok).length
}

function medianMs(work: () => unknown): number {
  const times = Array.from({ length: 5 }, () => {
    const start = performance.now()
    work()
    return performance.now() - start
  })
  return Math.round(times.toSorted((a, b) => a - b)[2]!)
}

// Anchors reach the checker from JSON.parse, as flat strings.
const all = JSON.parse(JSON.stringify(generate(thousand, 100_000, seed))) as typeof cases
const clean = all.flatMap((each) => each.clean ?? [])
const loads = {
  'true, as the source has them': clean,
  'true, in every form': all.filter((each) => each.clean).map(({ anchor }) => anchor),
  'forged, with their messages': all.filter((each) => !each.clean).map(({ anchor }) => anchor),
}
const bareMs = medianMs(() => bare(clean))
console.log(`\n100,000 anchors over 1,000 files, median of 5. A bare read-and-search of the first load: ${bareMs} ms`)
console.table(
  Object.entries(loads).map(([load, anchors]) => {
    const ms = medianMs(() => checked(anchors))
    return { load, ms, 'times bare': Number((ms / bareMs).toFixed(1)) }
  }),
)
rmSync(folder, { recursive: true })
