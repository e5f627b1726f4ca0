// Loads a module whose imports from the project are not taken from the disk on trust.
import { existsSync, realpathSync } from 'node:fs'
import { createRequire, type LoadHookSync, registerHooks, type ResolveHookSync } from 'node:module'
import { dirname, extname, join, resolve as resolvePath } from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'
import { askGit } from '@conductor/adapter/internal/git'
import { msg, WordedError } from '@conductor/contract/internal/text'
import { findAlias } from './aliases.ts'
import { alternatives, defaultExportOf, isProvided, registerResolver } from './module.ts'

/** One version of the project's files. Paths are absolute. */
export interface ProjectFiles {
  readonly root: string
  /** `undefined`: there is no such file. It throws for one that may not be loaded. */
  read(path: string): string | undefined
  /** Where a link that may be trusted leads, or else the path itself. */
  follow(path: string): string
}

const PATH_SPECIFIER = /^(?:\.{0,2}\/|\.{1,2}$|file:)/

/** By URL. The query keeps the versions apart in Node's cache. */
const modules = new Map<string, { readonly files: ProjectFiles; readonly query: string; readonly source: string }>()
let loads = 0

export function defaultExportFrom(files: ProjectFiles, file: string): Promise<unknown> {
  if (loads++ === 0) {
    registerResolver()
    registerHooks({ resolve, load })
  }
  return defaultExportOf(file, admit(files, `?version=${loads}`, [file]))
}

/** The URL of the first of these paths that is a file. */
function admit(files: ProjectFiles, query: string, paths: readonly string[]): string {
  for (const path of paths.map((one) => files.follow(one))) {
    const source = files.read(path)
    if (source === undefined) continue
    const url = pathToFileURL(path).href
    // `require` knows a module by its path alone.
    for (const name of [url, url + query]) modules.set(name, { files, query, source })
    entries.add(url + query)
    return url + query
  }
  throw new WordedError(msg`This version of the project has no file ${paths[0]}.`)
}

const entries = new Set<string>()

const resolve: ResolveHookSync = (specifier, context, next) => {
  if (entries.has(specifier)) return { url: specifier, shortCircuit: true }
  const { parentURL = '' } = context
  const parent = modules.get(parentURL)
  const isRequired = context.conditions.includes('require')
  if (!parent || !(entries.has(parentURL) || isRequired)) return next(specifier, context)

  const found = (paths: readonly string[]): ReturnType<typeof next> => {
    const url = admit(parent.files, parent.query, paths)
    return { url: isRequired ? url.replace(/\?.*/, '') : url, shortCircuit: true }
  }
  if (PATH_SPECIFIER.test(specifier)) {
    const path = resolvePath(fileURLToPath(new URL(specifier, parentURL)))
    if (isBelow(parent.files.root, path) && !path.includes('/node_modules/'))
      return found([path, ...alternatives(path)])
    const outer = next(specifier, context)
    return isTracked(parent.files.root, path) ? found([path]) : outer
  }
  const named = next(specifier, context)
  if (!named.url.startsWith('file:') || isProvided(named.url)) return named
  const path = fileURLToPath(named.url)
  if (isInstalled(specifier, parentURL, path, parent.files.root)) return named
  const listTargets = (read?: ProjectFiles['read']): string[] =>
    findAlias(specifier, parentURL, read)?.paths.flatMap((one) => [one, ...alternatives(one)]) ?? []
  // A change to tsconfig.json could point an alias at another of the project's files.
  const isAlias = listTargets().some((one) => existsSync(one) && realpathSync(one) === path)
  const targets = isAlias ? listTargets((file) => parent.files.read(parent.files.follow(file))) : [path]
  if (targets.length === 0) throw new WordedError(msg`This version of the project has no alias ${specifier}.`)
  return found(targets)
}

const load: LoadHookSync = (url, context, next) => {
  const isOurs = entries.has(url) || context.conditions.includes('require')
  const source = isOurs ? modules.get(url)?.source : undefined
  if (source === undefined) return next(url, context)
  return { source, format: chooseFormat(fileURLToPath(url), source), shortCircuit: true }
}

/** By the text, since the package.json on the disk may be another version's. */
function chooseFormat(path: string, source: string): string {
  const ending = extname(path)
  const isModule = /^\s*(?:import\s*[\w{*'"]|export\b)/m.test(source)
  if (ending === '.json') return 'json'
  if (ending === '.cts') return 'commonjs-typescript'
  if (ending === '.cjs' || (ending === '.js' && !isModule && /\bexports\b|\brequire\(/.test(source))) return 'commonjs'
  return ending.endsWith('ts') ? 'module-typescript' : 'module'
}

const isBelow = (folder: string, path: string): boolean => path.startsWith(`${folder}/`)

const isTracked = (root: string, path: string): boolean =>
  isBelow(root, path) && Boolean(askGit(root, ['ls-files', '--', path]))

/** It is a part of a package in node_modules, which is neither committed nor a link to the project's own files. */
function isInstalled(specifier: string, parentURL: string, path: string, root: string): boolean {
  const name = /^(?:@[^/]+\/)?[^/]+/.exec(specifier)?.[0] ?? specifier
  const places = createRequire(parentURL.replace(/\?.*/, '')).resolve.paths(specifier) ?? []
  return places.some((place) => {
    const folder = join(place, name)
    if (!existsSync(folder) || !isBelow(realpathSync(folder), path)) return false
    const isOwn = isBelow(root, path) && !dirname(path).includes('/node_modules/')
    return !isOwn && !isTracked(root, folder) && !isTracked(root, path)
  })
}
