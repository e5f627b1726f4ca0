// Where a copy cannot be mounted at the workspace's own path, whatever leads back to the user's files is turned towards
// the copy, or refused. Otherwise a check would test the user's code and not the patch.
import { readdirSync, readFileSync, readlinkSync, symlinkSync, unlinkSync, writeFileSync } from 'node:fs'
import { basename, delimiter, dirname, join, relative, resolve } from 'node:path'
import { msg, type Text } from '@conductor/contract/internal/text'
import { ifPresent, isWithin, makeFolders } from '../../core/files.ts'
import { findPythonRedirect } from '../../core/programs.ts'
import type { Sliced } from '../../core/slices.ts'
import type { Store } from '../../workspace/store.ts'
import { listParts, readTree } from '../../workspace/tree.ts'
import { readPlainFile } from '../../workspace/walk.ts'
import type { Dependency } from './copy.ts'

/** Variables that say where programs and modules are found. */
const SEARCH_VARIABLE = /PATH$|^(VIRTUAL_ENV|CONDA_PREFIX|GOWORK|PERL5LIB|RUBYLIB|BUNDLE_GEMFILE)$/
/** Files in which a toolchain takes an absolute path to source code. */
const MANIFEST = /(^|\/)(go\.(mod|work)|Cargo\.toml|\.cargo\/config(\.toml)?|[jt]sconfig[^/]*\.json|pytest\.ini)$/
/** What an installer writes its own place into. */
const INSTALLED =
  /^bin\/[^/]+$|\/site-packages\/([^/]+\.(pth|egg-link)|__editable__[^/]*\.py)$|\/\.bin\/[^/]+$|^\.bin\/[^/]+$/

export interface Redirection {
  readonly workspace: string
  readonly copy: string
  /** Whether the copy has this path of the workspace. One that it lacks, such as an ignored tool, stays as it is. */
  readonly has: (path: string) => boolean
}

/** Replaces each path into the workspace that stands in a text. */
export function redirectText(text: string, { workspace, copy, has }: Redirection): string {
  if (!text.includes(workspace)) return text
  const path = new RegExp(
    String.raw`(?<![\w./-])${workspace.replace(/\W/g, String.raw`\$&`)}(/[^\s'":;,)]*|(?![\w.-]))`,
    'g',
  )
  return text.replace(path, (whole, rest: string) => (has(rest.slice(1)) ? copy + rest : whole))
}

/** `folder` gets the module that Python is pointed at. */
export function redirectEnvironment(
  env: Readonly<Record<string, string>>,
  redirection: Redirection,
  folder: string,
): Record<string, string> {
  const moved = Object.entries(env).map(([name, value]) => [
    name,
    SEARCH_VARIABLE.test(name) ? redirectText(value, redirection) : value,
  ])
  const result = Object.fromEntries(moved) as Record<string, string>
  makeFolders(folder)
  writeFileSync(join(folder, 'sitecustomize.py'), readFileSync(findPythonRedirect()))
  writeFileSync(join(folder, 'places.json'), JSON.stringify([redirection.workspace, redirection.copy]))
  return { ...result, PYTHONPATH: [folder, result.PYTHONPATH].filter(Boolean).join(delimiter) }
}

/** The paths in a dependency that depend on where it lies: links that leave it, and scripts that name the workspace. */
export function* findAnchored({ path, source }: Dependency, workspace: string): Sliced<string[]> {
  const found: string[] = []
  const folders = ['']
  for (const prefix of folders) {
    yield
    for (const entry of ifPresent(() => readdirSync(join(source, prefix), { withFileTypes: true })) ?? []) {
      const name = prefix + entry.name
      if (entry.isDirectory()) folders.push(`${name}/`)
      else if (entry.isSymbolicLink()) {
        const target = readlinkSync(join(source, name))
        const leaves = !isWithin(workspace, resolve(workspace, path, prefix, target))
        if (target.startsWith('/') ? !leaves : leaves) found.push(join(path, name))
      } else if (INSTALLED.test(name)) {
        const text = readPlainFile(join(source, name))
        if (text?.includes(workspace) && !text.includes('\0')) found.push(join(path, name))
      }
    }
  }
  return found
}

/** Fits those paths to a real copy. */
export function* redirectFiles(paths: readonly string[], { workspace, copy }: Redirection): Sliced {
  for (const path of paths) {
    yield
    const file = join(copy, path)
    const text = readPlainFile(file)
    if (text !== undefined) {
      writeFileSync(file, redirectText(text, { workspace, copy, has: () => true }))
      continue
    }
    const link = ifPresent(() => readlinkSync(file))
    if (link === undefined) continue
    const target = resolve(workspace, dirname(path), link)
    unlinkSync(file)
    symlinkSync(isWithin(workspace, target) ? join(copy, relative(workspace, target)) : target, file)
  }
}

/** Why commands in a copy of these files would use the live workspace, if they would. The tree is not ours to edit. */
export function findWayBack(store: Store, tree: string, workspace: string): Text | undefined {
  const namesWorkspace = (text: string): boolean =>
    redirectText(text, { workspace, copy: '', has: () => true }) !== text
  for (const [path, { mode, hash }] of listParts(store, tree)
    .values()
    .flatMap(([, part]) => readTree(store, part))) {
    if (mode === 'link' || !MANIFEST.test(path) || !namesWorkspace(store.read(hash).toString())) continue
    return msg`${path} names the workspace by its absolute path, so without bubblewrap a command would use your files and not the copy's. Use a relative path in ${basename(path)}, or run with bubblewrap.`
  }
  return undefined
}
