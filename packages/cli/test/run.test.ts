import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import {
  BIN,
  conductor,
  contract,
  DECISION,
  done,
  finding,
  inTerminal,
  json,
  launch,
  PLAN,
  program,
  read,
} from './cli.ts'
import { anchor, until, workspace, write } from './cli.ts'

const withContract = (fields) => workspace({ 'plan.md': PLAN, 'c.json': contract(fields) })
const sound = () => program('echo "$ANSWER"')

test('--json has the fields that scripts rely on, and progress goes to stderr as plain lines', async () => {
  const cwd = withContract({ review: {}, failOn: 'high' })
  const { code, stdout, stderr } = await conductor(cwd, 'run', 'c.json', '--agent', 'offline', '--json')
  expect(code, stderr).toBe(4)
  expect(stderr).toMatch(/^Run 1 started: audit\n[^\u001b]*\[main\]: passed\n/)
  const state = JSON.parse(stdout)
  expect(state).toMatchObject({
    run: 1,
    status: 'flagged',
    failure: null,
    head: expect.stringMatching(/^[0-9a-f]{64}$/),
    sandbox: 'os',
    lanes: [{ name: 'main', status: 'passed', failure: null, attempts: 1, output: null, usage: { usd: 0 } }],
    findings: [
      {
        lane: 'main',
        verdict: 'confirmed',
        severity: 'high',
        claimedSeverity: 'high',
        evidence: [{ lineStart: 2, match: 'exact' }],
      },
    ],
    negativeCases: [{ name: 'missingPath', rejected: true }, { rejected: true }],
    decisions: [],
  })
  expect(await json(cwd, 'status', '1')).toMatchObject({ code: 0, ...state })
  expect(await json(cwd, 'list')).toMatchObject({ runs: [{ run: 1, status: 'flagged' }] })
  const starts = { md: '#', json: '{', html: '<!doctype html>', sarif: '{', junit: '<?xml' }
  for (const [format, start] of Object.entries(starts)) {
    const report = (await conductor(cwd, 'report', '1', '--format', format)).stdout
    expect(report.toLowerCase().startsWith(start)).toBe(true)
    expect(report).toContain('February')
  }
  expect((await conductor(cwd, 'report', '--format', 'html')).stdout).toContain('Backups are not tested.')
  expect((await conductor(cwd, 'report', '--lang', 'zh')).stdout).toContain('已证实')
  expect((await conductor(cwd, 'export', '1', '-o', 'plan.md')).code).toBe(2)
  expect(read(cwd, 'plan.md')).toEqual(PLAN)
  expect((await conductor(cwd, 'export', '1', '-o', 'b.tgz')).code).toBe(0)
  expect((await conductor(cwd, 'gc', '--older-than', '0s')).stdout).toMatch(/^Removed run 1/)
  expect(await json(cwd, 'verify', 'b.tgz', '--head', state.head, '--rerun')).toMatchObject({
    code: 0,
    reruns: [{ exitCode: 0 }],
  })
  expect((await conductor(cwd, 'verify', 'b.tgz', '--head', 'f'.repeat(64))).code).toBe(1)
})

test("a failure shows its code, the end of stderr and the log's path, with escapes made inert", async () => {
  const cwd = withContract()
  const { code, stdout } = await conductor(
    cwd,
    'run',
    'c.json',
    '--agent',
    program(String.raw`printf 'first\n\033[2Jlast words\n' >&2; exit 5`),
  )
  expect(code).toBe(1)
  expect(stdout).toMatch(/nonzero_exit.*last words.*\.conductor\/runs\/1\/steps\/main\/1/s)
  const logs = (await conductor(cwd, 'logs', '1', 'main')).stdout
  expect(logs).toContain('attempt 1: stderr <==\nfirst')
  expect(stdout + logs).toEqual(expect.not.stringContaining('\u001b'))
  expect((await json(cwd, 'resume', '1', '--retry-failed', '--agent', sound())).code).toBe(0)
})

