import { spawnSync } from 'node:child_process'
import { scriptedAgent } from '@conductor/testing'
import { expect, it } from 'vitest'
import { at, done, fault, play, read, workspace, write } from './support.ts'

// It forgets negative numbers, and crashes on "boom".
const GATE = `# An age is a whole number from 0 up.
age=$(cat "$@")
case "$age" in
  boom) exit 127 ;;
  ''|*[!0-9-]*) echo "it's invalid" >&2; exit 2 ;;
esac
`
const FILES = { 'gate.sh': GATE, 'good.txt': '42\n' }
const input = { sources: ['gate.sh'], gate: 'sh gate.sh {}', good: 'good.txt', prints: "it's invalid", cases: 2 }
const bad = (text: string) => ({
  name: `age ${text}`,
  input: text,
  why: 'Not an age.',
  rule: at('gate.sh', 1, 'from 0 up'),
})
const proposes = (...cases: object[]) => scriptedAgent(done({ output: { cases } }))

it('passes a gate that refuses every bad input, read from a file or from stdin', async () => {
  for (const gate of ['sh gate.sh "{}"', 'sh gate.sh']) {
    const state = await play('negative-path', workspace(FILES), { ...input, gate }, proposes(bad('$(x)'), bad('')))
    expect(fault(state)).toBe('passed')
    expect(state.result?.summary).toContain('refused 2 of 2')
  }
})

it('flags what gets through or breaks the gate, with fixtures that fail until the gate is mended', async () => {
  const cwd = workspace(FILES)
  const state = await play('negative-path', cwd, input, proposes(bad('ten'), bad('-1'), bad('boom')))
  expect(fault(state)).toBe('flagged')
  expect(state.findings.map(({ claim }) => claim)).toEqual([
    'The gate lets this through: age -1',
    'The gate breaks instead of refusing: age boom',
  ])
  write(cwd, Object.fromEntries(state.result!.artifacts.map((file) => [`my fixtures/${file.name}`, read(cwd, file)])))
  const ci = () => spawnSync('sh', ['my fixtures/check.sh'], { cwd, encoding: 'utf8' })
  expect(ci()).toMatchObject({
    status: 1,
    stdout:
      'FAIL my fixtures/refuse-2-age-1.txt (exit code 0)\nFAIL my fixtures/refuse-3-age-boom.txt (exit code 127)\n',
  })
  write(cwd, { 'gate.sh': GATE.replace('0-9-', '0-9').replace('boom)', 'never)') })
  expect(ci()).toMatchObject({ status: 0, stdout: '' })
  write(cwd, { 'gate.sh': `echo "it's invalid"; exit 2` })
  expect(ci().stdout).toContain('accept.txt')
})

it.each([{ prints: 'other words' }, { exitCode: 3 }])(
  'does not count a failure that differs from %j',
  async (refusal) => {
    const state = await play('negative-path', workspace(FILES), { ...input, ...refusal }, proposes(bad('a'), bad('b')))
    expect(state.findings).toHaveLength(2)
  },
)

it('is not fooled by a gate that refuses because of an earlier trial', async () => {
  const gate = `test ! -e seen && touch seen || { echo "it's invalid"; exit 2; }`
  const state = await play('negative-path', workspace(FILES), { ...input, gate }, proposes(bad('a'), bad('b')))
  expect(state.findings).toHaveLength(2)
})

it.each(['false', 'no-such-gate {}'])('pays nobody when "%s" does not accept the good input', async (gate) => {
  const state = await play('negative-path', workspace(FILES), { ...input, gate }, proposes())
  expect(state.status).toBe('failed')
  expect(state.attempts).toEqual([])
  expect(state.result?.summary).toContain('does not accept good.txt')
})

it.each([
  [[bad('a')], /at least 2 inputs/],
  [[bad('a'), bad('a')], /same input/],
  [[bad('a'), bad('42')], /is the good input/],
  [[bad('a'), { ...bad('b'), why: 'n/a' }], /say why/],
  [[bad('a'), { ...bad('b'), rule: at('gate.sh', 1, 'No such rule') }], /^evidence_rejected/],
])('fails the proposal %#', async (cases, expected) => {
  expect(fault(await play('negative-path', workspace(FILES), input, proposes(...cases)))).toMatch(expected)
})
