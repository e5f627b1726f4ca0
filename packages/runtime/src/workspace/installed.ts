// Tells whether what is installed has changed, without reading it: the project's dependencies, and the toolchains.
import { createHash } from 'node:crypto'
import { existsSync, lstatSync, readdirSync, statSync } from 'node:fs'
import { basename, delimiter, dirname, join } from 'node:path'
import { namesIn } from '../core/files.ts'
import type { Sliced } from '../core/slices.ts'

type Environment = Readonly<Record<string, string | undefined>>

/** Tools write these as they run, and no result depends on them. */
const BY_PRODUCT = /^(\.cache|\.vite(st|-temp)?|\.tmp|__pycache__|\.pytest_cache|\.pyenv-shim)$/

/** These are upgraded in place. */
const INTERPRETER = /^(node|bun|deno|python[\d.]*|go|cargo|rustc|java|ruby|php|gcc|clang)$/

/** From the home folder: each of the folders in these is a toolchain or an environment. */
const ENVIRONMENTS = [
  '.pyenv/versions',
  '.cache/pypoetry/virtualenvs',
  'Library/Caches/pypoetry/virtualenvs',
  '.local/share/virtualenvs',
  '.rustup/toolchains',
]

/** A hash that differs after an install, an upgrade, or an edit in one of the workspace's `paths`. */
export function* describeInstalled(
  workspace: string,
  paths: readonly string[],
  toolchains: readonly string[],
): Sliced<string> {
  const hash = createHash('sha256')
  function* addBelow(path: string): Sliced {
    // Not the change time: that moves whenever a package manager links the same file into another project.
    const stat = quietly(() => lstatSync(path))
    hash.update(
      stat?.isDirectory() ? `${path}\0` : `${path} ${stat?.ino} ${stat?.mode} ${stat?.size} ${stat?.mtimeMs}\0`,
    )
    if (!stat?.isDirectory()) return
    yield
    for (const name of quietly(() => readdirSync(path)) ?? [])
      if (!BY_PRODUCT.test(name)) yield* addBelow(`${path}/${name}`)
  }
  // With the slash, a folder that is a link is followed.
  const asFolder = (path: string): string => (quietly(() => statSync(path))?.isDirectory() ? `${path}/` : path)
  for (const path of paths) yield* addBelow(asFolder(join(workspace, path)))
  for (const folder of toolchains) {
    const names = (quietly(() => readdirSync(folder)) ?? []).filter((name) => !BY_PRODUCT.test(name))
    const programs = names
      .filter((name) => INTERPRETER.test(name))
      .map((name) => quietly(() => statSync(join(folder, name)))?.mtimeMs)
    if (names.length > 0) hash.update(JSON.stringify([folder, names, programs]))
  }
  return hash.digest('hex')
}

/** Installing a program or a package changes the names in one of these. */
export function listToolchainFolders({ PATH = '', HOME = '/', VIRTUAL_ENV, CONDA_PREFIX }: Environment): string[] {
  const listIn = (folder: string): string[] => (quietly(() => namesIn(folder)) ?? []).map((name) => join(folder, name))
  // A harness puts folders of its own on the PATH, which come and go.
  const hasInterpreter = (folder: string): boolean => listIn(folder).some((path) => INTERPRETER.test(basename(path)))
  const programs = PATH.split(delimiter).filter((folder) => folder.startsWith('/') && hasInterpreter(folder))
  const prefixes = [
    ...programs.map((folder) => dirname(folder)),
    ...ENVIRONMENTS.flatMap((folder) => listIn(join(HOME, folder))),
    ...[VIRTUAL_ENV, CONDA_PREFIX, join(HOME, '.local')].filter((prefix) => prefix !== undefined),
  ]
  const pythons = [...new Set(prefixes)].flatMap((prefix) =>
    listIn(join(prefix, 'lib')).filter((path) => /\/python[\d.]*t?$/.test(path)),
  )
  const packages = pythons.flatMap((python) => [join(python, 'site-packages'), join(python, 'dist-packages')])
  return [...new Set([...programs, ...prefixes.map((prefix) => join(prefix, 'bin')), ...packages])].filter((folder) =>
    existsSync(folder),
  )
}

/** What cannot be read cannot be used by a command either. */
function quietly<A>(read: () => A): A | undefined {
  try {
    return read()
  } catch {
    return undefined
  }
}
