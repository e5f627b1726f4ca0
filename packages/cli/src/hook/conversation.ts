// What the hook remembers of a conversation. It lies in git's own folder, where cleaning the workspace does not reach.
import { hash } from 'node:crypto'
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Repository } from './checkouts.ts'

const HOUR_MS = 3_600_000
const KEPT_MS = 30 * 24 * HOUR_MS

export interface Tree {
  /** The commit at which the work in it began. `null`: not known. */
  readonly base: string | null
  /** How long the log of its HEAD was then. */
  readonly moves: number
  /** A stamp of the files that the agent was given. While none is written to, there is nothing to check. */
  readonly given: string | null
  /** This conversation has been in it. */
  readonly isEntered: boolean
}

export type Trees = Readonly<Record<string, Tree>>

export interface Conversation {
  /** The project's path from the top of a checkout. */
  readonly project: string
  /** By the top of each checkout. */
  readonly trees: Trees
  /** When the turn began. */
  readonly began: number
  /** What the person had accepted then. The agent cannot add to it. */
  readonly accepted: readonly string[]
  /** A turn has begun, and its work has had no verdict that let it end. */
  readonly isOpen: boolean
  readonly refusals: number
  /** Why the agent was sent back in this turn without using up a refusal. Each reason serves once. */
  readonly reminders: readonly string[]
  /** A harness may hold the hook under several entries. Those that have not had this answer yet get it as it is. */
  readonly last?: {
    readonly entries: readonly string[]
    readonly time?: number | undefined
    readonly stamps: string
    readonly answer: Answer
  }
}

export interface Answer {
  /** For the agent, which is sent back. */
  readonly refusal?: string
  /** For the person. */
  readonly message?: string
}

export const locateConversation = ({ gitFolder }: Repository, session: string): string =>
  join(gitFolder, 'conductor-hook', `${hash('sha256', session)}.json`)

export function recall(file: string): Conversation | undefined {
  try {
    const conversation = JSON.parse(readFileSync(file, 'utf8')) as Conversation
    return conversation.trees ? conversation : undefined
  } catch {
    return undefined
  }
}

const readTime = (file: string): number => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0
const listSiblings = (file: string): string[] => readdirSync(dirname(file)).map((name) => join(dirname(file), name))

export function remember(file: string, conversation: Conversation): void {
  mkdirSync(dirname(file), { recursive: true })
  writeFileSync(`${file}.${process.pid}`, JSON.stringify(conversation))
  renameSync(`${file}.${process.pid}`, file)
  for (const path of listSiblings(file)) {
    const changed = readTime(path)
    if (changed > 0 && changed < Date.now() - KEPT_MS) rmSync(path, { force: true })
  }
}

/** The checkouts in which other conversations have been at work since a time. */
export function listTakenCheckouts(file: string, since: number): string[] {
  return listSiblings(file).flatMap((path) => {
    const changed = readTime(path)
    const other = path !== file && path.endsWith('.json') && changed > since - HOUR_MS ? recall(path) : undefined
    if (!other || (!other.isOpen && changed < since)) return []
    return Object.keys(other.trees).filter((top) => other.trees[top]?.isEntered)
  })
}

/** Runs one call for a conversation at a time. `work` learns whether another was running when this one came. */
export async function takeTurns<T>(
  file: string,
  deadline: number,
  work: (hasWaited: boolean) => Promise<T>,
): Promise<T> {
  const lock = `${file}.lock`
  mkdirSync(dirname(file), { recursive: true })
  let hasWaited = false
  while (!tryLock(lock)) {
    if (performance.now() > deadline) throw new Error('Another check of this conversation has not ended.')
    if (isAbandoned(lock)) rmSync(lock, { force: true })
    else hasWaited = await sleep(100, true)
  }
  try {
    return await work(hasWaited)
  } finally {
    rmSync(lock, { force: true })
  }
}

function tryLock(lock: string): boolean {
  try {
    writeFileSync(lock, String(process.pid), { flag: 'wx' })
    return true
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EEXIST') return false
    throw error
  }
}

function isAbandoned(lock: string): boolean {
  try {
    const holder = Number(readFileSync(lock, 'utf8'))
    if (holder) process.kill(holder, 0)
    return Date.now() - readTime(lock) > (holder ? HOUR_MS / 4 : 5000)
  } catch {
    return true
  }
}
