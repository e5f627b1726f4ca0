import { renderMarkdown } from '@conductor/report'
import { openRun } from '@conductor/runtime'
import { expect, test } from 'vitest'
import { conductor, json, read, write } from './cli.ts'
import { breakTotal, SHOP, shop, skipTest } from './done-project.ts'

const OURS = 'It was interrupted.'

test('done is Chinese in every line, but for the names of tests', async () => {
  const cwd = shop()
  breakTotal(cwd)
  skipTest(cwd)
  const { stdout, stderr } = await conductor(cwd, 'done', '--lang', 'zh')
  expect(stdout).toContain('takes the discount off  （被跳过，在 main 上运行过）')
  expect(stdout).toContain('期望 90，实际为 110')
  const ours = (stdout + stderr).replace(/takes the discount off|conductor done.*/g, '')
  expect(ours).not.toMatch(/[A-Za-z]{2,} [a-z]{2,}/)
})

test("an English run is shown in Chinese later, and a test's name and output that equal our words are not", async () => {
  const cwd = shop()
  const failing = `test('${OURS}', () => { throw new Error('${OURS}') })\n`
  write(cwd, { 'test/total.test.js': SHOP['test/total.test.js'] + failing })
  const { result } = await json(cwd, 'done')
  expect(result.summary).toMatch(/^Not done: 1 test fails\./)

  const shown = [
    (await conductor(cwd, 'status', '1', '--lang', 'zh')).stdout,
    (await conductor(cwd, 'report', '1', '--lang', 'zh')).stdout,
    renderMarkdown(await openRun(1, { cwd }), { lang: 'zh' }),
  ]
  for (const text of shown) {
    expect(text).toContain('未完成：1 个测试失败。')
    expect(text.split(OURS).length).toBeGreaterThan(2)
    expect(text).not.toMatch(/它被中断了|Not done/)
  }
  expect(read(cwd, '.conductor/runs/1/spans.jsonl')).toContain('"summary":"Not done: 1 test fails.')
})
