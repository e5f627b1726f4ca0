import { execFileSync } from 'node:child_process'
import type { RunState } from '@conductor/contract'
import { type Browser, type BrowserContextOptions, chromium } from 'playwright-core'
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest'
import { type HtmlOptions, renderHtml } from '../src/index.ts'
import { appealed } from './gate-states.ts'
import { ACTIVE, anchor, content, eventful, finding, passed } from './states.ts'

let browser: Browser

beforeAll(async () => {
  const find = 'command -v chromium || command -v chromium-browser || command -v google-chrome'
  browser = await chromium.launch({ executablePath: execFileSync('sh', ['-c', find], { encoding: 'utf8' }).trim() })
})
afterAll(() => browser?.close())

async function open(state: RunState, options: HtmlOptions = content, context: BrowserContextOptions = {}) {
  const page = await browser.newPage({ offline: true, ...context })
  onTestFinished(() => page.close())
  const noise: string[] = []
  page.on('request', (request) => noise.push(request.url()))
  page.on('console', (message) => noise.push(message.text()))
  await page.setContent(renderHtml(state, options))
  return { page, noise, texts: (selector: string) => page.locator(`${selector}:visible`).allTextContents() }
}

it('shows quotes in their lines, severities before and after review, and patches, with no request', async () => {
  const { page, noise, texts } = await open(eventful())
  expect(await page.title()).toBe('Run 7 failed: audit')
  expect(await texts('.banner')).toEqual([expect.stringContaining('What follows is partial')])
  expect(await texts('.finding.confirmed .line')).toHaveLength(5)
  expect(await texts('.finding.confirmed .cited mark')).toEqual(['amount < 0'])
  expect(await texts('.shift')).toEqual(['lowered from critical to high in review'])
  expect(await texts('.added')).toEqual([expect.stringContaining('amount > order.paid')])
  expect(await page.locator('.added [data-line]').getAttribute('data-line')).toBe('2')
  expect(await texts('.removed')).toHaveLength(1)
  expect(noise).toEqual([])
})

it('marks a quote over several lines, finds one in a huge line, and does without the source', async () => {
  const state = (quote: string, lineEnd = 2) =>
    passed({ findings: [finding({ evidence: [anchor({ quote, lineEnd })] })] })
  expect(await (await open(state('("negative") order.refunded', 3))).texts('mark')).toEqual([
    '("negative")',
    'order.refunded',
  ])
  const lines = [`${'x'.repeat(1e6)} needle ${'y'.repeat(1e6)}`]
  const huge = await open(state('needle'), { excerpts: () => ({ firstLine: 2, lines }) })
  expect((await huge.texts('.cited'))[0]).toMatch(/^…x{299} needle y{299}…$/)
  expect(await (await open(state('amount'), {})).texts('.line')).toEqual(['amount'])
})

it('filters by verdict, severity and lane, with scripts off', async () => {
  const { page, texts } = await open(eventful(), content, { javaScriptEnabled: false })
  const pick = (group: string, name: RegExp) =>
    page.getByRole('radiogroup', { name: group }).getByRole('radio', { name }).check()
  expect(await texts('.finding h3')).toHaveLength(3)
  await pick('Lane', /security/)
  expect(await texts('.finding h3')).toEqual(['A refund can exceed what was paid', 'Refunds may race'])
  await pick('Verdict', /unverified/)
  expect(await texts('.finding h3')).toEqual(['Refunds may race'])
  await pick('Severity', /high/)
  expect(await texts('.finding h3')).toEqual([])
})

it('draws each attempt, without the hours in which nothing ran', async () => {
  const { page } = await open(eventful())
  const track = (await page.locator('.track').first().boundingBox())!
  const bars = page.locator('.track .bar')
  expect(await bars.count()).toBe(5)
  expect((await bars.first().boundingBox())!.width / track.width).toBeCloseTo(60 / 90, 1)
  expect(await bars.nth(3).getAttribute('title')).toBe('attempt 2: codex, 18s, nonzero_exit')
})

it("follows the system's theme until the reader picks one", async () => {
  const { page } = await open(passed(), content, { colorScheme: 'dark' })
  const background = () => page.evaluate('getComputedStyle(document.body).backgroundColor')
  expect(await background()).toBe('rgb(17, 19, 23)')
  await page.getByRole('radio', { name: 'Light' }).check()
  expect(await background()).toBe('rgb(247, 247, 244)')
})

it.each(['en', 'zh'] as const)('fits a phone in %s, whatever the length of a word', async (lang) => {
  const state = appealed((text) => text + 'x'.repeat(200))
  const { page } = await open(state, { ...content, lang }, { viewport: { width: 360, height: 700 } })
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(360)
})

it('keeps markup as text', async () => {
  const active = ACTIVE.join(' ')
  const tags = async (say: (text: string) => string) => {
    const sources = {
      excerpts: () => ({ firstLine: 2, lines: ['amount < 0' + say('')] }),
      patches: () => `@@ -1 +1 @@\n+${say('').replaceAll('\n', '')}`,
    }
    const { page, noise, texts } = await open(appealed(say), sources)
    expect(noise).toEqual([])
    const shape = await page.evaluate(
      '[...document.querySelectorAll(":not(code)")].map((e) => e.tagName + e.getAttributeNames())',
    )
    return { shape, claims: await texts('.finding h3') }
  }
  const hostile = await tags((text) => text + active)
  expect(hostile.shape).toEqual((await tags((text) => text)).shape)
  expect(hostile.claims[0]).toContain(ACTIVE[0])
  expect(hostile.claims[0]).toContain('\\x1b[2J')
})
