// Where the work began. It loads nothing heavy, so the answer from a receipt is quick.
import { askGit, tryGitSync } from '@conductor/adapter/internal/git'
import { msg } from '@conductor/contract/internal/text'
import { UsageError } from '../exit.ts'

/** Branches that others start from. */
const MAINLINE = /^(?:main|master|trunk|develop|development|dev|next|staging|release[/-].+)$/
const ASK = msg`Name the branch or commit that it began from with --base, and in a shallow clone fetch it.`

export interface Base {
  /** `null`: there is no commit yet, or no repository. */
  readonly commit: string | null
  /** For a tree's `changes`. It differs from `commit` where that was made here, to hold what a merge brought in. */
  readonly revision: string | null
  /** What a person calls it. */
  readonly name: string
}

interface Branch {
  readonly ref: string
  /** Without its remote. */
  readonly name: string
  readonly commit: string
  readonly isCurrent: boolean
  readonly upstream: string
  /** For a remote's HEAD: its default branch. */
  readonly target: string
}

const ask = (...args: string[]): string | undefined => askGit('.', args)?.trim()

export const headCommit = (): string | null => ask('rev-parse', '--verify', '--quiet', 'HEAD') ?? null

export const isAncestor = (older: string, newer: string): boolean =>
  older === newer || ask('merge-base', '--is-ancestor', older, newer) !== undefined

export function findBase(given: string | undefined): Base {
  const branches = listBranches()
  const current = branches.find(({ isCurrent }) => isCurrent)
  const head = current?.commit ?? headCommit()
  if (head === null && given === undefined) return { commit: null, revision: null, name: 'the base' }
  const sources = given === undefined ? findSources(branches, current) : []
  const targets = given === undefined ? sources.map(({ commit }) => commit) : [given]
  const fork =
    targets.length === 0 || targets.includes(head ?? '')
      ? head
      : ask('merge-base', '--end-of-options', 'HEAD', ...targets)
  if (!fork)
    throw new UsageError(msg`${given ?? shorten(sources[0]?.ref)} is no revision that shares history with HEAD. ${ASK}`)

  const commit = addMergedWork(fork, fork === head, branches)
  const source = sources.find((one) => one.commit === fork) ?? sources.find((one) => isAncestor(fork, one.commit))
  const name = (given ?? shorten(source?.ref) ?? current?.name ?? fork).replace(/^([\da-f]{10})[\da-f]{30,}\b/, '$1')
  return { commit, revision: commit === fork ? fork : `=${commit}`, name }
}

