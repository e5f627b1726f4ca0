// The git repository that a job finds in its folder. It is the job's own, and borrows the objects of the user's history.
// The user's hooks, remotes and settings are not in it. No gate depends on it.
import { copyFileSync, existsSync, statSync, symlinkSync, utimesSync, writeFileSync } from 'node:fs'
import { basename, join, resolve } from 'node:path'
import { verbatim } from '@conductor/contract/internal/text'
import { makeFolders, readIfPresent } from '../../core/files.ts'
import { removeWork } from '../../core/temp.ts'
import type { Change } from '../../workspace/changes.ts'
import { type GitOptions, tryGit } from '@conductor/adapter/internal/git'
import type { Mount } from '../process/sandbox.ts'
import type { CopySpec } from '../../core/job.ts'
import { pathInRepository } from '../../workspace/repository.ts'
import { type CheckoutState, readCheckoutState, writeCheckoutState } from './checkout-repository.ts'
import type { Checkout } from '../../workspace/checkouts.ts'

const BRANCH = 'refs/heads/master'
// A copy keeps its files' sizes and modification times, and nothing else that the index records of them.
const CONFIG = `[core]
	checkStat = minimal
	trustctime = false
[user]
	name = Conductor
	email = conductor@localhost
[gc]
	auto = 0
[maintenance]
	auto = false
`
const SHA256_CONFIG = '[core]\n\trepositoryformatversion = 1\n[extensions]\n\tobjectformat = sha256\n'

/** Where the user's repository keeps its history. */
interface History {
  readonly objects: string
  readonly shallow: Buffer | undefined
}

export class Repositories {
  private readonly root: string
  private readonly workspace: string | null
  private readonly seeds = new Map<string, Promise<string>>()
  private readonly snapshots = new WeakMap<Checkout, Promise<void>>()
  private locating: Promise<History | undefined> | undefined
  private history: History | undefined
  private checkout: Promise<CheckoutState> | undefined

  /** What is in `root` must outlive a pause, since the copies that wait for a resume borrow from it. */
  constructor(root: string, workspace: string | null) {
    this.root = root
    this.workspace = workspace
  }

  /** What the sandbox must show for a repository to find the objects that it borrows. */
  mounts(seed?: string): Mount[] {
    return [
      ...(this.history ? [{ kind: 'read', from: this.history.objects, to: join(this.root, 'history') } as const] : []),
      ...(seed ? [{ kind: 'read', from: seed, to: seed } as const] : []),
    ]
  }

  /** Gives a snapshot the history up to `commit`. */
  addHistory(snapshot: Checkout, commit: string): Promise<void> {
    const add = async (gitDir: string): Promise<void> => {
      if (!(await this.create(gitDir, commit, []))) removeWork(gitDir)
    }
    const added = this.snapshots.get(snapshot) ?? add(join(snapshot.path, '.git'))
    this.snapshots.set(snapshot, added)
    return added
  }

  hasHistory(snapshot: Checkout): boolean {
    return this.snapshots.has(snapshot)
  }

  /** The repository that copies of a checkout start from: its files committed, on top of `commit` if there is one. */
  seed(
    checkout: string,
    commit: string | undefined,
    excluded: readonly string[],
    signal: AbortSignal,
  ): Promise<string> {
    const gitDir = join(this.root, basename(checkout))
    const make = async (): Promise<string> => {
      await this.locate(commit)
      if (existsSync(`${gitDir}.ready`)) return gitDir
      const options = inRepository(gitDir, checkout, signal)
      const hasHistory = await this.create(gitDir, commit, excluded, signal)
      if (hasHistory) await tryGit(checkout, ['update-index', '-q', '--refresh'], options)
      const pathspecs = ['.', ...excluded.map((path) => `:(exclude,literal)${path}`)]
      const quickly = ['-c', 'core.bigFileThreshold=1', '-c', 'pack.compression=0']
      await tryGit(checkout, [...quickly, 'add', '--all', '--force', '--ignore-errors', '--', ...pathspecs], {
        ...options,
        env: { ...options.env, GIT_LITERAL_PATHSPECS: '0' },
      })
      await tryGit(
        checkout,
        [...commitArguments(verbatim`The pinned workspace`), ...(hasHistory ? [] : ['--allow-empty'])],
        options,
      )
      writeFileSync(`${gitDir}.ready`, '')
      return gitDir
    }
    const made = this.seeds.get(gitDir) ?? make()
    this.seeds.set(gitDir, made)
    made.catch(() => this.seeds.delete(gitDir))
    return made
  }

  /** Whether a copy gets a repository like the user's. Below the top of a checkout, the sandbox shows the user's own. */
  followsCheckout({ checkout, history }: CopySpec, isSandboxed: boolean): boolean {
    const { workspace } = this
    return !!checkout && workspace !== null && (!!history || (isSandboxed && pathInRepository(workspace) !== ''))
  }

