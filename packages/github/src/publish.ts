// Posts a run on a pull request. All that it knows of earlier posts it reads from there, so it can be killed and repeated.
import type { RunState } from '@conductor/contract'
import { msg } from '@conductor/contract/internal/text'
import {
  type PullSummaryOptions,
  renderPullComment,
  renderPullReview,
  standingFindings,
} from '@conductor/report/internal'
import type { RecordedFinding } from '@conductor/runtime'
import { type Client, connect, isForbidden, type PullTarget, readRefusal, withRetries } from './client.ts'
import { type Conversation, findPosted, readConversation, type Thread } from './conversation.ts'
import { makeVersion, withMarker } from './marker.ts'
import { placeFinding, type Position } from './placement.ts'
import { judgeCommands, type Replies } from './replies.ts'
import { MAX_BODY, writeSummary } from './summary.ts'
import { matchThreads, updateThread } from './threads.ts'

/** GitHub lets a token create 80 pieces of content a minute. The rest go in the summary. */
const MOST_INLINE = 50

export interface PublishRequest {
  readonly state: RunState
  readonly commit: { readonly head: string; readonly dirty: boolean }
  readonly findings: readonly RecordedFinding[]
  /** Leads from the repository's root to the workspace, such as `packages/app/`. */
  readonly prefix: string
  readonly dryRun: boolean
}

export interface InlineComment extends Position {
  readonly body: string
}

export interface Published extends Pick<Replies, 'ignored'> {
  /** `superseded`: the pull request has moved on, and has a summary of its new head. `read_only`: the token may not write. */
  readonly status: 'published' | 'dry_run' | 'superseded' | 'read_only'
  readonly summary: {
    readonly action: 'created' | 'edited' | 'none'
    readonly url: string | null
    readonly body: string
  }
  /** Those that were posted now, or in a dry run would be. */
  readonly comments: readonly InlineComment[]
  /** How many earlier inline comments were brought up to date. */
  readonly edited: number
  /** Why there are no inline comments. */
  readonly obstacle: Obstacle['kind'] | null
  /** GitHub's own words, if it refused the inline comments or the summary. */
  readonly cause: string | null
}

type Obstacle = NonNullable<PullSummaryOptions['obstacle']>

export const publish = (target: PullTarget, request: PublishRequest): Promise<Published> =>
  withRetries(target, async (isLastTry) => publishOnce(await connect(target), request, isLastTry))

