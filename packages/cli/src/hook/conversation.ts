// What the hook remembers of a conversation. It lies in git's own folder, where cleaning the workspace does not reach.
import { createHash } from 'node:crypto'
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { askGit } from '@conductor/adapter/internal/git'

const KEPT_MS = 30 * 24 * 3_600_000

export interface Conversation {
  /** The commit at which it began. `null`: not known. */
  readonly base: string | null
  /** A stamp of the files that the agent was given. While none is written to, there is nothing to check. */
  readonly given: string | null
  /** What the person had accepted when the turn began. The agent cannot add to it. */
  readonly accepted: readonly string[]
  /** A turn has begun, and its work has had no verdict that let it end. */
  readonly isOpen: boolean
  readonly refusals: number
}

function fileOf(session: string): string {
  const folder = askGit('.', ['rev-parse', '--git-path', 'conductor-hook'])?.trim()
  if (!folder) throw new Error(`${process.cwd()} is not in a git repository.`)
  return join(folder, `${createHash('sha256').update(`${process.cwd()}\0${session}`).digest('hex')}.json`)
}

export function recall(session: string): Conversation | undefined {
  try {
    return { accepted: [], ...(JSON.parse(readFileSync(fileOf(session), 'utf8')) as Omit<Conversation, 'accepted'>) }
  } catch {
    return undefined
  }
}

export function remember(session: string, conversation: Conversation): void {
  const file = fileOf(session)
  const folder = dirname(file)
  mkdirSync(folder, { recursive: true })
  writeFileSync(file, JSON.stringify(conversation))
  for (const path of readdirSync(folder).map((name) => join(folder, name))) {
    const changed = statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0
    if (changed < Date.now() - KEPT_MS) rmSync(path, { force: true })
  }
}
