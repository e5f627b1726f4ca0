// A stand-in for GitHub on loopback, with one pull request: the branch `feature` of a real repository, against `main`.
import { once } from 'node:events'
import { createServer } from 'node:http'
import { text } from 'node:stream/consumers'
import { git } from '@conductor/test-kit'
import { expect, onTestFinished } from 'vitest'
import { checkRequest } from './openapi.ts'

export const TOKEN = 'dummy-token-of-the-workflow'
const BOT = 'github-actions[bot]'
const MAX_BODY = 65_536
const NOT_ACCESSIBLE = { status: 403, body: { message: 'Resource not accessible by integration' } }
const unprocessable = (error: string) => ({ status: 422, body: { message: 'Unprocessable Entity', errors: [error] } })

function listFiles(repository: string, head: string) {
  const parts = git(repository, '-c', 'core.quotePath=false', 'diff', '-M', `main...${head}`).split(/^diff --git /m)
  return parts.slice(1).map((part) => {
    const [, old, filename] = /^a\/(.*) b\/(.*)/.exec(part)
    const at = part.indexOf('\n@@')
    return {
      filename,
      ...(old !== filename && { previous_filename: old }),
      ...(at >= 0 && { patch: part.slice(at + 1) }),
    }
  })
}

/** For each hunk, the text of its lines on one side, by their numbers. */
function readHunks(patch = '', side: string) {
  return patch
    .split(/^(?=@@)/m)
    .filter(Boolean)
    .map((hunk) => {
      const [header, ...rows] = hunk.trimEnd().split('\n')
      const first = Number((side === 'LEFT' ? /-(\d+)/ : /\+(\d+)/).exec(header)[1])
      const own = rows.filter((row) => !row.startsWith(side === 'LEFT' ? '+' : '-') && !row.startsWith('\\'))
      return new Map(own.map((row, index) => [first + index, row.slice(1)]))
    })
}

function findCommentFault(comment, files): string | undefined {
  const { path, side = 'RIGHT', line, start_line: start = line, start_side: startSide } = comment
  const file = files.find(({ filename }) => filename === path)
  if (!file) return 'Path could not be resolved'
  if (!readHunks(file.patch, side).some((lines) => lines.has(line) && lines.has(start)))
    return 'Line could not be resolved'
  if ('start_line' in comment && (start >= line || startSide !== side))
    return 'The start line must precede the end line'
  return undefined
}