test('a large result is printed whole through a pipe', async () => {
  const cwd = withContract()
  const folder = workspace({
    answer: JSON.stringify(done({ findings: Array.from({ length: 3000 }, (_, index) => finding(`Claim ${index}`)) })),
  })
  write(folder, { agent: `#!/bin/sh\ncat ${folder}/answer\n` })
  expect((await json(cwd, 'run', 'c.json', '--agent', join(folder, 'agent'))).findings).toHaveLength(3000)
})

test.each([
  [['frobnicate'], /no command "frobnicate"/],
  [['run'], /<playbook> is missing/],
  [['run', 'nope.ts'], /no file nope\.ts.*review-panel/],
  [['run', 'plan.md'], /run review-panel plan\.md/],
  [['run', 'c.json', '--agnet', 'x'], /--agnet/],
  [['run', 'c.json', '--sandbox', 'maybe'], /auto, required, off/],
  [['run', 'c.json', '--agent', './missing'], /was not found/],
  [['run', 'bad.json', '--detach'], /5 problems.*Fix:/s],
  [['run', 'broken.json'], /broken\.json is not valid JSON/],
  [['run', 'review-panel', 'nope.md', '--agent', 'offline'], /nope\.md matches nothing/],
  [['status', 'x'], /not a run's id/],
  [['resume', '7'], /no run 7/],
  [['gc', '--max-size', 'big'], /not a size/],
])('%j exits 2 and says what to do', async (args, message) => {
  const cwd = withContract()
  write(cwd, { 'bad.json': '{ "name": "bad" }', 'broken.json': '{ "name": ' })
  const { code, stdout, stderr } = await conductor(cwd, ...args)
  expect(code, stderr).toBe(2)
  expect(stdout).toBe('')
  expect(stderr).toMatch(message)
  expect(stderr).not.toMatch(/^\s+at /m)
})

test('an old Node is told so in one line', async () => {
  const node = ['--import', `data:text/javascript,Object.defineProperty(process.versions,'node',{value:'20.20.2'})`]
  expect(await launch(workspace(), ['--help'], { node }).ended).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/^Conductor needs Node 22\.19[^\n]*\n$/),
  })
})

test('check prints the plan and stores nothing', async () => {
  const cwd = withContract({ lanes: { legal: 'Duties' }, budget: { timeout: '5m' }, caveats: ['Not legal advice'] })
  const { code, stdout } = await conductor(cwd, 'check', 'c.json', '--agent', program('exit 1'))
  expect(code).toBe(0)
  expect(stdout).toMatch(
    /plan\.md \(1 file\).*legal on .*runs test -s.*timeout 5m.*missingPath: rejected.*the plan is there.*Not legal advice/s,
  )
  expect(existsSync(join(cwd, '.conductor'))).toBe(false)
  write(cwd, {
    'c.json': contract({ reject: [{ kind: 'result', name: 'fine', result: {}, expect: 'invalid_result' }] }),
  })
  expect(await json(cwd, 'check', 'c.json', '--agent', 'offline')).toMatchObject({
    code: 1,
    failure: { code: 'negative_case_accepted' },
  })
})

describe('decisions', () => {
  test('with no terminal: exit 3, and the command that answers', async () => {
    const cwd = withContract(DECISION)
    expect(await conductor(cwd, 'run', 'c.json', '--agent', sound())).toMatchObject({
      code: 3,
      stdout: expect.stringContaining('conductor decide 1 next fix'),
    })
    expect((await conductor(cwd, 'decide', '1', 'next', 'never')).code).toBe(2)
    expect(await conductor(cwd, 'decide', '1', 'next', 'fix')).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('conductor resume 1'),
    })
    expect(await json(cwd, 'resume', '1')).toMatchObject({
      code: 0,
      decisions: [{ answer: 'fix', responses: [{ via: 'cli' }] }],
    })
  })

  test('in a terminal: live progress, then a prompt', async () => {
    const cwd = withContract(DECISION)
    const terminal = inTerminal(cwd, ['run', 'c.json', '--agent', program('sleep 1; echo "$ANSWER"')])
    await until(() => terminal.screen.includes('Type an option'))
    expect(terminal.screen).toMatch(/main.*running.*\u001b\[2A.*What now\?/s)
    terminal.type('wait\r')
    expect(await terminal.ended).toBe(0)
    expect((await json(cwd, 'status')).decisions[0].responses).toMatchObject([{ option: 'wait', via: 'terminal' }])
  })

  test.each(['off', 'required'])('a lane can neither answer one nor start a run (sandbox %s)', async (sandbox) => {
    const cwd = withContract(DECISION)
    await conductor(cwd, 'run', 'c.json', '--agent', 'offline')
    const self = `env -u CONDUCTOR_JOB ${process.execPath} ${BIN}`
    const agent = program(
      `${self} decide 1 next fix --cwd ${cwd} >&2; ${self} run review-panel plan.md --agent offline >&2; echo "$ANSWER"`,
    )
    await conductor(cwd, 'run', 'c.json', '--agent', agent, '--sandbox', sandbox)
    expect(read(cwd, '.conductor/runs/2/steps/main/1/stderr')).toMatch(
      /cannot answer a decision.*cannot start a Conductor run/s,
    )
    expect((await json(cwd, 'status', '1')).decisions[0].answer).toBeNull()
  })
})

