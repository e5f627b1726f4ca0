import { git, repository } from '@conductor/test-kit'
import { scriptedAgent } from '@conductor/testing'
import MarkdownIt from 'markdown-it'
import { expect, test } from 'vitest'
import { believer, FIX, reports, SHOP } from '../../../../playbooks/test/proof/shop.ts'
import {
  branch,
  commit,
  INJECTED,
  INJECTION,
  lane,
  orders,
  pullRequest,
  review,
  reviewer,
  SAFE,
  TOTAL,
} from './support.ts'

const finds = (cwd: string, bugs: object[]) => ({ agent: lane(bugs), judge: reviewer(cwd, bugs) })

test('one summary is edited in place, and a finding gets one comment over all its pushes', async () => {
  const { cwd, github, publish, reviewAndPublish } = await pullRequest()
  expect(await reviewAndPublish()).toMatchObject({ code: 0, status: 'published', summary: { action: 'created' } })
  expect(github.reviews).toMatchObject([{ state: 'COMMENTED' }])
  expect(github.inline).toMatchObject([{ path: 'orders.js', line: 2, side: 'RIGHT' }])
  expect(github.inline[0].body).toContain('**CRITICAL** · SQL injection in remove')
  expect(github.comments[0].body).toContain(`[comment](<${github.inline[0].html_url}>)`)

  const written = github.writes().length
  expect((await publish()).summary.action).toBe('none')
  expect(github.writes()).toHaveLength(written)

  git(cwd, 'mv', 'orders.js', 'store.js')
  commit(cwd, { 'store.js': orders(INJECTED, '// Orders.\n') })
  expect(await reviewAndPublish()).toMatchObject({ comments: [], summary: { action: 'edited' } })
  expect(github.comments[0].body).toContain('`store.js:3` · still open')

  commit(cwd, { 'store.js': orders(SAFE) })
  await reviewAndPublish()
  expect(github.comments).toHaveLength(1)
  expect(github.comments[0].body).toContain('### Fixed findings')
  expect(github.inline).toHaveLength(1)
  expect(github.inline[0].body).toContain('> **Fixed: the reviewer found that it no longer holds.**')
})

test('a finding is not posted again by a run that has no earlier one and words it anew', async () => {
  const { cwd, github, reviewAndPublish } = await pullRequest()
  await reviewAndPublish()
  const bugs = [
    { ...INJECTION, claim: 'Concatenating into the query allows SQL injection' },
    { ...INJECTION, claim: 'The promise of the deletion is never awaited' },
  ]
  await reviewAndPublish({ since: undefined, ...finds(cwd, bugs) })
  expect(github.inline.map(({ body }) => /· (.*)/.exec(body)[1])).toEqual([INJECTION.claim, bugs[1].claim])
})

