import { execFileSync } from 'node:child_process'
import { expect, test } from 'vitest'
import { PROJECT } from '../../runtime/test/project.ts'
import { conductor, contract, git, json, launch, PLAN, program, read, repository, workspace, write } from './cli.ts'

const FIXING = contract({
  goal: 'Fix the sum.',
  sources: ['src'],
  deliver: { patch: { write: ['src', 'test'] } },
  evidence: { kind: 'none', reason: 'A patch has no anchors.' },
  accept: [{ kind: 'command', name: 'tests', command: 'sh run-tests.sh' }],
  reject: [
    {
      kind: 'withoutPatch',
      name: 'the new test without the fix',
      command: 'sh run-tests.sh',
      keep: ['test'],
      expect: { exitCode: 1 },
    },
  ],
})

/** It adds a test at once, and the fix only when that test has failed. */
const SECOND_TRY = `if [ -f test/new.sh ]; then sed -i 's/ - / + /' src/add.sh; fi
echo '[ "$(sh src/add.sh 2 3)" = 5 ]' > test/new.sh
echo '{"status":"done","summary":"It subtracted."}'`

test('a patch is told in words, can be seen, and is known to be applied', async () => {
  const cwd = repository({ ...PROJECT, 'c.json': FIXING })
  const { stdout } = await conductor(cwd, 'run', 'c.json', '--agent', program(SECOND_TRY))
  expect(stdout).toMatch(/passed: tests\n +shown to fail: the new test without the fix\n +one repair\n/)
  expect(stdout).toMatch(/src\/add.sh \(modified\)\n +test\/new.sh \(added\)[^]*conductor diff 1/)
  expect(read(cwd, '.conductor/runs/1/report.md').match(/^- .*(?=: `sh run-tests.sh` \(exit code)/gm)).toEqual([
    '- Check "tests" (attempt 1)',
    '- Check "tests" (attempt 2)',
    '- Negative case "the new test without the fix" (attempt 2)',
  ])

  const input = (await conductor(cwd, 'diff')).stdout
  expect(String(execFileSync('git', ['apply', '--numstat'], { cwd, input }))).toBe(
    '1\t1\tsrc/add.sh\n1\t0\ttest/new.sh\n',
  )
  expect(await conductor(cwd, 'diff', '1', 'other')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('These lanes have one: main'),
  })

  await conductor(cwd, 'apply', '1', '--branch', 'fixes', '--yes')
  expect(git(cwd, 'log', '-1', '--format=%B', 'fixes')).toBe(
    'Fix the sum\n\nIt subtracted.\n\nFrom Conductor run 1 (audit).\n\n',
  )
  expect((await conductor(cwd, 'status')).stdout).toContain('Patch main: applied (fixes, ')
  expect((await conductor(cwd, 'list')).stdout).toContain('passed, applied')
})

test('once the files are mended, the next step is a new run', async () => {
  const cwd = workspace({
    'plan.md': PLAN,
    'c.json': contract({ accept: [{ kind: 'command', name: 'ok', command: 'grep OK plan.md' }] }),
  })
  expect((await conductor(cwd, 'run', 'c.json', '--agent', 'offline')).stdout).toContain('resume 1 --retry-failed')
  write(cwd, { 'plan.md': 'OK\n' })
  const { stdout } = await conductor(cwd, 'status')
  expect(stdout).toMatch(/Your files have changed since \(plan.md\).*\n +conductor run c.json --agent offline\n/)
  expect(stdout).not.toContain('--retry-failed')
})

test("a flagged job's log has the findings, wherever stdout goes", async () => {
  const flags = ['--agent', 'offline', '--fail-on', 'high', '--json']
  const { code, stderr } = await conductor(workspace(), 'run', 'review-panel', 'plan.md', ...flags)
  expect(code).toBe(4)
  expect(stderr).toContain('Run 1 flagged: 1 high\n  HIGH plan.md:2: "30 February" is not a date')
})

test('--config and --no-config choose the config, also for a resume', async () => {
  const cwd = workspace({
    'plan.md': PLAN,
    'c.json': contract(),
    'conductor.config.ts': 'throw new Error("loaded")',
    'ci.config.ts': "export default { agent: 'offline', lang: 'zh' }",
  })
  expect((await conductor(cwd, 'run', 'c.json', '--agent', 'offline')).stderr).toContain('loaded')
  expect(await json(cwd, 'run', 'c.json', '--no-config', '--agent', 'offline')).toMatchObject({ code: 0, lang: 'en' })
  expect(await json(cwd, 'resume', '1')).toMatchObject({ code: 0 })
  expect(await json(cwd, 'run', 'c.json', '--config', 'ci.config.ts')).toMatchObject({ code: 0, lang: 'zh' })
  expect((await conductor(cwd, 'check', 'c.json', '--config', 'none.ts')).stderr).toContain(
    'There is no config file none.ts',
  )
})

test('--exclude reaches any playbook, and an input of the same name comes from --input', async () => {
  const own = `import { definePlaybook } from '@conductor/contract'
import { z } from 'zod'
const input = z.object({ exclude: z.string(), config: z.string() })
export default definePlaybook({ name: 'own', input, run: async ({ input }) => ({ output: input }) })`
  const cwd = workspace({ 'plan.md': PLAN, 'own.ts': own, 'in.json': '{ "exclude": "a", "config": "b" }' })
  const review = await json(cwd, 'run', 'review-panel', '.', '--exclude', '*.{ts,json}', '--agent', 'offline')
  expect(review.notices).toEqual(['Left out by --exclude: in.json, own.ts'])
  const { result } = await json(cwd, 'run', 'own.ts', '--exclude', 'c', '--input', 'in.json')
  expect(result.output).toEqual({ exclude: 'a', config: 'b' })
})

test("agents are asked to write in the run's language, and only then", async () => {
  const cwd = workspace({ 'plan.md': PLAN, 'c.json': contract() })
  const agent = program('echo "$ANSWER"')
  for (const lang of ['zh', 'en']) await launch(cwd, ['run', 'c.json', '--agent', agent, '--lang', lang]).ended
  const [zh, en] = [1, 2].map((run) => read(cwd, `.conductor/runs/${run}/steps/main/1/prompt`))
  expect(zh?.replace(en ?? '', '')).toMatch(/^\n\n## Language\n.*Simplified Chinese/)
})

test('an agent that cannot be used is refused before a playbook does anything', async () => {
  const playbook = `import { definePlaybook } from '@conductor/contract'
export default definePlaybook({ name: 'ask', run: async ({ decide }) => void (await decide('go', { question: 'Go?', options: { yes: 'Yes', no: 'No' } })) })`
  const cwd = repository({ 'ask.ts': playbook, 'agent.py': '' })
  for (const [command, agent, said] of [
    ['run', 'agent.py', 'There is no agent'],
    ['run', './agent.py', 'chmod +x'],
    ['check', 'agent.py', 'There is no agent'],
  ]) {
    const { code, stderr } = await conductor(cwd, command, 'ask.ts', '--agent', agent)
    expect([code, stderr]).toEqual([2, expect.stringContaining(said)])
  }
})

test('lanes that fail alike are shown once, on one screen, with the way to their logs', async () => {
  const cwd = repository({ 'plan.md': '# Plan\n' })
  const { stdout } = await conductor(cwd, 'run', 'review-panel', 'plan.md', '--agent', program('echo All done'))
  expect(stdout).toMatch(/Lane panel\/completeness and 2 more: missing_result[^]*conductor logs 1 --prompt/)
  expect(stdout.trimEnd().split('\n').length).toBeLessThanOrEqual(24)
})