test('apply shows the diff and needs a yes', async () => {
  const cwd = withContract({
    deliver: { patch: { write: ['plan.md'] } },
    evidence: { kind: 'none', reason: 'A patch.' },
  })
  await conductor(cwd, 'run', 'c.json', '--agent', program('echo Added >> plan.md; echo "$ANSWER"'))
  expect(await conductor(cwd, 'apply', '1')).toMatchObject({
    code: 2,
    stdout: expect.stringContaining('+Added'),
    stderr: expect.stringContaining('--yes'),
  })
  for (const [answer, code, text] of [
    ['\r', 1, PLAN],
    ['y\r', 0, `${PLAN}Added\n`],
  ]) {
    const terminal = inTerminal(cwd, ['apply', '1'])
    await until(() => terminal.screen.includes('[y/N]'))
    terminal.type(answer)
    expect(await terminal.ended).toEqual(code)
    expect(read(cwd, 'plan.md')).toEqual(text)
  }
  expect((await conductor(cwd, 'undo', '1')).code).toBe(0)
  expect(read(cwd, 'plan.md')).toEqual(PLAN)
})

describe('review', () => {
  const real = finding('"30 February" is not a date')
  const text = JSON.stringify(done({ findings: [real] }), null, 2)

  test.each([
    ['as Notepad saves it', Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le')],
    ['inside prose', `Here you go:\n\`\`\`json\n${text}\n\`\`\``],
    ['as a bare list', JSON.stringify([real])],
  ])('takes a findings file %s', async (_, content) => {
    const cwd = workspace({ 'plan.md': PLAN, 'f.json': content })
    const state = await json(cwd, 'review', '--findings', 'f.json', '--reviewer', 'offline')
    expect(state).toMatchObject({ code: 0, findings: [{ claim: real.claim, opinions: [{ reviewer: 'offline' }] }] })
  })

  test('rejects a false anchor in one, and gives a second opinion', async () => {
    const cwd = workspace({
      'plan.md': PLAN,
      'f.json': JSON.stringify([real, finding('Made up', anchor(1, 'x y', 'nope.md'))]),
    })
    const args = ['review', '--findings', 'f.json', '--reviewer', 'offline']
    expect(await json(cwd, ...args)).toMatchObject({ code: 1, failure: { code: 'evidence_rejected' } })
    expect((await json(cwd, ...args, '--drop-invalid')).code).toBe(0)
    expect(await json(cwd, 'review', '2')).toMatchObject({ code: 0, findings: [{ opinions: { length: 2 } }] })
    expect((await conductor(cwd, 'review', '2', '--reviewer', program('exit 1'))).code).toBe(1)
  })
})

test('doctor says what is installed, and whether the sandbox starts', async () => {
  const cwd = workspace()
  expect(await json(cwd, 'doctor')).toMatchObject({
    code: 0,
    sandbox: { works: true },
    agents: { offline: { installed: true } },
  })
  const { stdout } = await launch(cwd, ['doctor'], { env: { PATH: '/nowhere' } }).ended
  expect(stdout).toMatch(/bubblewrap is not installed.*dsh.*codex.*claude/s)
})
