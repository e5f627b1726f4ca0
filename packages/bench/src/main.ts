import { cpus, totalmem } from 'node:os'
import { copies, responsiveness } from './copies.ts'
import { diffs } from './diffs.ts'
import { done } from './done.ts'
import { growth, start } from './growth.ts'
import { harnesses } from './harnesses.ts'
import { implement } from './implement.ts'
import { limits, load } from './load.ts'
import type { Table } from './measure.ts'
import { peers } from './peers.ts'
import { pinning } from './pinning.ts'
import { variants } from './variants.ts'

const SECTIONS: Readonly<Record<string, () => Promise<Table>>> = {
  peers,
  start,
  growth,
  pinning,
  copies,
  variants,
  responsiveness,
  done,
  diffs,
  implement,
  load,
  limits,
  harnesses,
}

const wanted = process.argv.slice(2)
const unknown = wanted.find((name) => !Object.hasOwn(SECTIONS, name))
if (unknown) {
  console.error(`There is no section "${unknown}". Use any of: ${Object.keys(SECTIONS).join(', ')}`)
  process.exit(2)
}

console.log(
  `${cpus().length} × ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GiB, Node ${process.versions.node}`,
)
for (const [name, measure] of Object.entries(SECTIONS)) {
  if (wanted.length > 0 && !wanted.includes(name)) continue
  const [head = [], ...rows] = await measure()
  console.log(
    `\n## ${name}\n\n${[head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n')}`,
  )
}