async function publishOnce(client: Client, request: PublishRequest, isLastTry: boolean): Promise<Published> {
  const { octokit, repo, target } = client
  const { state, commit, findings, dryRun } = request
  const { data: pull } = await octokit.request('GET /repos/{owner}/{repo}/pulls/{pull_number}', {
    ...repo,
    pull_number: target.number,
  })
  const conversation = forPlaybook(await readConversation(client), state.name)
  const { accepted, ignored } = await judgeCommands(client, conversation)
  const earlier = conversation.summaries.find(({ isOwn }) => isOwn)

  const byId = new Map(findings.map((one) => [one.finding.id, one]))
  const standing = standingFindings(state).flatMap(({ id }) => byId.get(id) ?? [])
  const stands = new Set(standing)
  const match = (threads: readonly Thread[]): Map<string, Thread> =>
    matchThreads(findings, threads, (one) => stands.has(one))
  let threads = match(conversation.threads)
  let obstacle: Obstacle | undefined =
    pull.head.sha === commit.head
      ? commit.dirty
        ? { kind: 'dirty' }
        : undefined
      : { kind: 'moved', head: pull.head.sha }

  const summarize = (): string => {
    const urls = new Map([...threads].map(([id, { url }]) => [id, url]))
    const byKey = accepted.filter((command) => conversation.commands.includes(command))
    return writeSummary({ state, head: commit.head, standing, urls, accepted, byKey, obstacle })
  }
  const done = { comments: [] as readonly InlineComment[], edited: 0 }
  const end = (
    status: Published['status'],
    action: Published['summary']['action'] = 'none',
    url = earlier?.url ?? null,
  ): Published => ({
    status,
    summary: { action, url, body: summarize() },
    ...done,
    obstacle: obstacle?.kind ?? null,
    cause: obstacle && 'cause' in obstacle ? obstacle.cause : null,
    ignored,
  })
  if (obstacle?.kind === 'moved' && earlier?.marker.head === pull.head.sha) return end('superseded')

  // Whatever becomes of the inline comments, the summary is posted.
  const withoutThread = obstacle ? [] : standing.filter(({ finding }) => !threads.has(finding.id))
  const wanted = await writeComments(client, request, withoutThread).catch((error: unknown) => {
    obstacle = { kind: 'unlisted', cause: readRefusal(error, isLastTry) }
    return []
  })
  if (dryRun) return { ...end('dry_run'), comments: wanted }
  const beforeWriting = obstacle
  if (wanted.length > 0) {
    try {
      await postReview(client, request, wanted)
      done.comments = wanted
    } catch (error) {
      obstacle = { kind: 'refused', cause: readRefusal(error, isLastTry) }
    }
  }
  if (done.comments.length > 0) threads = match(forPlaybook(await readConversation(client), state.name).threads)
  for (const one of obstacle ? [] : findings) {
    const thread = threads.get(one.finding.id)
    const body = thread?.isOwn && updateThread(thread, one, state, stands.has(one))
    if (!thread || !body || body === thread.body || body.length > MAX_BODY) continue
    try {
      await octokit.request('PATCH /repos/{owner}/{repo}/pulls/comments/{comment_id}', {
        ...repo,
        comment_id: thread.id,
        body,
      })
      done.edited++
    } catch (error) {
      target.say(msg`The comment at ${thread.url} was not updated. GitHub says: ${readRefusal(error, isLastTry)}`)
    }
  }
  try {
    const body = summarize()
    if (earlier?.body === body) return end('published')
    const { data } = earlier
      ? await octokit.request('PATCH /repos/{owner}/{repo}/issues/comments/{comment_id}', {
          ...repo,
          comment_id: earlier.id,
          body,
        })
      : await octokit.request('POST /repos/{owner}/{repo}/issues/{issue_number}/comments', {
          ...repo,
          issue_number: target.number,
          body,
        })
    if (data.user && data.user.login !== client.login)
      target.say(
        msg`This token posts as ${data.user.login}. Add --author '${data.user.login}', or the next publish will post it all again.`,
      )
    return end('published', earlier ? 'edited' : 'created', data.html_url)
  } catch (error) {
    if (!isForbidden(error)) throw error
    obstacle = beforeWriting
    return { ...end('read_only'), cause: readRefusal(error, isLastTry) }
  }
}

const forPlaybook = ({ summaries, threads, commands }: Conversation, name: string): Conversation => {
  const own = summaries.filter(({ marker }) => marker.name === name)
  const others = new Set(summaries.flatMap((summary) => (own.includes(summary) ? [] : summary.marker.versions)))
  return {
    summaries: own,
    threads: threads.filter(({ marker }) => marker.name === name),
    commands: commands.filter(({ version }) => !version || !others.has(version)),
  }
}

/** The inline comments for these findings. None if this run has had its review. */
async function writeComments(
  client: Client,
  { state, prefix }: PublishRequest,
  findings: readonly RecordedFinding[],
): Promise<InlineComment[]> {
  if (findings.length === 0) return []
  const page = { ...client.repo, pull_number: client.target.number, per_page: 100 }
  const reviews = await client.octokit.paginate('GET /repos/{owner}/{repo}/pulls/{pull_number}/reviews', page)
  if (findPosted(client, 'review', reviews).some(({ marker }) => marker.run === state.uuid)) return []
  const files = await client.octokit.paginate('GET /repos/{owner}/{repo}/pulls/{pull_number}/files', page)
  const comments = findings.values().flatMap(({ finding, claims }) => {
    const placed = placeFinding(finding, files, prefix)
    if (!placed) return []
    const { name } = state
    const body = withMarker(
      {
        kind: 'finding',
        name,
        fingerprint: finding.fingerprint,
        closing: null,
        versions: [makeVersion(claims)],
      },
      renderPullComment(finding, state, { canDismiss: claims.length > 0, suggestion: placed.suggestion }),
    )
    return body.length > MAX_BODY ? [] : [{ ...placed.position, body }]
  })
  return [...comments.take(MOST_INLINE)]
}

/** GitHub does not say which comment it minds, so a refused review is not tried again with fewer. */
async function postReview(
  client: Client,
  { state, commit }: PublishRequest,
  comments: readonly InlineComment[],
): Promise<void> {
  await client.octokit.request('POST /repos/{owner}/{repo}/pulls/{pull_number}/reviews', {
    ...client.repo,
    pull_number: client.target.number,
    commit_id: commit.head,
    event: 'COMMENT',
    body: withMarker({ kind: 'review', name: state.name, run: state.uuid }, renderPullReview(state, comments.length)),
    comments: [...comments],
  })
}
