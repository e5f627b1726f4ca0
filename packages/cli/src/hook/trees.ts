// In which checkouts the agent worked, and where its work in each began.
import { existsSync, readFileSync, realpathSync } from 'node:fs'
import { basename, dirname, join, relative } from 'node:path'
import { askGit } from '@conductor/adapter/internal/git'
import { LiveWorkspace } from '@conductor/runtime/internal/fingerprint'
import { isAncestor, listSharedRefs } from '../done/base.ts'
import type { Call } from './call.ts'
import { findTop, type Repository } from './checkouts.ts'
import { holdsHook } from './command.ts'
import { type Conversation, listTakenCheckouts, type Tree, type Trees } from './conversation.ts'
import { HARNESSES } from './harnesses.ts'

/** What git's log of references says of a move of HEAD to a commit that was there already. */
const ARRIVAL = /^(?:checkout|reset|clone):|: Fast-forward$|^(?:rebase|pull)[^:]* \((?:start|finish|abort)\):|^$/

/** The nearest folder in which the hook is installed, from the top of its checkout. With none, it is the top. */
export function findProjectPath(top: string, from: string): string {
  const files = Object.values(HARNESSES).map(({ file }) => file)
  for (let folder = realpathSync(from); folder.length > top.length; folder = dirname(folder))
    if (files.some((file) => holdsHook(join(folder, file)))) return relative(top, folder)
  return ''
}

export async function stampFiles(folder: string): Promise<string | null> {
  return existsSync(folder) ? ((await LiveWorkspace.open(folder))?.stamp() ?? null) : null
}

/** Newest first. */
function listMoves(top: string, ref = 'HEAD'): { commit: string; cause: string }[] {
  const lines = askGit(top, ['reflog', 'show', '--format=%H %gs', ref, '--'])?.split('\n') ?? []
  return lines.filter(Boolean).map((line) => ({ commit: line.split(' ')[0] ?? '', cause: line.replace(/^\S+ ?/, '') }))
}

const readHead = (top: string): string | null =>
  askGit(top, ['rev-parse', '--verify', '--quiet', 'HEAD'])?.trim() ?? null

/** An agent that has left the repository counts as being where it started. */
function findCurrentCheckout({ checkouts, top }: Repository, { cwd }: Call): string {
  const found = checkouts.length > 1 ? findTop(cwd) : top
  return found !== undefined && checkouts.includes(found) ? found : top
}

/** Every checkout as a turn finds it, since the agent may go to any. */
export async function surveyTrees(
  repository: Repository,
  call: Call,
  project: string,
  earlier: Conversation | undefined,
): Promise<Trees> {
  const here = findCurrentCheckout(repository, call)
  const trees: Record<string, Tree> = {}
  for (const checkout of repository.checkouts) {
    const known = earlier?.trees[checkout]
    // The work of a turn that was interrupted is still to be checked, also in a worktree that it made.
    if (earlier?.isOpen) {
      if (known) trees[checkout] = { ...known, isEntered: known.isEntered || checkout === here }
      continue
    }
    const { base, moves } = known?.isEntered ? known : { base: readHead(checkout), moves: listMoves(checkout).length }
    // One that cannot be read now is checked if the agent goes there.
    const given = await stampFiles(join(checkout, project)).catch(() => null)
    trees[checkout] = { base, moves, given, isEntered: checkout === here || !!known?.isEntered }
  }
  return trees
}

/**
 * The checkouts that this conversation answers for: those that it has been in, and those that its transcript names,
 * unless another conversation is at work there. With no transcript, any may have been named.
 */
export function listOwnTrees(repository: Repository, call: Call, conversation: Conversation, file: string): Trees {
  const { checkouts, top, main } = repository
  const here = findCurrentCheckout(repository, call)
  const transcript = checkouts.length > 1 ? readTranscript(call.transcript) : undefined
  const taken = checkouts.length > 1 ? listTakenCheckouts(file, conversation.began) : []
  const hasStarted = Object.keys(conversation.trees).length > 0
  const isNamed = (checkout: string): boolean => {
    const inner = checkouts.filter((one) => one.startsWith(`${checkout}/`))
    const text = inner.reduce((rest, path) => rest?.replaceAll(path, ''), transcript)
    const name = basename(checkout).replace(/[^\w]/g, '\\$&')
    return text === undefined ? hasStarted : new RegExp(`(?<![\\w-])${name}(?![\\w-])`).test(text)
  }
  const own = checkouts.flatMap((checkout): [string, Tree][] => {
    const known = conversation.trees[checkout]
    const isEntered = checkout === here || (hasStarted ? !!known?.isEntered : checkout === top)
    if (!isEntered && (taken.includes(checkout) || !isNamed(checkout))) return []
    if (known) return [[checkout, { ...known, isEntered }]]
    // A worktree that was made during the turn began at the first commit in its log.
    const base = hasStarted && checkout !== main ? (listMoves(checkout).at(-1)?.commit ?? null) : null
    const isUntouched =
      base !== null && base === readHead(checkout) && askGit(checkout, ['status', '--porcelain']) === ''
    return isUntouched ? [] : [[checkout, { base, moves: 0, given: null, isEntered }]]
  })
  return Object.fromEntries(own)
}

function readTranscript(file: string | undefined): string | undefined {
  try {
    // It is JSON, in which a name may come straight after an escaped line break.
    return file === undefined ? undefined : readFileSync(file, 'utf8').replace(/\\[nt]/g, ' ')
  } catch {
    return undefined
  }
}

/**
 * Moves the base past other people's commits that a fast-forward or a rebase brought in. `done` sees a merge by itself.
 * A commit that was made in one of `trees`, or pushed from here, stays a part of the work. It runs in the checkout.
 */
export function advanceBase(base: string | null, trees: Trees): string | null {
  const ask = (...args: string[]): string | undefined => askGit('.', args)?.trim()
  if (base === null || base === readHead('.') || listMoves('.').length === 0) return base
  const fork = ask('merge-base', 'HEAD', base)
  if (!fork) return base
  const refs = listSharedRefs()
  const made = Object.entries(trees).flatMap(([top, { moves }]) =>
    listMoves(top)
      .slice(0, -moves || undefined)
      .filter(({ cause }) => !ARRIVAL.test(cause)),
  )
  const pushed = refs.flatMap((ref) => listMoves('.', ref)).filter(({ cause }) => cause === 'update by push')
  const own = new Set([...made, ...pushed].map(({ commit }) => commit))
  let advanced = fork
  for (const ref of refs) {
    const shared = ask('merge-base', 'HEAD', ref)
    if (!shared || !isAncestor(advanced, shared)) continue
    const commits = ask('rev-list', `${fork}..${shared}`)?.split('\n')
    if (commits && !commits.some((commit) => own.has(commit))) advanced = shared
  }
  return advanced
}
