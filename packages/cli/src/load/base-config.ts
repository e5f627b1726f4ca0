// The config for judging a change. A config is code that runs outside the sandbox, and it names the checks. So the
// change's version of it, or of a file that it imports, is loaded only once a person has accepted that version.
import { hash } from 'node:crypto'
import { lstatSync, readFileSync, readlinkSync, realpathSync, statSync } from 'node:fs'
import { dirname, relative, resolve } from 'node:path'
import { askGit } from '@conductor/adapter/internal/git'
import type { Config } from '@conductor/contract'
import { messageOf, msg } from '@conductor/contract/internal/text'
import { type Acceptance, readAcceptedKeys } from '../done/acceptances.ts'
import { UsageError } from '../exit.ts'
import { say } from '../terminal/output.ts'
import { CONFIG_FILES, type ConfigChoice, loadConfig, validateConfig } from './config.ts'
import { defaultExportFrom, type ProjectFiles } from './project-modules.ts'

export interface ConfigFlags {
  readonly config?: ConfigChoice
  /** For a run that judges a change: the commit that it began from. `null`: there is none. */
  readonly configBase?: string | null | undefined
}

/** A file of the config that is neither the base's nor accepted. */
export interface ConfigChange extends Acceptance {
  readonly file: string
  /** `undefined`: it was deleted. */
  readonly source: string | undefined
}

export interface BaseConfig {
  readonly config: Config
  /** What made it fall back to the base's. */
  readonly change?: ConfigChange | undefined
}

/** The config that these flags call for. It tells the user of a change that it passed over. */
export async function loadRunConfig({ config: choice, configBase }: ConfigFlags): Promise<Config> {
  if (choice !== undefined || configBase === undefined) return loadConfig(choice)
  const { config, change } = await loadBaseConfig(configBase, readAcceptedKeys())
  if (change) sayConfigChanged(change.file)
  return config
}

export const sayConfigChanged = (file: string): void =>
  say(
    msg`The change edits ${file}, so the base's config was loaded. To load the new one, run conductor done --accept, or add --config FILE.`,
  )

export async function loadBaseConfig(base: string | null, accepted: readonly string[]): Promise<BaseConfig> {
  const live = await tryLiveConfig(base, accepted)
  if ('config' in live) return live
  const files = openCommit(base)
  const file = CONFIG_FILES.find((name) => files.read(resolve(name)) !== undefined)
  try {
    return { ...live, config: file ? validateConfig(file, await defaultExportFrom(files, resolve(file))) : {} }
  } catch (error) {
    throw new UsageError(
      msg`The change edits ${live.change.file}, and the base's config cannot be loaded. To load the new one, add --config FILE.\n${messageOf(error)}`,
    )
  }
}

/** Loads the workspace's config, up to the first file that may not be loaded. */
export async function tryLiveConfig(
  base: string | null,
  accepted: readonly string[],
): Promise<{ readonly config: Config } | { readonly change: ConfigChange }> {
  const committed = openCommit(base)
  let change: ConfigChange | undefined
  const files: ProjectFiles = {
    root: committed.root,
    follow: (path) => (isLink(path) && readlinkSync(path) === committed.read(path) ? committed.follow(path) : path),
    read(path) {
      const source = isFile(path) ? readFileSync(path, 'utf8') : undefined
      if (withUnixLineEnds(source) === withUnixLineEnds(committed.read(path))) return source
      const name = relative(committed.root, path)
      const key = hash('sha256', JSON.stringify(['config', name, source ?? null])).slice(0, 20)
      if (accepted.includes(key)) return source
      change ??= { key, file: relative('.', path), name: 'config', source }
      throw new UsageError(
        msg`The change edits ${change.file}, which the config imports. To load it, add --config FILE.`,
      )
    },
  }
  try {
    const file = CONFIG_FILES.find((name) => files.read(files.follow(resolve(name))) !== undefined)
    const config = file ? validateConfig(file, await defaultExportFrom(files, resolve(file))) : {}
    // The config may have caught the refusal.
    return change ? { change } : { config }
  } catch (error) {
    if (change) return { change }
    throw error
  }
}

/** Where HEAD left the revision of a diff. After `=`, it is that very commit. */
export function findDiffBase(revision: string): string | null {
  const exact = ['rev-parse', '--verify', '--end-of-options', `${revision.slice(1)}^{commit}`]
  const forked = ['merge-base', '--end-of-options', revision, 'HEAD']
  return askGit('.', revision.startsWith('=') ? exact : forked)?.trim() ?? null
}

function openCommit(commit: string | null): ProjectFiles {
  const root = realpathSync(askGit('.', ['rev-parse', '--show-toplevel'])?.replace(/\n$/, '') ?? '.')
  const known = new Map<string, { readonly mode: string; readonly text: string } | undefined>()
  const find = (path: string): ReturnType<typeof known.get> => {
    if (commit === null || known.has(path)) return known.get(path)
    const listed = askGit(root, ['ls-tree', '-z', commit, '--', relative(root, path)]) ?? ''
    const [, mode, id] = /^(\d+) blob (\w+)\t/.exec(listed) ?? []
    const text = id && askGit(root, ['cat-file', 'blob', id])
    return known.set(path, mode && text !== undefined ? { mode, text } : undefined).get(path)
  }
  const follow = (path: string): string => {
    const entry = find(path)
    return entry?.mode === '120000' ? resolve(dirname(path), entry.text) : path
  }
  return { root, follow, read: (path) => find(path)?.text }
}

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile()
  } catch {
    return false
  }
}

const isLink = (path: string): boolean => isFile(path) && lstatSync(path).isSymbolicLink()

const withUnixLineEnds = (text: string | undefined): string | undefined => text?.replaceAll('\r\n', '\n')
