import { cpSync, existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import {
  INSTALLED,
  node,
  PACKAGE,
  race,
  ratio,
  ROOT,
  type Sample,
  SCRATCH,
  seconds,
  steps,
  type Table,
  timed,
} from './measure.ts'

const PEERS = join(ROOT, '.tools/peers')
const QUIET = { MASTRA_TELEMETRY_DISABLED: '1', MASTRA_OFFLINE: '1', LANGSMITH_TRACING: 'false' }

const WORKLOADS = [
  { label: '1 lane', mode: 'fan', n: 1, rounds: 11, target: '2.0' },
  { label: '100 lanes', mode: 'fan', n: 100, rounds: 7, target: '1.8' },
  { label: '1,000 lanes', mode: 'fan', n: 1000, rounds: 5, target: '1.8' },
  { label: 'Chain of 200', mode: 'chain', n: 200, rounds: 5, target: '2.2' },
]

export async function peers(): Promise<Table> {
  await install()
  const env = { ...process.env, ...QUIET, BENCH_TMP: SCRATCH }
  const rows = [['Workload', 'Floor', 'LangGraph', 'Mastra', 'Conductor', 'Target', 'Sandboxed', 'Added to a step']]
  const memory: string[] = []
  for (const { label, mode, n, rounds, target } of WORKLOADS) {
    const peer = (name: string) => (): Promise<Sample> => node([join(PEERS, `${name}.mjs`), mode, String(n)], { env })
    const { floor, langgraph, mastra, ours, sandboxed } = await race(rounds, {
      floor: peer('floor'),
      langgraph: peer('langgraph'),
      mastra: peer('mastra'),
      ours: () => steps(mode, n),
      sandboxed: () => steps(mode, n, 'required'),
    })
    rows.push([
      label,
      seconds(floor),
      ...[langgraph, mastra, ours].map((one) => ratio(one, floor)),
      target,
      ratio(sandboxed, floor),
      `${((sandboxed.ms - ours.ms) / n).toFixed(1)} ms`,
    ])
    if (n === 1000)
      memory.push(
        ...[floor, langgraph, mastra, ours].map(({ mib }) => mib.toFixed(0)),
        '120',
        sandboxed.mib.toFixed(0),
        '',
      )
  }
  const files = readdirSync(INSTALLED, { recursive: true, encoding: 'utf8' }).map((name) =>
    statSync(join(INSTALLED, name)),
  )
  const installed = files.reduce((sum, { blocks }) => sum + blocks * 512, 0) / 2 ** 20
  return [
    ...rows,
    ['Peak MiB at 1,000 lanes', ...memory],
    ['Installed MiB', '', '', '', installed.toFixed(1), '25', '', ''],
  ]
}

async function install(): Promise<void> {
  const wanted = readFileSync(join(PACKAGE, 'peers/package.json'), 'utf8')
  const done = join(PEERS, 'installed')
  cpSync(join(PACKAGE, 'peers'), PEERS, { recursive: true })
  if (existsSync(done) && readFileSync(done, 'utf8') === wanted) return
  console.error('Installing the peers.')
  await timed('npm', ['install', '--prefix', PEERS, '--ignore-scripts', '--no-audit', '--no-fund'], { cwd: PEERS })
  writeFileSync(done, wanted)
}
