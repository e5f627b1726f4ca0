import { git, write } from '@conductor/test-kit'
import { expect, test } from 'vitest'
import { checkRequest } from './openapi.ts'
import { commit, INJECTED, orders, pullRequest, review } from './support.ts'

test.each(['pulls/create-review', 'issues/create-comment'])(
  'killed just after %s, it posts nothing twice',
  async (last) => {
    const { cwd, github, start, publish } = await pullRequest()
    await review(cwd)
    const first = start('publish', '--pr', '7')
    github.intercept = async (operation, handle) => {
      const answer = handle()
      if (operation === last && first.child.kill('SIGKILL')) await first.ended
      return answer
    }
    expect((await first.ended).signal).toBe('SIGKILL')
    expect((await publish()).code).toBe(0)
    expect(github.writes()).toEqual(['pulls/create-review', 'issues/create-comment'])
  },
)

test('a review that went through although GitHub answered 502 is not posted again', async () => {
  const { github, reviewAndPublish } = await pullRequest()
  github.intercept = (operation, handle) =>
    operation === 'pulls/create-review' ? (handle(), { status: 502, body: { message: 'Bad Gateway' } }) : handle()
  expect((await reviewAndPublish()).code).toBe(0)
  expect(github.writes()).toEqual(['pulls/create-review', 'issues/create-comment'])
})

test('a list that is cut off is read again, and is never taken for an empty one', async () => {
  const { github, publish, reviewAndPublish } = await pullRequest()
  await reviewAndPublish()
  const cuts = ['connection', 'body']
  github.intercept = (operation, handle) => ({ ...handle(), cut: operation === 'issues/list-comments' && cuts.pop() })
  expect(await publish()).toMatchObject({ code: 0, summary: { action: 'none' } })
  cuts.push('connection', 'connection', 'connection')
  expect(await publish()).toMatchObject({ code: 1, error: { message: expect.stringContaining('cut off') } })
  expect(github.writes()).toEqual(['pulls/create-review', 'issues/create-comment'])
})

test.each([422, 500])('the summary is posted when the list of files ends in %i', async (status) => {
  const { github, reviewAndPublish } = await pullRequest()
  const message = 'Sorry, this diff is taking too long to generate.'
  github.intercept = (operation, handle) =>
    operation === 'pulls/list-files' ? { status, body: { message } } : handle()
  expect(await reviewAndPublish()).toMatchObject({ code: 0, obstacle: 'unlisted', cause: message })
  expect(github.comments).toMatchObject([{ body: expect.stringMatching(/taking too long[^]*SQL injection in remove/) }])
})

test('a pending review is named as the cause, and the comments follow once it is gone', async () => {
  const { github, publish, reviewAndPublish } = await pullRequest()
  github.reviews.push({ id: 1, state: 'PENDING', user: { login: github.login }, body: '' })
  expect((await reviewAndPublish()).stderr).toContain('Submit or discard your pending review')
  expect(github.comments[0].body).toContain('one pending review')
  github.reviews.pop()
  expect(await publish()).toMatchObject({ cause: null, comments: [{ line: 2 }], summary: { action: 'edited' } })
})

const inSeconds = (seconds: number) => String(Math.ceil(Date.now() / 1000) + seconds)
const SECONDARY = { message: 'You have exceeded a secondary rate limit' }
const PRIMARY = { message: 'API rate limit exceeded' }