  async installCheckout(
    folder: string,
    { history, checkout, dependencies = [] }: CopySpec,
    signal: AbortSignal,
  ): Promise<void> {
    const gitDir = join(folder, '.git')
    removeWork(gitDir)
    // Below the top of a repository, git must find the user's own.
    if (this.workspace === null || !history || !(await this.makeEmpty(gitDir, history, dependencies))) return
    const detachedAt = /^[\da-f]+$/.exec(checkout?.detachedAt ?? '')?.[0]
    await writeCheckoutState(gitDir, await (this.checkout ??= readCheckoutState(this.workspace)), detachedAt, signal)
  }

  /** Replaces a copy's repository with a new one, in which the changes that were written to `folder` are committed. */
  async install(seed: string, folder: string, changes: readonly Change[], signal: AbortSignal): Promise<void> {
    const gitDir = join(folder, '.git')
    removeWork(gitDir)
    // Without git there is no seed.
    if (!existsSync(join(seed, BRANCH))) return
    makeSkeleton(gitDir, join(seed, 'objects'))
    for (const name of ['config', 'info/exclude', 'shallow', 'index', BRANCH].filter((one) =>
      existsSync(join(seed, one)),
    ))
      copyFileSync(join(seed, name), join(gitDir, name))
    // The files are committed as they are, so a filter of the user's, such as LFS, would find them changed.
    writeFileSync(join(gitDir, 'info/attributes'), '* -filter\n')
    // git trusts the index only for files that are older than it.
    const index = statSync(join(seed, 'index'), { throwIfNoEntry: false })
    if (index) utimesSync(join(gitDir, 'index'), index.atime, index.mtime)
    if (changes.length === 0) return

    const options = inRepository(gitDir, folder, signal)
    const [kept, deleted] = [changes.filter(({ after }) => after), changes.filter(({ after }) => !after)]
    for (const [some, flags] of [
      [deleted, ['--force-remove']],
      [kept, ['--add', '--replace']],
    ] as const) {
      const input = some.map(({ path }) => `${path}\0`).join('')
      if (input) await tryGit(folder, ['update-index', ...flags, '-z', '--stdin'], { ...options, input })
    }
    await tryGit(folder, commitArguments('The patch'), options)
  }

  /** Says whether the new repository starts at `commit`. If not, it is empty. */
  private async create(
    gitDir: string,
    commit: string | undefined,
    excluded: readonly string[],
    signal?: AbortSignal,
  ): Promise<boolean> {
    if (!(await this.makeEmpty(gitDir, commit, excluded)) || !commit) return false
    const { exitCode } = await tryGit(gitDir, ['read-tree', commit], inRepository(gitDir, gitDir, signal))
    if (exitCode === 0) writeFileSync(join(gitDir, BRANCH), `${commit}\n`)
    return exitCode === 0
  }

  /** Says whether it can borrow the objects of the user's history. */
  private async makeEmpty(gitDir: string, commit: string | undefined, excluded: readonly string[]): Promise<boolean> {
    const history = await this.locate(commit)
    removeWork(gitDir)
    makeSkeleton(gitDir, history && join(this.root, 'history'))
    writeFileSync(join(gitDir, 'config'), history && commit?.length === 64 ? CONFIG + SHA256_CONFIG : CONFIG)
    writeFileSync(join(gitDir, 'info/exclude'), ['.conductor', ...excluded].map((path) => `/${path}\n`).join(''))
    if (history?.shallow) writeFileSync(join(gitDir, 'shallow'), history.shallow)
    return history !== undefined
  }

  locate(commit: string | undefined): Promise<History | undefined> {
    const { workspace } = this
    if (workspace === null || !/^[\da-f]{40,64}$/.test(commit ?? '')) return Promise.resolve(undefined)
    const ask = async (): Promise<History | undefined> => {
      const { exitCode, stdout } = await tryGit(workspace, [
        'rev-parse',
        '--git-path',
        'objects',
        '--git-path',
        'shallow',
      ])
      const [objects = '', shallow = ''] = stdout
        .toString()
        .split('\n')
        .map((path) => resolve(workspace, path))
      if (exitCode !== 0) return undefined
      // In the sandbox a copy may lie over the user's folder, so the objects are named by a path of ours.
      makeFolders(this.root)
      removeWork(join(this.root, 'history'))
      symlinkSync(objects, join(this.root, 'history'))
      return (this.history = { objects, shallow: readIfPresent(shallow) })
    }
    return (this.locating ??= ask())
  }
}

function makeSkeleton(gitDir: string, borrowed: string | undefined): void {
  for (const folder of ['objects/info', 'refs/heads', 'info']) makeFolders(join(gitDir, folder))
  writeFileSync(join(gitDir, 'HEAD'), `ref: ${BRANCH}\n`)
  if (borrowed) writeFileSync(join(gitDir, 'objects/info/alternates'), `${borrowed}\n`)
}

const inRepository = (gitDir: string, workTree: string, signal: AbortSignal | undefined): GitOptions => ({
  isolated: true,
  env: { GIT_DIR: gitDir, GIT_WORK_TREE: workTree },
  signal,
})

const commitArguments = (message: string): string[] => [
  'commit',
  '--quiet',
  '--untracked-files=no',
  `--message=${message}`,
]
