import { expect, test } from 'vitest'
import { conductor, contract, done, finding, json, launch, program, read, workspace, write } from './cli.ts'

/** Three English words in a row. No command, path or flag has them. */
const ENGLISH = /(?<!conductor )\b[A-Za-z][a-z]+ [a-z]{2,} [a-z]{2,}\b(?<!conductor .*)/

test.each([
  ['--help'],
  ['status', '--help'],
  ['check', 'review-panel', 'plan.md', '--agent', 'offline'],
  ['run', 'review-panel', 'missing.md', '--agent', 'offline'],
  ['run', 'review-panel', 'plan.md', '--agent', 'offline', '--fail-on', 'high'],
  ['run', 'review-panel', 'plan.md', '--agent', '/bin/true'],
  ['status', '9'],
  ['nonsense'],
])('conductor %s %s speaks Chinese', async (...args) => {
  const cwd = workspace({ 'plan.md': '# 计划\n我们在2月30日上线。\n负责人待定。\n' })
  const { stdout, stderr } = await conductor(cwd, ...args, '--lang', 'zh')
  expect(stdout + stderr).toMatch(/\p{sc=Han}/u)
  expect(stdout + stderr).not.toMatch(ENGLISH)
})

test('codes and messages in JSON stay as they are, and findings are in the language of the run', async () => {
  const cwd = workspace()
  const { error } = await json(cwd, 'status', '9', '--lang', 'zh')
  expect(error).toMatchObject({ code: 'not_found', message: expect.stringContaining('There is no run 9') })
  const { findings } = await json(cwd, 'run', 'review-panel', 'plan.md', '--agent', 'offline', '--lang', 'zh')
  expect(findings).toMatchObject([
    {
      claim: '“30 February”不是有效的日期：二月最多只有 29 天。',
      verdict: 'confirmed',
      opinions: [{ reason: expect.stringContaining('这是规则') }],
    },
  ])
})

test('the flag may come first, and wins over the locale', async () => {
  const help = async (LANG: string, ...args: string[]) =>
    (await launch(workspace(), args, { env: { LANG } }).ended).stdout
  expect(await help('C', '--lang', 'zh', 'list', '--help')).toContain('列出这个工作区的运行')
  expect(await help('zh_CN.UTF-8', '--help')).toContain('用法')
  expect(await help('zh_CN.UTF-8', '--help', '--lang=en')).toContain('Usage')
})

test("a user's text, an agent's claim and a program's output stay as they are, though they equal our words", async () => {
  const ours = 'It was interrupted.'
  const accept = [{ kind: 'command', name: ours, command: `echo '${ours}'; exit 1` }]
  const cwd = workspace()
  const agent = program(`echo '${JSON.stringify(done({ findings: [finding(ours)] }))}'`)
  write(cwd, { 'audit.json': contract({ goal: ours, caveats: [ours], accept }) })
  await conductor(cwd, 'run', 'audit.json', '--agent', agent)

  const { stdout } = await conductor(cwd, 'report', '1', '--lang', 'zh')
  expect(stdout).toContain(`检查“${ours}”的退出码是 1，而不是 0。\\\n${ours}`)
  expect(stdout).toContain(`目标：${ours}`)
  expect(stdout).not.toContain('它被中断了')

  write(cwd, { 'audit.json': contract() })
  await conductor(cwd, 'run', 'audit.json', '--agent', agent)
  const findings = (await conductor(cwd, 'report', '2', '--lang', 'zh')).stdout
  expect(findings).toMatch(/^#+ .*It was interrupted\./m)
  expect(findings).not.toContain('它被中断了')
})

test("a secret is redacted in a message's values as in its text", async () => {
  const env = { DEPLOY_TOKEN: 'hunter2-hunter2' }
  const cwd = workspace({
    'leak.ts': `import { check, defineContract, evidence, negativeCase } from '@conductor/contract'
export default defineContract('leak').goal('Review.').sources('leak.ts').deliver({ findings: true })
  .evidence(evidence.quote()).reject(negativeCase.missingPath()).budget({ repairs: 0 })
  .accept(check.that('signs in', () => \`It refused \${process.env.DEPLOY_TOKEN}\`)).build()`,
  })
  await launch(cwd, ['run', 'leak.ts', '--agent', 'offline'], { env }).ended

  const ledger = read(cwd, '.conductor/runs/1/spans.jsonl')
  expect(ledger).toContain('"values":["It refused [redacted:DEPLOY_TOKEN]"]')
  expect(ledger).not.toContain('hunter2')
  const { stdout } = await conductor(cwd, 'status', '1', '--lang', 'zh')
  expect(stdout).toContain('检查“signs in”未通过：It refused [redacted:DEPLOY_TOKEN]')
})
