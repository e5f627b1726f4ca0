import { expect, test } from 'vitest'
import { inline, poolOf, useCluster } from './support.ts'

const cluster = useCluster()

const CONTRACT = {
  name: 'bugs',
  goal: 'Find bugs.',
  sources: ['total.sh'],
  deliver: { findings: true },
  evidence: { kind: 'quote', reproduce: true },
  accept: [{ kind: 'command', name: 'parses', command: 'sh -n total.sh' }],
  reject: [{ kind: 'missingPath' }],
}

const finding = (claim: string, first = '') => ({
  claim,
  reason: 'It adds.',
  severity: 'high',
  evidence: [{ path: 'total.sh', lineStart: 1, lineEnd: 1, quote: '$1 + $2' }],
  repro: {
    files: [
      { path: 'check.sh', content: `${first}\n[ "$(sh total.sh 100 10)" = 90 ] || { echo expected 90; exit 1; }\n` },
    ],
    argv: ['sh', 'check.sh'],
    prints: 'expected 90',
    fix: [{ path: 'total.sh', old: '+', new: '-' }],
  },
})

test('repros run on workers, which also see one that changes the source', async () => {
  const pool = poolOf(cluster, '', { 'bugs.json': JSON.stringify(CONTRACT), 'total.sh': 'echo $(($1 + $2))\n' })
  const answer = {
    status: 'done',
    summary: 'Two.',
    findings: [finding('Sound'), finding('Meddles', 'echo >> plan.md')],
  }
  await pool.worker('one', {
    agents: inline('finder', `return { status: 'answered', answer: ${JSON.stringify(answer)} }`),
  })
  const { code, stdout, stderr } = await pool.conductor(
    'run',
    'bugs.json',
    '--agent',
    'finder',
    '--json',
    ...pool.flags,
  ).ended
  expect(code, stderr).toBe(0)

  const { findings, commands } = JSON.parse(stdout)
  expect(findings).toMatchObject([
    { proof: { status: 'reproduced' } },
    { proof: { status: 'not_reproduced', reason: expect.stringContaining('changes files of the project: plan.md') } },
  ])
  expect(new Set(commands.map(({ worker }) => worker))).toEqual(new Set(['one']))
})
