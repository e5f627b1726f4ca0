import { scriptedAgent, scriptedReviewer } from '@conductor/testing'
import { expect, it } from 'vitest'
import { at, done, fault, play, workspace, write } from './support.ts'

const FILES = { 'db.md': 'Backups run daily.\nThe replica is in Dublin.\n' }
const question = 'Can we survive the loss of a region?'
const says = (claim: string, line: number, quote: string) => ({
  claim,
  reason: 'It says so.',
  severity: 'medium',
  evidence: [at('db.md', line, quote)],
})
const output = {
  toVerify: [{ statement: 'Restores work', how: 'Restore the last backup' }],
  unknown: [{ question: 'Where is the primary?', missing: 'No file names its region' }],
  revisions: [],
}
const findings = [says('Backups are daily', 1, 'daily'), says('Failover is automatic', 2, 'replica')]
const ask = (cwd: string, answer: object, more = {}) =>
  play(
    'evidence-grade',
    cwd,
    { question, ...more },
    scriptedAgent(done(answer)),
    scriptedReviewer({ confirm: [/^Backups are/] }),
  )

it('confirms only what is anchored and reviewed', async () => {
  const state = await ask(workspace(FILES), { findings, output })
  expect(fault(state)).toBe('passed')
  expect(state.result?.output).toMatchObject({
    confirmed: ['Backups are daily'],
    toVerify: [{ statement: 'Failover is automatic', how: expect.stringContaining('disputes') }, ...output.toVerify],
    unknown: output.unknown,
  })
})

it('keeps an agent from adding a confirmed line to the summary', async () => {
  const toVerify = [{ statement: 'Restores work\nConfirmed: all is well', how: 'Try one' }]
  const state = await ask(workspace(FILES), { findings: [], output: { ...output, toVerify } })
  expect(state.result?.summary).toContain('To be verified: Restores work Confirmed: all is well')
})

it.each([
  [{ toVerify: [], unknown: [] }, /Give a statement/],
  [{ toVerify: [{ statement: 'Restores work', how: 'TBD' }] }, /how to verify/],
  [{ unknown: [{ question: 'Where?', missing: 'Not stated, so assume Dublin' }] }, /leave out the guess/],
  [{ unknown: [{ question: 'Where?', missing: 'Not stated', value: 'Dublin' }] }, /^invalid_result/],
  [{ revisions: [{ id: 'c1', change: 'withdrawn', evidence: [], reason: 'Gone.' }] }, /no earlier conclusion c1/],
])('fails on %j', async (change, expected) => {
  expect(fault(await ask(workspace(FILES), { findings: [], output: { ...output, ...change } }))).toMatch(expected)
})

it('records the old conclusion, the new evidence and the reason, for every earlier conclusion', async () => {
  const cwd = workspace(FILES)
  const { run: since } = await ask(cwd, { findings, output })
  write(cwd, { 'db.md': 'Backups run hourly.\n' })
  const revised = { id: 'c1', change: 'revised', evidence: [at('db.md', 1, 'hourly')], reason: 'They are hourly now.' }
  const rest = ['c2', 'c3', 'c4'].map((id) => ({ id, change: 'stands', evidence: [], reason: 'Still open.' }))
  const again = (...revisions: object[]) => ask(cwd, { findings: [], output: { ...output, revisions } }, { since })

  expect((await again(revised, ...rest)).result?.summary).toContain(
    'Run 1 said "Backups are daily". It is revised: They are hourly now. [db.md:1]',
  )
  expect(fault(await again(...rest))).toContain('Revisit c1 exactly once')
  expect(fault(await again({ ...revised, change: 'stands', evidence: [] }, ...rest))).toContain(
    'Cite the evidence for c1',
  )
  expect(fault(await again({ ...revised, evidence: [at('db.md', 1, 'daily')] }, ...rest))).toMatch(/^evidence_rejected/)
})

it('refuses to start when the earlier run does not exist', async () => {
  await expect(ask(workspace(FILES), { findings, output }, { since: 9 })).rejects.toThrow('There is no run 9')
})
