// What a command's output, or a test's source, names that the user's machine has and the job did not get.
import { statSync } from 'node:fs'
import { dirname, join, relative, resolve } from 'node:path'
import type { Blocked } from '@conductor/contract'
import { isWithin } from '../../core/files.ts'
import type { StrictView } from '../process/sandbox.ts'
import { quietly, resolveReal } from './quiet-files.ts'

const MOST_CANDIDATES = 500
const PATH = /(?<![\w.:/~-])(?:~|\$HOME)?\/[\w.@+/-]*[\w@+]/g
const QUOTED = /(?<=["'`])[\w.@/-]{2,200}(?=["'`])/g
const MENTIONS_HOME = /\b(?:homedir|HOME|expanduser|UserHomeDir|home_dir|user\.home)\b|\bhome\(/
const UNRESOLVED = /(?:ENOTFOUND|EAI_AGAIN|resolve(?: host)?:?|lookup|ENETUNREACH) '?([\w-]+(?:\.[\w-]+)+(?::\d+)?)/g

export interface Circumstances {
  readonly home: string
  readonly workspace: string | null
  /** `undefined`: there was no sandbox. */
  readonly view: StrictView | undefined
  /** The user's variables that the job did not get. */
  readonly withheld: ReadonlySet<string>
  /** Whether the copy lacks a path, from the workspace's root, only because git ignores it. */
  readonly isLeftOut: (path: string) => boolean
}

const findAll = (text: string, pattern: RegExp): string[] => [...new Set(text.match(pattern))].slice(0, MOST_CANDIDATES)
const stat = (path: string): ReturnType<typeof statSync> => quietly(() => statSync(path, { throwIfNoEntry: false }))

/** `file` is the test file that the text is about, if it is about one. */
export function findNamedNeeds(text: string, file: string | null, circumstances: Circumstances): Blocked[] {
  const { home, workspace, view, withheld, isLeftOut } = circumstances
  const named = findAll(text, PATH).map((path) => resolve(path.replace(/^(?:~|\$HOME)/, () => home)))
  const paths = [...named, ...listMissingModules(text, named)]
  const quoted = findAll(text, QUOTED)
  const inHome = MENTIONS_HOME.test(text) ? quoted.map((name) => join(home, name)) : []
  const isOutside = (path: string): boolean =>
    workspace === null || !(isWithin(workspace, path) || isWithin(path, workspace))
  const hidden = view ? [...paths, ...inHome].filter((path) => isOutside(path) && isHidden(path, view)) : []

  const names = [...quoted, ...(/\bdotenv|--env-file\b/.test(text) ? ['.env'] : [])]
  const inWorkspace = (root: string): string[] =>
    [...paths, ...names.flatMap((name) => [resolve(root, name), resolve(root, dirname(file ?? '.'), name)])]
      .filter((path) => path !== root && isWithin(root, path) && stat(path))
      .map((path) => relative(root, path))
  const shorten = (path: string): string => (isWithin(home, path) ? `~/${relative(home, path)}` : path)
  const as = (kind: Blocked['kind'], list: readonly string[]): Blocked[] =>
    [...new Set(list)].map((name) => ({ kind, name, ...(file !== null && { namedIn: file }) }))
  return [
    ...as('path', hidden.map(shorten)),
    ...as('file', workspace === null ? [] : inWorkspace(workspace).filter(isLeftOut)),
    ...as(
      'variable',
      findAll(text, /\b[A-Z][A-Z\d_]{3,}\b/g).filter((name) => withheld.has(name)),
    ),
  ]
}

/** Python names a module that it misses, and not the file. That would lie beside a script of the traceback. */
function listMissingModules(text: string, paths: readonly string[]): string[] {
  const module = /No module named '(\w+)/.exec(text)?.[1]
  const folders = module ? paths.filter((path) => path.endsWith('.py')).map((path) => dirname(path)) : []
  return folders.flatMap((folder) => [`${folder}/${module}.py`, `${folder}/${module}`])
}

/** The hosts that a program says it could not look up or reach. */
export const findUnreachedHosts = (text: string): string[] =>
  [...text.matchAll(UNRESOLVED)].flatMap(([, host]) => host ?? [])

function isHidden(path: string, { hidden, shown }: StrictView): boolean {
  const found = stat(path)
  const real = found && resolveReal(path)
  if (!real || shown.some((one) => isWithin(one, real) || isWithin(real, one))) return false
  // The temp folder is private. All that a test could want from the machine's is a service.
  return (
    hidden.some((folder) => folder !== real && isWithin(folder, real)) || (isWithin('/tmp', real) && found.isSocket())
  )
}
