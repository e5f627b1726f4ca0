// Dismissals that people have made by replying on the pull request.
import type { ClaimRecord, Dismissal } from '@conductor/contract'
import { msg, type Text } from '@conductor/contract/internal/text'
import { type Client, connect, httpStatus, isForbidden, type PullTarget, withRetries } from './client.ts'
import { type Command, type Conversation, readConversation } from './conversation.ts'

export interface Replies {
  readonly dismissals: readonly Dismissal[]
  /** The commands that do not count, each with the cause. */
  readonly ignored: readonly { readonly url: string; readonly cause: Text }[]
  /** What Conductor's own comments show as neither fixed nor dismissed. */
  readonly open: readonly (ClaimRecord & { readonly playbook: string })[]
}

export function readReplies(target: PullTarget): Promise<Replies> {
  return withRetries(target, async () => {
    const client = await connect(target)
    const conversation = await readConversation(client)
    const { accepted, ignored } = await judgeCommands(client, conversation)
    const dismissals = accepted.flatMap(
      ({ version, reason, by, at }) => version?.claims.map((claim) => ({ ...claim, reason, by, at })) ?? [],
    )
    return { dismissals, ignored, open: listOpen(conversation) }
  })
}

function listOpen({ summaries, threads }: Conversation): Replies['open'] {
  const posted = [
    ...summaries.map(({ marker: { name, versions } }) => ({ name, versions })),
    ...threads.flatMap(({ marker: { name, versions, closing } }) =>
      closing ? [] : { name, versions: versions.slice(-1) },
    ),
  ]
  return posted.flatMap(({ name, versions }) =>
    versions.flatMap(({ claims }) => claims.map((claim) => ({ ...claim, playbook: name }))),
  )
}

export async function judgeCommands(
  client: Client,
  { commands, threads }: Conversation,
): Promise<{ readonly accepted: readonly Command[] } & Pick<Replies, 'ignored'>> {
  const writers = new Map<string, boolean>()
  const accepted: Command[] = []
  const ignored: Replies['ignored'][number][] = []
  for (const command of [...commands, ...threads.flatMap((thread) => thread.commands)]) {
    const { url, by, reason, version } = command
    let cause = !version?.claims.length
      ? msg`it names no finding that can be dismissed`
      : reason
        ? undefined
        : msg`it gives no reason`
    if (!cause && !writers.has(by)) writers.set(by, await canWrite(client, by))
    if (!cause && !writers.get(by)) cause = msg`GitHub does not show that ${by} has write access`
    if (cause) ignored.push({ url, cause })
    else accepted.push(command)
  }
  return { accepted, ignored }
}

/** A comment's own `author_association` will not do: a member of the organization may have no access to this repository. */
async function canWrite({ octokit, repo }: Client, username: string): Promise<boolean> {
  try {
    const { data } = await octokit.request('GET /repos/{owner}/{repo}/collaborators/{username}/permission', {
      ...repo,
      username,
    })
    return data.permission === 'admin' || data.permission === 'write'
  } catch (error) {
    if (httpStatus(error) === 404 || isForbidden(error)) return false
    throw error
  }
}