test('findings outside the diff go in the summary; removed lines and ranges are placed where GitHub takes them', async () => {
  const lines = Array.from({ length: 30 }, (_, at) => `export const value${at + 1} = ${at + 1}`)
  const cwd = repository({ 'packages/app/values.js': `${lines.join('\n')}\n` })
  git(cwd, 'switch', '--quiet', '--create', 'feature')
  commit(cwd, { 'packages/app/values.js': `${lines.toSpliced(19, 1).join('\n')}\n` })
  const cite = (claim: string, lineStart: number, lineEnd: number, side = 'head') => {
    const quote = lines.slice(lineStart - 1, lineEnd).join('\n')
    return {
      claim,
      reason: 'It matters.',
      severity: 'high',
      evidence: [{ path: 'values.js', lineStart, lineEnd, quote, side }],
    }
  }
  const findings = [cite('Far away', 1, 1), cite('Removed', 20, 20, 'base'), cite('Half inside', 14, 18)]
  const app = `${cwd}/packages/app`
  const { github, publish } = await pullRequest(cwd)
  const agent = scriptedAgent({ answer: { status: 'done', summary: 'Read.', read: [], findings } })
  await review(app, {
    agent,
    judge: reviewer(
      app,
      findings.map((one) => ({ ...one, pattern: /./ })),
    ),
  })
  expect((await publish('--cwd', app)).obstacle).toBeNull()
  expect(github.inline.toSorted((a, b) => a.line - b.line)).toMatchObject([
    { path: 'packages/app/values.js', side: 'RIGHT', start_line: 17, line: 18 },
    { path: 'packages/app/values.js', side: 'LEFT', line: 20 },
  ])
  expect(github.comments[0].body).toMatch(/### Not in the diff comments\s+\*\*HIGH\*\* · Far away/)
})

test.each([
  ['one part is a suggestion', [FIX], '```suggestion\n  return price - discount\n```'],
  ['two parts is only shown', [FIX, { path: 'src/other.js', old: '= 1', new: '= 2' }], '```diff\n'],
])('a proved fix in %s', async (_, fix, shown) => {
  const { 'src/total.js': buggy, ...rest } = SHOP
  const cwd = repository({ ...rest, 'src/total.js': buggy.replace('price + discount', 'price') })
  git(cwd, 'switch', '--quiet', '--create', 'feature')
  commit(cwd, { 'src/total.js': buggy })
  const { github, reviewAndPublish } = await pullRequest(cwd)
  await reviewAndPublish({
    agent: scriptedAgent(reports({ fix })),
    judge: believer(),
    input: { reproduce: true, coverage: false },
  })
  expect(github.inline).toMatchObject([{ path: 'src/total.js', line: 2, body: expect.stringContaining(shown) }])
})

test("agents' text mentions nobody and links nothing, and cannot pass for a marker", async () => {
  const { cwd, github, start, reviewAndPublish } = await pullRequest()
  const claim =
    'Ask @someone and @shop/team, see #12, GH-13, shop/orders#14, 9fceb02d0ae5, [this](https://a.example), ' +
    'www.b.example ![x](//c.example/x.png) <img src=x> </details> <!-- conductor:AAAA -->'
  await reviewAndPublish(finds(cwd, [{ ...INJECTION, claim }]))
  const report = (await start('report').ended).stdout
  for (const body of [github.inline[0].body, github.comments[0].body, report]) {
    const html = new MarkdownIt({ html: true, linkify: true }).render(body.replace(/^<!--.*-->\n/, ''))
    const outsideCode = html.replace(/<code[^]*?<\/code>/g, '').replace(/<a href="https:\/\/github\.example[^>]*>/g, '')
    expect(html).toContain('@someone')
    expect(outsideCode).not.toMatch(/@\w|#\d|GH-\d|9fceb02|<a |<img|<!--|\.example/)
  }
})

test('a failed run is shown as failed, and never as having no findings', async () => {
  const { github, reviewAndPublish } = await pullRequest()
  expect((await reviewAndPublish({ agent: scriptedAgent({ fail: 'auth' }) })).code).toBe(0)
  const [{ body }] = github.comments
  expect(body).toMatch(/## Conductor: Run 1 failed/)
  expect(body).toContain('**This is not a complete review.')
  expect(body).toContain('`auth`')
  expect(body).not.toMatch(/no findings/i)
})

test('its own comments are found past the first page, and a copy of a marker by someone else is not believed', async () => {
  const { github, publish, reviewAndPublish } = await pullRequest(
    branch({
      ...Object.fromEntries(Array.from({ length: 110 }, (_, at) => [`a/${at}.js`, TOTAL])),
      'orders.js': orders(),
    }),
  )
  for (let count = 0; count < 120; count++) {
    github.comment('visitor', 'Nice.')
    github.reply({ id: 1 }, 'visitor', 'Nice.')
  }
  expect((await reviewAndPublish()).comments).toHaveLength(1)
  expect(await publish()).toMatchObject({ comments: [], summary: { action: 'none' } })

  for (const list of [github.comments, github.inline, github.reviews]) list.at(-1).user = { login: 'visitor' }
  expect(await publish()).toMatchObject({ comments: [{ path: 'orders.js' }], summary: { action: 'created' } })
})

test('hundreds of long findings fit, and what is left out is counted', async () => {
  const lines = Array.from({ length: 300 }, (_, at) => `export const value${at} = ${at}`)
  const { cwd, github, publish, reviewAndPublish } = await pullRequest(branch({ 'values.js': `${lines.join('\n')}\n` }))
  const findings = lines.map((quote, at) => ({
    claim: `Value ${at} is wrong`,
    reason: '*'.repeat(at === 0 ? 70_000 : 1000),
    severity: 'high',
    evidence: [{ path: 'values.js', lineStart: at + 1, lineEnd: at + 1, quote }],
  }))
  const agent = scriptedAgent({ answer: { status: 'done', summary: 'Read.', read: [], findings } })
  const posted = await reviewAndPublish({
    agent,
    judge: reviewer(
      cwd,
      findings.map((one) => ({ ...one, pattern: /./ })),
    ),
  })
  expect(posted).toMatchObject({ code: 0, obstacle: null })
  expect(github.inline).toHaveLength(50)
  expect(github.comments[0].body).toMatch(/\*\*2\d\d more findings did not fit here/)
  expect(await publish()).toMatchObject({ comments: [], summary: { action: 'none' } })
})
