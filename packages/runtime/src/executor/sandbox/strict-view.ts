// What a confined process may read: nothing of the home folder but toolchains and what it was granted.
import { existsSync, statSync, writeFileSync } from 'node:fs'
import { homedir, tmpdir, userInfo } from 'node:os'
import { delimiter, dirname, isAbsolute, join, resolve } from 'node:path'
import { isWithin, makeFolders } from '../../core/files.ts'
import type { Mount, StrictView } from '../process/sandbox.ts'
import { INHERITED_FILES, listSettingsFiles, mayHoldCredential, writeGitIdentity } from './home-settings.ts'
import { findPathDependencies } from './path-dependencies.ts'
import { listEntries, quietly, readText, resolveReal } from './quiet-files.ts'
import { Toolchains } from './toolchains.ts'

type Environment = Readonly<Record<string, string | undefined>>

export interface Grants {
  readonly env: Environment
  /** The agent's own program and login. */
  readonly readable: readonly string[]
  /** For a job in a copy: the live folders, such as node_modules, that the copy shows. */
  readonly installed: readonly string[] | undefined
  /** Below the top of a repository, a command reads the rest of it. */
  readonly seesRepository: boolean
  readonly network: boolean
}

/** The home folders of this user: as a job is told, as this process is, and as the system has it. */
export const listHomes = (env: Environment): string[] =>
  existing([env.HOME ?? '', homedir(), quietly(() => userInfo().homedir) ?? '']).filter((path) => path !== '/')

/** The views of one run. It looks for each toolchain once. */
export class StrictViews {
  private readonly workspace: string | null
  private readonly allowRead: readonly string[]
  private readonly folder: string
  private readonly known = new Map<string, StrictView>()

  /** A path in `allowRead` starts at the root, at `~` or at the workspace. `folder` takes the files that stand in for others. */
  constructor(workspace: string | null, allowRead: readonly string[], folder: string) {
    this.workspace = workspace
    this.allowRead = allowRead
    this.folder = folder
  }

  find(grants: Grants): StrictView {
    const { env, readable, ...rest } = grants
    // The run's own folders differ from job to job, and are mounted in any case.
    const isForeign = (path = ''): boolean => isAbsolute(path) && !isWithin(dirname(this.folder), path)
    const key = JSON.stringify([Object.values(env).filter(isForeign), env.PATH, readable.filter(isForeign), rest])
    const view = this.known.get(key) ?? this.build({ ...grants, readable: readable.filter(isForeign) })
    this.known.set(key, view)
    return view
  }

