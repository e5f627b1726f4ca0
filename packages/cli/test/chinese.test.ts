import { expect, test } from 'vitest'
import { conductor, json, launch, workspace } from './cli.ts'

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
