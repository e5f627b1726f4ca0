import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { audit, conductor, node, race, ratio, type Sample, seconds, steps, type Table, workspace } from './measure.ts'

export async function start(): Promise<Table> {
  const cwd = workspace()
  await audit(['--lanes', '3'], { cwd })
  const { bare, help, status } = await race(31, {
    bare: () => node(['-e', '0']),
    help: () => conductor(['--help']),
    status: () => conductor(['status'], { cwd }),
  })
  return [
    ['Command', `Times \`node -e 0\` (${seconds(bare)})`, 'Target'],
    ['`--help`', ratio(help, bare), '2.5'],
    ['`status`', ratio(status, bare), '2.5'],
  ]
}

/** Confirms the real findings, by their ids in the task, and disputes the planted one. */
const REVIEWER = String.raw`grep -o '"id":"[0-9a-f]*","claim":"....' "$CONDUCTOR_TASK" |
  sed 's/,"claim":"Real/,"verdict":"confirmed"/; s/,"claim":.*/,"verdict":"disputed"/; s/.*/{&,"severity":"low","reason":"Read."}/' |
  paste -sd, | sed 's/.*/{"verdicts":[&]}/'`

function findings(count: number): () => Promise<Sample> {
  const lines = Array.from({ length: count }, (_, index) => `Item ${index} is still open.`)
  const found = lines.map((quote, index) => ({
    claim: `Real ${index}`,
    reason: 'Because.',
    severity: 'low',
    evidence: [{ path: 'plan.md', lineStart: index + 1, lineEnd: index + 1, quote }],
  }))
  const answer = JSON.stringify({ status: 'done', summary: 'Done.', findings: found })
  const agent = `if grep -q '^{"role":"lane"' "$CONDUCTOR_TASK"; then cat "$(dirname "$0")/answer"; else ${REVIEWER}; fi`
  return () =>
    audit(['--review', '--sandbox', 'off'], { cwd: workspace(agent, { answer, 'plan.md': lines.join('\n') }) })
}

async function withRuns(count: number): Promise<string> {
  const cwd = workspace()
  await audit(['--lanes', '3'], { cwd })
  const runs = join(cwd, '.conductor/runs')
  for (let id = 2; id <= count; id++) cpSync(join(runs, '1'), join(runs, String(id)), { recursive: true })
  return cwd
}

export async function growth(): Promise<Table> {
  const rows = [['Ten times as many', 'Small', 'Large', 'Ratio (target 12)', 'Peak MiB (target 250)']]
  const add = async (label: string, small: () => Promise<Sample>, large: () => Promise<Sample>): Promise<void> => {
    const got = await race(3, { small, large })
    rows.push([label, seconds(got.small), seconds(got.large), ratio(got.large, got.small), got.large.mib.toFixed(0)])
  }
  const [few, many] = [workspace(), workspace()]
  await add(
    '10,000 lanes',
    () => steps('fan', 1000, 'off', { cwd: few }),
    () => steps('fan', 10_000, 'off', { cwd: many }),
  )
  await add('10,000 findings, reviewed', findings(1000), findings(10_000))
  for (const name of ['status', 'verify'])
    await add(
      `\`${name}\` on 30,000 events`,
      () => conductor([name, '1'], { cwd: few }),
      () => conductor([name, '1'], { cwd: many }),
    )
  const [hundred, thousand] = [await withRuns(100), await withRuns(1000)]
  await add(
    '`list` of 1,000 runs',
    () => conductor(['list'], { cwd: hundred }),
    () => conductor(['list'], { cwd: thousand }),
  )
  return rows
}
