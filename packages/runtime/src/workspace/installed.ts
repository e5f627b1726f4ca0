// Tells whether what is installed has changed, without reading it: the project's dependencies, and the toolchains.
import { createHash } from 'node:crypto'
import { lstatSync, readdirSync, statSync } from 'node:fs'
import { delimiter, dirname, join } from 'node:path'
import { namesIn } from '../core/files.ts'
import type { Sliced } from '../core/slices.ts'

type Environment = Readonly<Record<string, string | undefined>>

/** Tools write these as they run, and no result depends on them. */
const BY_PRODUCT = /^(\.cache|\.vite(st|-temp)?|\.tmp|__pycache__|\.pytest_cache)$/

/** From the home folder: each of the folders in these is a toolchain or an environment. */
const ENVIRONMENTS = [
  '.pyenv/versions',
  '.cache/pypoetry/virtualenvs',
  'Library/Caches/pypoetry/virtualenvs',
  '.local/share/virtualenvs',
  '.rustup/toolchains',
]

/** A hash that differs after an install, an upgrade, or an edit in one of the workspace's `folders`. */
export function* describeInstalled(workspace: string, folders: readonly string[], env: Environment): Sliced<string> {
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
  for (const folder of folders) yield* addBelow(join(workspace, folder, '/'))
  for (const folder of listToolchainFolders(env)) hash.update(`${folder} ${quietly(() => statSync(folder))?.mtimeMs}\0`)
  return hash.digest('hex')
}

/** Installing a program or a package adds a name to one of these, or replaces one. */
function listToolchainFolders({ PATH = '', HOME = '/', VIRTUAL_ENV, CONDA_PREFIX }: Environment): string[] {
  const listIn = (folder: string): string[] => (quietly(() => namesIn(folder)) ?? []).map((name) => join(folder, name))
  const programs = PATH.split(delimiter).filter((folder) => folder.startsWith('/'))
  const prefixes = [
    ...programs.map((folder) => dirname(folder)),
    ...ENVIRONMENTS.flatMap((folder) => listIn(join(HOME, folder))),
    ...[VIRTUAL_ENV, CONDA_PREFIX, join(HOME, '.local')].filter((prefix) => prefix !== undefined),
  ]
  const pythons = [...new Set(prefixes)].flatMap((prefix) =>
    listIn(join(prefix, 'lib')).filter((path) => /\/python[\d.]*t?$/.test(path)),
  )
  const packages = pythons.flatMap((python) => [join(python, 'site-packages'), join(python, 'dist-packages')])
  return [...programs, ...prefixes.map((prefix) => join(prefix, 'bin')), ...packages]
}

/** What cannot be read cannot be used by a command either. */
function quietly<A>(read: () => A): A | undefined {
  try {
    return read()
  } catch {
    return undefined
  }
}
