// The connection to one pull request, and GitHub's errors in a user's words.
import { messageOf, msg, type Text, WordedError } from '@conductor/contract/internal/text'
import { ConductorError } from '@conductor/runtime'
import { Octokit } from '@octokit/core'
import { type PaginateInterface, paginateRest } from '@octokit/plugin-paginate-rest'
import { throttling } from '@octokit/plugin-throttling'
import { z } from 'zod'

/** Whom the `GITHUB_TOKEN` of a workflow posts as. */
const ACTIONS_BOT = 'github-actions[bot]'
const MAX_WAIT_SECONDS = 15 * 60
const MAX_WAITS = 3
const MAX_CAUSE_LENGTH = 300
const REQUEST_TIMEOUT_MS = 60_000

export interface PullTarget {
  readonly apiUrl: string
  readonly token: string
  readonly owner: string
  readonly repo: string
  readonly number: number
  /** Whom an app's token posts as. Unlike a person's, it cannot ask. */
  readonly author?: string | undefined
  /** Hears of waits, and of anything else that takes time. */
  readonly say: (message: Text) => void
}

export interface Client {
  readonly octokit: Octokit & { readonly paginate: PaginateInterface }
  readonly target: PullTarget
  readonly repo: { readonly owner: string; readonly repo: string }
  /** Whom this token posts as. Only those comments can be edited. */
  readonly login: string
  /** Anyone can write a marker into a comment, so only these authors' markers are believed. */
  readonly trusted: ReadonlySet<string>
}

export async function connect(target: PullTarget): Promise<Client> {
  const { apiUrl, token, owner, repo, author = ACTIONS_BOT, say } = target
  const wait = (seconds: number, _request: unknown, _octokit: unknown, waits: number): boolean => {
    const isWorthIt = seconds <= MAX_WAIT_SECONDS && waits < MAX_WAITS
    if (isWorthIt) say(msg`GitHub's rate limit is reached. Waiting ${seconds}s.`)
    return isWorthIt
  }
  const octokit = new (Octokit.plugin(paginateRest, throttling))({
    auth: token,
    baseUrl: apiUrl.replace(/\/+$/, ''),
    userAgent: 'conductor',
    throttle: { onRateLimit: wait, onSecondaryRateLimit: wait },
    request: { fetch: fetchWhole },
  })
  const login = await octokit.request('GET /user').then(
    ({ data }) => data.login,
    (error: unknown) => (isForbidden(error) ? author : Promise.reject(error)),
  )
  return { octokit, target, repo: { owner, repo }, login, trusted: new Set([login, author]) }
}

/** Octokit takes a body that breaks off for an empty one, and so a list for one with no items. */
async function fetchWhole(url: string, init: RequestInit): Promise<Response> {
  const response = await fetch(url, { ...init, signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS) })
  if (!response.ok) return response
  try {
    await response.clone().json()
  } catch (error) {
    throw new WordedError(msg`its reply was cut off, or is not JSON`, { cause: error })
  }
  return response
}

interface RequestError extends Error {
  readonly status: number
  readonly response?: { readonly headers: Readonly<Record<string, string | undefined>>; readonly data?: unknown }
}

const asRequestError = (error: unknown): RequestError | undefined =>
  error instanceof Error && error.name === 'HttpError' ? (error as RequestError) : undefined

export const httpStatus = (error: unknown): number | undefined => asRequestError(error)?.status

function isRateLimit({ status, message, response }: RequestError): boolean {
  return (
    status === 429 ||
    (status === 403 && (/rate limit/i.test(message) || response?.headers['x-ratelimit-remaining'] === '0'))
  )
}

/** The token lacks a permission. */
export function isForbidden(error: unknown): boolean {
  const refusal = asRequestError(error)
  return refusal?.status === 403 && !isRateLimit(refusal)
}

const ErrorBody = z.object({
  errors: z.array(z.union([z.string(), z.object({ message: z.string() }).transform(({ message }) => message)])).min(1),
})

/** Why GitHub will not do what it was asked, in its own words. An error that another try may cure is thrown again. */
export function readRefusal(error: unknown, isLastTry: boolean): string {
  const refusal = asRequestError(error)
  if (!refusal || isRateLimit(refusal) || (refusal.status >= 500 && !isLastTry)) throw error
  const words = ErrorBody.safeParse(refusal.response?.data).data?.errors.join('; ') ?? refusal.message
  return words.replace(/\s+/g, ' ').slice(0, MAX_CAUSE_LENGTH).toWellFormed()
}

const RETRY_DELAYS_MS = [1000, 4000]

/**
 * A write that ends in a fault may have gone through, so no single request is repeated. The whole work is, and it
 * starts by reading what is there.
 */
export async function withRetries<T>(target: PullTarget, work: (isLastTry: boolean) => Promise<T>): Promise<T> {
  for (let attempt = 0; ; attempt++) {
    try {
      return await work(attempt === RETRY_DELAYS_MS.length)
    } catch (error) {
      const delay = (httpStatus(error) ?? 0) >= 500 ? RETRY_DELAYS_MS[attempt] : undefined
      if (delay === undefined) throw explain(error, target)
      target.say(msg`GitHub failed (${messageOf(error)}). Trying again.`)
      await new Promise((resolve) => setTimeout(resolve, delay))
    }
  }
}

function explain(error: unknown, { apiUrl, owner, repo, number }: PullTarget): unknown {
  const refusal = asRequestError(error)
  if (!refusal) return error
  const fail = (code: 'usage' | 'io', message: Text): ConductorError =>
    new ConductorError(code, message, { cause: error })
  const again = msg`Try again later: nothing is posted twice.`
  if (isRateLimit(refusal))
    return fail('io', msg`GitHub's rate limit is reached, for longer than is worth waiting. ${again}`)
  if (refusal.status === 401)
    return fail('usage', msg`GitHub does not accept GITHUB_TOKEN. Check that it is whole and has not expired.`)
  if (refusal.status === 403 || refusal.status === 404)
    return fail(
      'usage',
      msg`GitHub shows this token no pull request ${number} in ${owner}/${repo} (${refusal.status}). Check --pr and GITHUB_REPOSITORY, and give the token "pull-requests: write".\nGitHub says: ${refusal.message}`,
    )
  return fail(
    'io',
    msg`${apiUrl} ${refusal.response ? msg`answered ${refusal.status}` : msg`could not be reached`}: ${refusal.message}\n${again}`,
  )
}
