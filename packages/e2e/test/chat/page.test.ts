import { execFileSync } from 'node:child_process'
import { openRun } from '@conductor/runtime/ledger'
import { chromium } from 'playwright-core'
import { expect, onTestFinished, test } from 'vitest'
import { CONTRACT, folder, SUPPORT, until } from './story.ts'
import { installed, startWeb } from './web.ts'

const ASK = 'Review this plan for compliance, schedule and toolchain.'
const MARKUP =
  '![x](http://127.0.0.1:1/x.png) [link](http://127.0.0.1:1) <b>bold</b> **bold** www.example.invalid a@example.invalid'
const COMMAND = `make ${'--flag '.repeat(30)}\`date\` <b>x</b>`

// CONDUCTOR_SCREENSHOT=docs/images/chat.png takes the picture for the docs again.
test("a card is answered in dsh's page, and comes back there after a restart", async () => {
  const cwd = folder()
  const accept = [{ kind: 'command', name: 'builds', command: COMMAND }]
  const { env } = await installed({
    [ASK]: { call: 'conductor_delegate', input: { contract: CONTRACT } },
    'Build it.': { call: 'conductor_delegate', input: { contract: { ...CONTRACT, goal: MARKUP, accept } } },
  })
  let web = await startWeb(env)
  await web.call('workspace.create', { path: cwd })

  const find = 'command -v chromium || command -v chromium-browser || command -v google-chrome'
  const browser = await chromium.launch({
    executablePath: execFileSync('sh', ['-c', find], { encoding: 'utf8' }).trim(),
  })
  onTestFinished(() => browser.close())
  const page = await browser.newPage({ viewport: { width: 1200, height: 1100 }, locale: 'en-US' })
  page.setDefaultTimeout(90_000)
  await page.goto(web.url)
  await page.getByRole('button', { name: 'Continue' }).click()
  await page.locator('textarea').fill(ASK)
  await page.keyboard.press('Enter')

  await page.getByText('Run #1 started, 3 lanes + 1 review, 2 negative cases').last().waitFor()
  await page.getByText(`Does it stand? ${SUPPORT}`).last().waitFor()
  await page.getByText('Run #1 failed. 1 decision for the user.').nth(1).waitFor()
  const path = process.env.CONDUCTOR_SCREENSHOT
  if (path) await page.screenshot({ path, animations: 'disabled' })

  await web.stop()
  web = await startWeb(env)
  await page.goto(web.url)
  await page.getByText('Scripted chat').first().click()
  await page.getByText('Keep the finding').click()
  await page.getByRole('button', { name: 'Submit' }).click()
  const answered = await until(async () => (await openRun(1, { cwd })).decisions.find(({ answer }) => answer))
  expect(answered).toMatchObject({ kind: 'dispute', answer: 'keep', responses: [{ via: 'chat' }] })

  await page.getByText('Run #1 failed. Report').nth(1).waitFor()
  await page.locator('textarea').fill('Build it.')
  await page.keyboard.press('Enter')
  const detail = page.locator('blockquote', { hasText: 'Runs these commands' })
  expect((await detail.textContent()).replaceAll('\u200b', '')).toContain(MARKUP)
  expect(await detail.locator('code').allTextContents()).toEqual([COMMAND])
  expect(await detail.locator('a, img, b, math').count()).toBe(0)
  expect(await detail.evaluate((element) => element.scrollWidth <= element.clientWidth)).toBe(true)
})
