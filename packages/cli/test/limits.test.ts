// The CLI on a machine that runs out of something, and in a CI job.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { conductor, contract, launch, workspace } from './cli.ts'

const inShell = (script) => ({ through: ['bash', '-c', script, 'bash'] })
const finding = (line, quote, claim = 'The figure is wrong.') => ({
  claim,
  reason: claim,
  severity: 'low',
  evidence: [{ path: 'plan.md', lineStart: line, lineEnd: line, quote }],
})

/** A workspace whose `./agent` prints `log`, and then answers. */
function project(plan, answer, log = '') {
  const root = workspace({ 'plan.md': plan, 'audit.json': contract() })
  const script = `process.stderr.write(${JSON.stringify(log)}); console.log(${JSON.stringify(JSON.stringify(answer))})`
  writeFileSync(join(root, 'agent'), `#!/usr/bin/env node\n${script}\n`, { mode: 0o755 })
  return root
}
const RUN = ['run', 'audit.json', '--agent', './agent', '--sandbox', 'off']
const ANSWER = { status: 'done', summary: 'Read it.', findings: [finding(1, 'Ship on Friday')] }

describe('output that cannot be written', () => {
  test('a report that is cut partway exits 1', async () => {
    const root = project('Ship on Friday\n', ANSWER)
    await conductor(root, ...RUN)
    const cut = await launch(root, ['report', '--format', 'html'], inShell('ulimit -f 1; exec "$@" > page.html')).ended
    expect(cut).toMatchObject({ code: 1, stderr: expect.stringContaining('The output is incomplete: EFBIG') })
  })

  test.each(['--help', 'list', 'list --json'])('%s to a full disk exits 1', async (line) => {
    const full = await launch(workspace({}), line.split(' '), inShell('exec "$@" > /dev/full')).ended
    expect(full).toMatchObject({ code: 1, stderr: expect.stringContaining('The output is incomplete: ENOSPC') })
  })

  test('a reader that leaves early is no failure', async () => {
    const piped = await launch(workspace({}), ['--help'], inShell('set -o pipefail; "$@" | true')).ended
    expect(piped).toMatchObject({ code: 0, stderr: '' })
  })
})

test('a source past `ulimit -f` gets a message and exit 1', async () => {
  const root = project('Ship on Friday\n'.repeat(14_000), ANSWER)
  const limited = await launch(root, RUN, inShell('ulimit -f 64; exec "$@"')).ended
  expect(limited).toMatchObject({ code: 1, signal: null, stderr: expect.stringContaining('Raise `ulimit -f`') })
})

test("an agent's CI commands stay text in every output", async () => {
  const commands = '::warning::x\n  ::error file=a::y\nso ##[error]z ##vso[task.complete]'
  const answer = { status: 'done', summary: commands, findings: [finding(1, '::notice::Ship', commands)] }
  const root = project('::notice::Ship\n', answer, `${commands}\n`)
  const reports = ['md', 'json', 'html', 'sarif', 'junit'].map((format) => ['report', '--format', format])
  for (const args of [RUN, ['status', '--json'], ['logs'], ...reports]) {
    const { code, stdout, stderr } = await conductor(root, ...args)
    expect(code, stderr).toBe(0)
    expect(stdout, args.join(' ')).toContain('warning')
    expect(stdout + stderr, args.join(' ')).not.toMatch(/^\s*::(warning|error|notice)|##(vso)?\[/m)
  }
  const { stdout } = await conductor(root, 'status', '--json')
  expect(JSON.stringify(JSON.parse(stdout))).toContain(JSON.stringify(commands))
})

// An array with a slot for each line would not fit this heap.
test.each([
  ['short lines', '12,345\n', 3_000_000],
  ['empty lines', '\n', 20_000_000],
  ['lines that end in CRLF', '\r\n', 10_000_000],
])('one quote from millions of %s is checked in a small heap', async (_, line, count) => {
  const root = project(`Ship  on Friday\n${line.repeat(count)}`, ANSWER)
  const { code, stdout, stderr } = await launch(root, [...RUN, '--json'], { node: ['--max-old-space-size=128'] }).ended
  expect(code, stderr).toBe(0)
  expect(JSON.parse(stdout).findings[0].evidence[0].quote).toBe('Ship  on Friday')
})

test('the bundle reads a legacy encoding, and lays out wide characters', async () => {
  const big5 = Buffer.from('a457bd75ad70b9babbddad6ebc66aed60a', 'hex')
  const root = project(big5, { ...ANSWER, findings: [finding(1, '上線計劃需要審核')] })
  const { code, stdout, stderr } = await conductor(root, ...RUN)
  expect(code, stderr).toBe(0)
  expect(stdout).toContain('上線計劃需要審核')
})