  private build({ env, readable, installed, seesRepository, network }: Grants): StrictView {
    const { workspace } = this
    const homes = listHomes(env)
    const home = env.HOME ?? homedir()
    // A service's socket is a file, which a network namespace does not cut off.
    const sockets = network ? [] : existing(['/run', '/var/run'])
    const hidden = [...new Set([...homes, ...sockets].map(resolveReal))]
    const secret = [...hidden, ...existing(['/tmp', tmpdir()]).map(resolveReal)]
    const closed = workspace === null ? secret : [...secret, workspace]
    const isClosed = (path: string): boolean => closed.some((folder) => isWithin(folder, path))
    const holds = (folders: readonly string[], path: string): boolean =>
      folders.some((folder) => isWithin(resolveReal(path), folder))
    const isProjects = (path: string): boolean => workspace !== null && isWithin(workspace, path)

    const toolchains = new Toolchains(isClosed)
    for (const one of homes) toolchains.addUsual(one, env)
    for (const one of env.PATH?.split(delimiter) ?? []) toolchains.addProgramFolder(one)
    for (const one of [process.execPath, ...readable]) toolchains.addProgram(one)
    for (const one of installed ?? []) toolchains.addEnvironment(one)
    const above = workspace !== null && installed ? listAncestors(workspace) : []
    const hoisted = above.map((folder) => join(folder, 'node_modules'))
    const beside = workspace !== null && installed ? findPathDependencies(workspace, [...installed, ...hoisted]) : []
    const settings = [
      ...homes.flatMap((one) => listSettingsFiles(one, env)),
      ...above.flatMap((folder) => INHERITED_FILES.map((name) => join(folder, name))),
    ]
    const outside = [...toolchains.paths, ...hoisted, ...beside, ...settings.filter((file) => !mayHoldCredential(file))]
    const needed = existing([...outside.filter((path) => !isProjects(path)), ...readable])
    const repository = seesRepository && workspace !== null ? listRepository(workspace) : []
    const allowed = existing(this.allowRead.map((path) => resolve(workspace ?? '/', path.replace(/^~(?=\/|$)/, home))))
    const granted = [
      ...needed.filter((path) => !holds(closed, path)),
      ...repository.filter((path) => !holds(secret, path)),
      ...allowed,
    ]
    const visible = granted.flatMap((path) => [resolveReal(path), path]).filter(isClosed)
    // What lies in the workspace is mounted after it, so a folder above the workspace does not cover that.
    const shown = [...outermost(visible.filter((path) => !isProjects(path))), ...outermost(visible.filter(isProjects))]

    const isAllowed = (path: string): boolean => allowed.some((one) => isWithin(one, path))
    const blanked = listCredentialFiles(env, home, toolchains.paths, beside).filter((file) => !isAllowed(file))
    const gitConfig = resolveReal(env.GIT_CONFIG_GLOBAL || join(home, '.gitconfig'))
    const needsIdentity = installed && isClosed(gitConfig) && !shown.some((path) => isWithin(path, gitConfig))
    const identity = needsIdentity ? writeGitIdentity(workspace ?? '/', home, env) : ''
    const files = [
      ...blanked.map((file) => this.replace(resolveReal(file), '')),
      ...(identity ? [this.replace(env.GIT_CONFIG_GLOBAL || join(resolveReal(home), '.gitconfig'), identity)] : []),
    ]
    // Where the workspace is the home folder, such a file would become part of the copy.
    return { hidden, shown, files: files.filter(({ to }) => !isProjects(to)), network }
  }

  private replace(file: string, text: string): Mount {
    const from = join(this.folder, text ? `file-${this.known.size}` : 'empty')
    makeFolders(this.folder)
    writeFileSync(from, text)
    return { kind: 'read', from, to: file }
  }
}

/** Credentials that lie among what is shown. */
function listCredentialFiles(env: Environment, home: string, tools: Iterable<string>, projects: string[]): string[] {
  const cargo = env.CARGO_HOME ?? join(home, '.cargo')
  const dotenvs = projects.flatMap((folder) =>
    listEntries(folder).flatMap(({ name }) => (/^\.env(?:\.|$)/.test(name) ? join(folder, name) : [])),
  )
  const settings = [...tools, ...projects].flatMap((folder) => [join(folder, '.condarc'), join(folder, '.npmrc')])
  return [
    ...['credentials', 'credentials.toml'].map((name) => join(cargo, name)),
    ...dotenvs,
    ...existing(settings).filter(mayHoldCredential),
  ].filter((file) => quietly(() => statSync(file, { throwIfNoEntry: false })?.isFile()))
}

function listAncestors(folder: string): string[] {
  const parent = dirname(folder)
  return parent === folder ? [] : [parent, ...listAncestors(parent)]
}

/** The top of the repository that the workspace lies below, and for a linked worktree the folder with its history. */
function listRepository(workspace: string): string[] {
  const top = [workspace, ...listAncestors(workspace)].find((folder) => existsSync(join(folder, '.git')))
  if (top === undefined || top === workspace) return []
  const linked = /^gitdir: (.+)$/m.exec(readText(join(top, '.git')))?.[1]
  const gitDir = resolve(top, linked ?? '.git')
  const common = resolve(gitDir, readText(join(gitDir, 'commondir')).trim())
  return [top, ...[gitDir, common].filter((folder) => linked && existsSync(join(folder, 'HEAD')))]
}

const existing = (paths: readonly string[]): string[] => paths.filter((path) => isAbsolute(path) && existsSync(path))

function outermost(paths: readonly string[]): string[] {
  const distinct = [...new Set(paths.map((path) => resolve(path)))]
  return distinct.filter((path) => !distinct.some((other) => path.startsWith(`${other}/`)))
}
