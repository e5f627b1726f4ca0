// What is on a pull request already: Conductor's own comments, and the commands that people have written.
import type { Client } from './client.ts'
import { type Marker, readMarker, type Version } from './marker.ts'

const COMMAND = /^\s*\/conductor[^\S\n]+dismiss(?:\s+(.*))?$/is

export interface Posted<Kind extends Marker['kind']> {
  readonly id: number
  readonly url: string
  readonly body: string
  readonly marker: Marker<Kind>
  /** The body after the marker. */
  readonly rest: string
  /** This token can edit it. */
  readonly isOwn: boolean
}

/** A `/conductor dismiss`, by anyone. */
export interface Command {
  readonly id: number
  readonly url: string
  readonly by: string
  readonly at: string
  readonly reason: string
  /** What it is about. `undefined`: it names no finding. */
  readonly version: Version | undefined
}

export interface Thread extends Posted<'finding'> {
  readonly commands: readonly Command[]
}

export interface Conversation {
  readonly summaries: readonly Posted<'summary'>[]
  readonly threads: readonly Thread[]
  /** Those outside any thread, which name their finding by its key. */
  readonly commands: readonly Command[]
}

interface Comment {
  readonly id: number | bigint
  readonly html_url: string
  readonly body?: string | null
  readonly user: { readonly login: string } | null
}

export function findPosted<Kind extends Marker['kind']>(
  client: Client,
  kind: Kind,
  comments: readonly Comment[],
): Posted<Kind>[] {
  return comments.flatMap(({ id, html_url: url, body, user }) => {
    const read = body && user && client.trusted.has(user.login) ? readMarker(body) : undefined
    if (!body || read?.marker.kind !== kind) return []
    return {
      id: Number(id),
      url,
      body,
      marker: read.marker as Marker<Kind>,
      rest: read.rest,
      isOwn: user?.login === client.login,
    }
  })
}

function findCommands(comments: readonly (Comment & { readonly created_at: string })[]): Omit<Command, 'version'>[] {
  return comments.flatMap(({ id, html_url: url, body, user, created_at: at }) => {
    const match = COMMAND.exec(body ?? '')
    return match && user ? { id: Number(id), url, by: user.login, at, reason: match[1]?.trim() ?? '' } : []
  })
}

export async function readConversation(client: Client): Promise<Conversation> {
  const { octokit, repo, target } = client
  const page = { ...repo, per_page: 100 }
  const general = await octokit.paginate('GET /repos/{owner}/{repo}/issues/{issue_number}/comments', {
    ...page,
    issue_number: target.number,
  })
  const inline = await octokit.paginate('GET /repos/{owner}/{repo}/pulls/{pull_number}/comments', {
    ...page,
    pull_number: target.number,
  })

  const summaries = findPosted(client, 'summary', general)
  const byKey = new Map(
    summaries.flatMap(({ marker }) => marker.versions.map((version) => [version.key, version] as const)),
  )
  const commands = findCommands(general).map((command) => {
    const [, key = '', reason = ''] = /^(\S*)\s*(.*)$/s.exec(command.reason) ?? []
    return { ...command, reason, version: byKey.get(key) }
  })
  const replies = Map.groupBy(inline, (comment) => Number(comment.in_reply_to_id))
  const threads = findPosted(client, 'finding', inline).map((posted) => ({
    ...posted,
    commands: findCommands(replies.get(posted.id) ?? []).map((command) => ({
      ...command,
      version: posted.marker.versions.findLast(({ after }) => after < command.id),
    })),
  }))
  return { summaries, threads, commands }
}