test.each([
  ['retry-after', () => ({ status: 429, body: SECONDARY, headers: { 'retry-after': '1' } })],
  [
    'its reset',
    () => ({
      status: 403,
      body: PRIMARY,
      headers: { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': inSeconds(0) },
    }),
  ],
])('a rate limit is waited out by %s', async (_, refusal) => {
  const { github, reviewAndPublish } = await pullRequest()
  const refusals = [refusal]
  github.intercept = (operation, handle) => (operation === 'pulls/create-review' && refusals.pop()?.()) || handle()
  expect(await reviewAndPublish()).toMatchObject({
    code: 0,
    stderr: expect.stringContaining('rate limit is reached. Waiting'),
  })
  expect(github.inline).toHaveLength(1)
})

test('a rate limit that lasts an hour is an error, and is not taken for a read-only token', async () => {
  const { github, reviewAndPublish } = await pullRequest()
  const headers = { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': inSeconds(3600) }
  github.intercept = (operation, handle) =>
    operation === 'pulls/create-review' ? { status: 403, body: PRIMARY, headers } : handle()
  expect(await reviewAndPublish()).toMatchObject({
    code: 1,
    error: { message: expect.stringContaining('Try again later') },
  })
})

test('when the head has moved there are no inline comments, and a newer summary is never replaced', async () => {
  const { cwd, github, publish, reviewAndPublish } = await pullRequest()
  await review(cwd)
  commit(cwd, { 'orders.js': orders(INJECTED, '// Orders.\n') })
  expect(await publish()).toMatchObject({ obstacle: 'moved', comments: [] })
  expect(github.comments[0].body).toContain('so this is about another commit')
  expect(github.comments[0].body).toContain('SQL injection in remove')

  expect((await reviewAndPublish()).comments).toMatchObject([{ line: 3 }])
  const { body } = github.comments[0]
  expect((await publish('1')).status).toBe('superseded')
  expect(github.comments[0].body).toBe(body)
})

test('a force-push while it posts, and uncommitted edits, put the findings in the summary', async () => {
  const { cwd, github, reviewAndPublish } = await pullRequest()
  github.intercept = (operation, handle) => {
    if (operation === 'pulls/create-review') git(cwd, 'commit', '--quiet', '--amend', '--message=Another')
    return handle()
  }
  expect(await reviewAndPublish()).toMatchObject({ code: 0, obstacle: 'refused' })
  expect(github.comments[0].body).toMatch(/GitHub refused the inline comments[^]*SQL injection in remove/)
  write(cwd, { 'orders.js': orders(INJECTED, '// Not committed.\n') })
  expect((await reviewAndPublish()).obstacle).toBe('dirty')
  expect(github.inline).toEqual([])
})

test('a read-only token and a dry run post nothing, and print the summary', async () => {
  const { cwd, github, start } = await pullRequest()
  await review(cwd)
  expect((await start('publish', '--pr', '7', '--dry-run').ended).stdout).toMatch(/--- orders.js:2[^]*--- The summary/)
  expect(github.writes()).toEqual([])
  github.readOnly = true
  expect(await start('publish', '--pr', '7').ended).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('SQL injection in remove'),
    stderr: expect.stringContaining('The token may not write'),
  })
  expect(github.comments).toEqual([])
})

test("a person's token and an app's find their own comments", async () => {
  const { github, publish, reviewAndPublish } = await pullRequest()
  github.login = 'maintainer'
  await reviewAndPublish()
  expect((await publish()).summary.action).toBe('none')
  github.login = 'shop-app[bot]'
  expect((await publish()).stderr).toContain("Add --author 'shop-app[bot]'")
  await publish('--author', github.login)
  expect(github.comments.map(({ user }) => user.login)).toEqual(['maintainer', 'shop-app[bot]'])
})

test.each([
  [{ GITHUB_TOKEN: '' }, [], 'Set GITHUB_TOKEN'],
  [{ GITHUB_TOKEN: 'another-dummy-token' }, [], 'GitHub does not accept GITHUB_TOKEN'],
  [{ GITHUB_REPOSITORY: 'orders' }, [], 'as OWNER/NAME'],
  [{}, ['--pr', '8'], 'no pull request 8 in shop/orders'],
  [{}, ['--pr', 'seven'], 'by its number'],
])('%j %j is refused', async (env, args, message) => {
  const { cwd, github, publish } = await pullRequest()
  await review(cwd)
  Object.assign(github.env, env)
  expect(await publish(...args)).toMatchObject({ code: 2, error: { message: expect.stringContaining(message) } })
})

test('the stand-in refuses what the description or GitHub does not allow', async () => {
  const reviews = new URL('http://127.0.0.1/repos/shop/orders/pulls/7/reviews')
  expect(() => checkRequest('POST', reviews, { event: 'SHRUG' })).toThrow('must be equal to one of the allowed values')
  expect(() => checkRequest('POST', reviews, { comments: [{ path: 'a', body: 'b', startLine: 1 }] })).toThrow(
    'additional properties',
  )
  expect(() => checkRequest('GET', new URL('?perPage=1', reviews), undefined)).toThrow('additional properties')
  const { github } = await pullRequest()
  const response = await fetch(github.env.GITHUB_API_URL + reviews.pathname, {
    method: 'POST',
    headers: { authorization: `token ${github.env.GITHUB_TOKEN}` },
    body: JSON.stringify({ event: 'COMMENT', body: 'Hello', comments: [{ path: 'orders.js', line: 9, body: 'Here' }] }),
  })
  expect(response.status).toBe(422)
})