export async function startGitHub(repository: string) {
  let lastId = 1000
  const github = {
    env: { GITHUB_TOKEN: TOKEN, GITHUB_REPOSITORY: 'shop/orders', GITHUB_API_URL: '' },
    /** Whom the token posts as. Only a person's token may ask who it is. */
    login: BOT,
    readOnly: false,
    permissions: { maintainer: 'write', visitor: 'read' },
    comments: [],
    inline: [],
    reviews: [],
    /** The id of each request's operation. */
    requests: [],
    /** May answer in the stand-in's place. `handle` does what the stand-in would. `cut` breaks off the `connection` or the `body`. */
    intercept: (_operation: string, handle: () => unknown): unknown => handle(),
    comment: (login: string, body: string) => add(github.comments, login, { body }),
    reply: (to, login: string, body: string) =>
      add(github.inline, login, { body, in_reply_to_id: to.id, path: to.path }),
    writes: () => github.requests.filter((operation) => /create|update/.test(operation)),
  }

  function add(list, login: string, fields: object) {
    const id = ++lastId
    const url = `https://github.example/shop/orders/pull/7#comment-${id}`
    list.push({ id, html_url: url, user: { login }, created_at: '2026-01-02T03:04:05Z', ...fields })
    return list.at(-1)
  }

  const head = () => git(repository, 'rev-parse', 'feature').trim()
  const update = (list, id: number, body: string) => {
    const found = list.find((comment) => comment.id === id)
    if (!found) return { status: 404, body: { message: 'Not Found' } }
    return found.user.login === github.login ? { body: Object.assign(found, { body }) } : NOT_ACCESSIBLE
  }

  function createReview({ commit_id: commit = head(), event, body, comments = [] }) {
    if (!git(repository, 'rev-list', 'main..feature').includes(commit))
      return unprocessable('The commit is not part of the pull request')
    if (github.reviews.some(({ state, user }) => state === 'PENDING' && user.login === github.login))
      return unprocessable('User can only have one pending review per pull request')
    const fault = comments.map((comment) => findCommentFault(comment, listFiles(repository, commit))).find(Boolean)
    if (fault) return unprocessable(fault)
    const review = add(github.reviews, github.login, { body, state: event ? 'COMMENTED' : 'PENDING' })
    if (event) for (const comment of comments) add(github.inline, github.login, comment)
    return { body: review }
  }

  function operate(operation: string, parameters, body, url: URL) {
    const page = (items) => {
      const { page: number = 1, per_page: asked = 30 } = parameters
      const size = Math.min(asked, 100)
      const next = new URL(url)
      next.searchParams.set('page', number + 1)
      const headers = number * size < items.length ? { link: `<${next.href}>; rel="next"` } : {}
      return { body: items.slice((number - 1) * size, number * size), headers }
    }
    const isOther =
      (parameters.pull_number ?? parameters.issue_number ?? 7) !== 7 || (parameters.repo ?? 'orders') !== 'orders'
    if (isOther) return { status: 404, body: { message: 'Not Found' } }
    if (body && github.readOnly) return NOT_ACCESSIBLE
    if (body && [body, ...(body.comments ?? [])].some((one) => !one.body || Array.from(one.body).length > MAX_BODY))
      return unprocessable('Body is empty or too long (maximum is 65536 characters)')
    return {
      'users/get-authenticated': () =>
        github.login.endsWith('[bot]') ? NOT_ACCESSIBLE : { body: { login: github.login } },
      'repos/get-collaborator-permission-level': () => ({
        body: { permission: github.permissions[parameters.username] ?? 'none' },
      }),
      'pulls/get': () => ({ body: { number: 7, state: 'open', head: { sha: head() } } }),
      'pulls/list-files': () => page(listFiles(repository, head()).slice(0, 3000)),
      'pulls/list-reviews': () => page(github.reviews),
      'pulls/list-review-comments': () => page(github.inline),
      'pulls/create-review': () => createReview(body),
      'pulls/update-review-comment': () => update(github.inline, parameters.comment_id, body.body),
      'issues/list-comments': () => page(github.comments),
      'issues/create-comment': () => ({ status: 201, body: github.comment(github.login, body.body) }),
      'issues/update-comment': () => update(github.comments, parameters.comment_id, body.body),
    }[operation]()
  }

  const faults: string[] = []
  async function answer(request) {
    const url = new URL(request.url, github.env.GITHUB_API_URL)
    const sent = await text(request)
    const body = sent ? JSON.parse(sent) : undefined
    const { operation, parameters } = checkRequest(request.method, url, body)
    github.requests.push(operation)
    if (request.headers.authorization !== `token ${TOKEN}`) return { status: 401, body: { message: 'Bad credentials' } }
    return github.intercept(operation, () => operate(operation, parameters, body, url))
  }

  const server = createServer((request, response) => {
    void answer(request)
      .catch((error) => (faults.push(error.message), { status: 400, body: { message: error.message } }))
      .then(({ status = 200, headers = {}, body, cut }) => {
        const whole = JSON.stringify(body)
        response.writeHead(status, { 'content-type': 'application/json', ...headers })
        if (cut === 'connection') response.write(whole.slice(0, -1), () => response.destroy())
        else response.end(cut ? whole.slice(0, -1) : whole)
      })
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  github.env.GITHUB_API_URL = `http://127.0.0.1:${server.address().port}`
  onTestFinished(() => {
    server.close().closeAllConnections()
    expect(faults, 'requests that the OpenAPI description does not allow').toEqual([])
  })
  return github
}
