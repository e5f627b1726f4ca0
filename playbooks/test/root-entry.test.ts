import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { decide, openRun, resume } from '@conductor/runtime'
import { type LaneScript, scriptedAgent, scriptedReviewer } from '@conductor/testing'
import { expect, it } from 'vitest'
import { rootEntry } from '../index.ts'
import { at, done, fault, play, workspace } from './support.ts'

const FILES = {
  'src/clean.sh': 'clean() { echo "$1"; }\n',
  'src/pages.sh': 'clean "$name"\nclean "$title"\n# clean "x" is an example\n',
  'test.sh': '. ./src/clean.sh\ntest "$(clean "<a")" = a\n',
}
const input = { fault: 'Markup gets into pages', paths: ['src'], test: 'sh test.sh' }
const FIXED = { 'src/clean.sh': 'clean() { echo "$1" | tr -d "<"; }\n' }

const page = (line: number, quote: string) => ({ at: at('src/pages.sh', line, quote), route: 'It calls clean.' })
const trace = {
  entry: at('src/clean.sh', 1, 'clean()'),
  fix: 'Strip the bracket.',
  cases: [page(1, 'clean "$name"'), page(2, 'clean "$title"')],
  marker: 'clean "',
}
const site = (line: number, reason = 'It calls clean.') => ({ path: 'src/pages.sh', line, reason })
const sweep = { covered: [site(1), site(2)], exempt: [site(3, 'It is a comment.')] }

async function go(change: Record<string, LaneScript> = {}, option = 'fix', more = {}, met = (_text: string) => true) {
  const lanes = {
    'trace/main': done({ output: trace }),
    'fix/main': { ...done(), files: FIXED },
    'sweep/main': done({ findings: [], output: sweep }),
    ...change,
  }
  const cwd = workspace(FILES)
  const agent = scriptedAgent({ lanes })
  const reviewer = scriptedReviewer({ confirm: ['Still unsafe'], met })
  const asked = await play('root-entry', cwd, { ...input, ...more }, agent, reviewer)
  if (asked.status !== 'waiting') return { cwd, asked, state: asked }
  await decide(asked.run, 'fix-at-entry', option, { cwd })
  await resume(asked.run, rootEntry, { cwd, agent, reviewer })
  return { cwd, asked, state: await openRun(asked.run, { cwd }) }
}

it('traces, asks before it writes, patches and sweeps', async () => {
  const { cwd, asked, state } = await go()
  expect(asked.lanes.map(({ name }) => name)).toEqual(['trace/main'])
  expect(asked.decisions[0]?.evidence).toHaveLength(3)
  expect(fault(state)).toBe('passed')
  expect(state.result?.summary).toContain(
    '2 covered, 1 exempt, 0 reported as remaining.\nExempt: src/pages.sh:3: It is a comment.',
  )
  expect(state.lanes.map(({ attempts }) => attempts)).toEqual([1, 1, 1])
  expect(readFileSync(join(cwd, 'src/clean.sh'), 'utf8')).toBe(FILES['src/clean.sh'])
})

it('stops with the diagnosis when told to', async () => {
  const { state } = await go({}, 'stop')
  expect(state.status).toBe('passed')
  expect(state.lanes.length).toBe(1)
  expect(state.result?.summary).toContain('It was not fixed')
})

it('flags a case that remains', async () => {
  const findings = [{ claim: 'Still unsafe', reason: 'Why.', severity: 'low', evidence: [trace.cases[1]!.at] }]
  const { state } = await go({ 'sweep/main': done({ findings, output: { ...sweep, covered: [site(1)] } }) })
  expect(fault(state)).toBe('flagged')
})

it.each([
  ['trace', done({ output: { ...trace, cases: [trace.cases[0], trace.cases[0]] } }), /two or more cases/],
  ['trace', done({ output: { ...trace, marker: '$name' } }), /pages.sh:2 lacks the marker/],
  ['fix', { ...done(), files: { 'src/pages.sh': 'patched by hand\n' } }, /Make the fix in src\/clean.sh/],
  ['fix', { ...done(), files: { 'src/clean.sh': 'clean() { :; }\n' } }, /^check_failed.*the test passes/s],
  ['fix', { ...done(), files: { ...FIXED, 'test.sh': 'true\n' } }, /^scope_violation/],
  ['sweep', done({ findings: [], output: { ...sweep, exempt: [] } }), /pages.sh:3 is not accounted for/],
  ['sweep', done({ findings: [], output: { ...sweep, exempt: [site(3, 'n/a')] } }), /pages.sh:3 needs a reason/],
])('fails a bad %s (%#)', async (key, step, expected) => {
  const { state } = await go({ [`${key}/main`]: step }, 'fix', { write: ['src'] })
  expect(fault(state)).toMatch(expected)
})

it.each(['entry point', 'exempt'])('fails when the reviewer rejects the criterion about the %s', async (words) => {
  const { state } = await go({}, 'fix', {}, (text) => !text.includes(words))
  expect(fault(state)).toMatch(/^criterion_unmet/)
})
