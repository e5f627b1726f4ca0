import { truncateSync } from 'node:fs'
import { join } from 'node:path'
import { audit, conductor, race, type Sample, seconds, SOUND, steps, type Table, workspace } from './measure.ts'

const MiB = 2 ** 20
const printing = (mib: number): string => `yes 'a line of an ordinary log' | head -c ${mib * MiB}`

/** A run whose one finding quotes the first line of a source, which then repeats `line` up to this size. */
function quotingFrom(line: string, mib: number): Promise<Sample> {
  const evidence = [{ path: 'plan.md', lineStart: 1, lineEnd: 1, quote: 'Launch plan' }]
  const findings = [{ claim: 'c', reason: 'r', severity: 'low', evidence }]
  const cwd = workspace('cat "$(dirname "$0")/answer"', {
    answer: JSON.stringify({ status: 'done', summary: 's', findings }),
    // The doubled space rules out the shortcut for quotes that match to the letter.
    'plan.md': `Launch  plan\n${line.repeat((mib * MiB) / line.length)}`,
  })
  return audit([], { cwd, nodeFlags: ['--max-old-space-size=512'] })
}

export async function load(): Promise<Table> {
  const { quiet, stderr, stdout } = await race(3, {
    quiet: () => audit([], { cwd: workspace() }),
    stderr: () => audit([], { cwd: workspace(`${printing(200)} >&2; ${SOUND}`) }),
    stdout: () => audit([], { cwd: workspace(printing(200)), exitCode: 1 }),
  })
  const shortLines = await quotingFrom('12,345\n', 100)
  const emptyLines = await quotingFrom('\n', 30)
  const cwd = workspace()
  const began = performance.now()
  await Promise.all(Array.from({ length: 50 }, () => audit(['--lanes', '3'], { cwd })))
  const ms = performance.now() - began
  for (let run = 1; run <= 50; run++) await conductor(['verify', String(run)], { cwd })
  return [
    ['Load', 'Result', 'Target'],
    ['An agent prints 200 MiB to stderr', `peak memory +${(stderr.mib - quiet.mib).toFixed(0)} MiB`, 'under 50'],
    ['The same to stdout', `peak memory +${(stdout.mib - quiet.mib).toFixed(0)} MiB`, 'under 50'],
    ['One quote from 100 MiB of `12,345` lines', `peak memory ${shortLines.mib.toFixed(0)} MiB`, 'a heap of 512'],
    ['One quote from 30 MiB of empty lines', `peak memory ${emptyLines.mib.toFixed(0)} MiB`, 'a heap of 512'],
    ['50 runs at once in one workspace', `all pass in ${seconds({ ...quiet, ms })}, and verify`, 'all'],
  ]
}

export async function limits(): Promise<Table> {
  const nodeFlags = ['--max-old-space-size=512']
  const failing = (cwd: string, ...args: string[]): Promise<Sample> => audit(args, { cwd, nodeFlags, exitCode: 1 })
  const answering = (answer: string): string => workspace('cat "$(dirname "$0")/answer"', { answer })
  const citing = (path: string, count: number): string => {
    const finding = {
      claim: 'c',
      reason: 'r',
      severity: 'low',
      evidence: [{ path, lineStart: 1, lineEnd: 1, quote: 'Launch' }],
    }
    return answering(
      JSON.stringify({ status: 'done', summary: 's', findings: Array.from({ length: count }, () => finding) }),
    )
  }
  const huge = citing('plan.md', 1)
  truncateSync(join(huge, 'plan.md'), 257 * MiB)
  const trials: Record<string, () => Promise<Sample>> = {
    '10,000 lanes': () => steps('fan', 10_001, 'off', { nodeFlags, exitCode: 2 }),
    '10,000 findings': () => failing(citing('plan.md', 10_001)),
    '8 MiB': () => failing(workspace(printing(9))),
    '128 levels': () => failing(answering(`{"status":"done","output":${'['.repeat(1e6)}`)),
    '256 MiB of logs': () => failing(workspace('cat /dev/zero >&2')),
    '256 MiB for a cited file': () => failing(huge),
  }
  const rows = [['Past the limit of', 'Refused in', 'Peak MiB']]
  for (const [limit, trial] of Object.entries(trials)) {
    const sample = await trial()
    if (!sample.output.includes(`limit of ${limit}`))
      throw new Error(`The refusal does not name ${limit}:\n${sample.output}`)
    rows.push([limit, seconds(sample), sample.mib.toFixed(0)])
  }
  return rows
}