const shorten = (ref: string | undefined): string | undefined => ref?.replace(/^refs\/(?:heads|remotes)\//, '')

function listBranches(): Branch[] {
  const format = '--format=%(refname) %(objectname) %(upstream) %(symref) %(HEAD)'
  return (ask('for-each-ref', format, 'refs/heads', 'refs/remotes') ?? '').split('\n').flatMap((line) => {
    const [ref = '', commit = '', upstream = '', target = '', mark] = line.split(' ')
    const name = ref.replace(/^refs\/(?:heads|remotes\/[^/]+)\//, '')
    return ref ? { ref, name, commit, upstream, target, isCurrent: mark === '*' } : []
  })
}

function listMainlines(branches: readonly Branch[]): Branch[] {
  const defaults = branches.filter(({ ref }) => branches.some(({ target }) => target === ref)).map(({ name }) => name)
  return branches.filter(({ name }) => MAINLINE.test(name) || defaults.includes(name))
}

/** The branches through which other people's work reaches this one. */
export function listSharedRefs(): string[] {
  const branches = listBranches()
  const upstream = branches.find(({ isCurrent }) => isCurrent)?.upstream
  const others = listMainlines(branches).filter(({ isCurrent }) => !isCurrent)
  return [...others.map(({ ref }) => ref), ...(upstream ? [upstream] : [])]
}

/** The branches that this one may have forked from. The nearest fork counts. With none, the base is HEAD. */
function findSources(branches: readonly Branch[], current: Branch | undefined): Branch[] {
  const mainlines = listMainlines(branches)
  const upstream = branches.filter(({ ref }) => ref === (current?.upstream || `refs/remotes/origin/${current?.name}`))
  if (current && mainlines.includes(current) && (upstream.length > 0 || /^(?:main|master|trunk)$/.test(current.name)))
    return upstream

  const others = branches.filter(({ name }) => name !== current?.name && name !== 'HEAD')
  const parent = current && findParent(current)
  const likely = others.filter(
    (one) => mainlines.includes(one) || one.name === parent || shorten(one.ref) === parent || upstream.includes(one),
  )
  // A checkout of one commit has nothing earlier, whatever branch points to it.
  const isCut = ask('rev-parse', '--is-shallow-repository') === 'true'
  if (isCut && (current ? likely.length + upstream.length === 0 : !ask('rev-parse', '--verify', '--quiet', 'HEAD^')))
    throw new UsageError(msg`This clone is shallow, so there is no telling where the work began. ${ASK}`)
  if (likely.length > 0) return likely
  // One that holds all of this branch's work may only be a backup of it.
  const earlier = others.filter(({ commit }) => !isAncestor('HEAD', commit))
  if (earlier.length > 0 || current) return earlier.length > 0 ? earlier : upstream
  throw new UsageError(msg`HEAD is detached, and no branch shows where the work began. ${ASK}`)
}

/** The branch that git's log of references says this one was started from. */
function findParent({ ref, name }: Branch): string | undefined {
  const listMoves = (of: string): string[] => ask('reflog', 'show', '--format=%gs', of, '--')?.split('\n') ?? []
  const from = /^branch: Created from (\S+)/.exec(listMoves(ref).at(-1) ?? '')?.[1]
  if (from !== 'HEAD') return shorten(from)
  return /^checkout: moving from (\S+)/.exec(
    listMoves('HEAD').findLast((move) => move.endsWith(` to ${name}`)) ?? '',
  )?.[1]
}

/** A merge of a shared branch brings in other people's work. One of a branch that is only here brings in our own. */
function addMergedWork(fork: string, isHead: boolean, branches: readonly Branch[]): string {
  const merges = isHead
    ? ''
    : (ask('rev-list', '--first-parent', '--merges', '--parents', '--reverse', `${fork}..HEAD`) ?? '')
  const open = ask('rev-parse', '--verify', '--quiet', 'MERGE_HEAD')
  const tips = [...merges.split('\n').flatMap((line) => line.split(' ').slice(2)), ...(open ? [open] : [])]
  const mainlines = listMainlines(branches)
  const candidates =
    tips.length === 0 ? [] : branches.filter((one) => mainlines.includes(one) || one.ref.startsWith('refs/remotes/'))
  const ownName = branches.find(({ isCurrent }) => isCurrent)?.name
  let base = fork
  for (const tip of tips) {
    const holders = ask('for-each-ref', '--format=%(refname)', '--contains', tip)?.split('\n') ?? []
    // A branch that has the merge itself, such as this one's own remote, says nothing of whose work it was.
    const isShared = candidates.some(
      (one) =>
        holders.includes(one.ref) &&
        !one.isCurrent &&
        (one.commit === tip || (one.name !== ownName && (tip === open || !isAncestor('HEAD', one.commit)))),
    )
    if (isShared && !isAncestor(tip, base)) base = isAncestor(base, tip) ? tip : (mergeCommits(base, tip) ?? base)
  }
  return base
}

/** The same two always give the same commit. No branch leads to it, so git removes it in time. */
function mergeCommits(first: string, second: string): string | undefined {
  const merged = tryGitSync('.', ['merge-tree', '--write-tree', first, second])
  if (merged.problem) return undefined
  const fields = Object.entries({ NAME: 'Conductor', EMAIL: 'conductor@localhost', DATE: '2000-01-01T00:00:00Z' })
  const env = Object.fromEntries(
    ['AUTHOR', 'COMMITTER'].flatMap((who) => fields.map(([field, value]) => [`GIT_${who}_${field}`, value])),
  )
  const args = [
    'commit-tree',
    '--no-gpg-sign',
    '-m',
    'The base',
    '-p',
    first,
    '-p',
    second,
    merged.stdout.toString().trim(),
  ]
  return askGit('.', args, { env })?.trim()
}
