import type { Anchor } from '@conductor/contract'
import { msg, type Text } from '@conductor/contract/internal/text'
import { documentOf } from '@conductor/documents'
import { type Citable, type CitableFile, type Rejection, reject } from './types.ts'

type Files = ReadonlyMap<string, CitableFile>

export interface CitedFile {
  readonly ok: true
  /** As the sources spell it, with links followed. */
  readonly path: string
  readonly file: CitableFile
  readonly base: boolean
}

/** Where the snapshot of a `{ diff }` source keeps the old files. */
const BASE_FOLDER = '.conductor/base/'
const ABSOLUTE = /^(?:\/|[a-z]:\/)/i
const MAX_LINKS = 40
const MAX_PATH = 4096

/** Finds the source that an anchor's path means. It goes by the pinned lists alone, and never opens the path. */
export function resolvePath(anchor: Anchor, sources: Citable, roots: readonly string[]): CitedFile | Rejection {
  let base = anchor.side === 'base'
  const direct = (base ? sources.base : sources.head)?.get(anchor.path)
  if (direct && direct.link === undefined && !anchor.path.startsWith(BASE_FOLDER))
    return { ok: true, path: anchor.path, file: direct, base }

  const shown = JSON.stringify(anchor.path.slice(0, 300))
  if (anchor.path.length > MAX_PATH || anchor.path.includes('\0'))
    return reject('missing_path', msg`${shown} does not exist.`)
  const given = direct ? anchor.path : relativeTo(roots, anchor.path.trim().replaceAll('\\', '/'))
  const segments = given.split('/').filter((segment) => segment !== '' && segment !== '.')
  if (ABSOLUTE.test(given) || segments.includes('..')) {
    const how = ABSOLUTE.test(given) ? msg`is outside the sources` : msg`goes through ".."`
    return reject(
      'path_escapes',
      msg`${shown} ${how}. Give the path from the top of the workspace.${suggest(sources.head, given)}`,
    )
  }

  let path = segments.join('/')
  if (sources.base && path.startsWith(BASE_FOLDER)) {
    base = true
    path = path.slice(BASE_FOLDER.length)
  }
  path = documentOf(path)
  const files = base ? sources.base : sources.head
  if (!files)
    return reject('not_in_base', msg`${shown} is cited with side "base", but no source is a diff. Leave side out.`)

  const target = followLinks(files, path)
  const file = target.path === undefined ? undefined : files.get(target.path)
  if (file && target.path !== undefined) return { ok: true, path: target.path, file, base }
  if (target.path === '' || (target.path !== undefined && indexPaths(files).folders.has(target.path)))
    return reject('folder', msg`${shown} is a folder. Cite a file in it.`)
  if (target.linked)
    return reject('link_escapes', msg`${shown} is reached through a link that leads out of the sources.`)
  if (base && sources.head.has(path))
    return reject('not_in_base', msg`${shown} has no earlier version in the diff. Leave side out.`)
  if (!base && sources.base?.has(path))
    return reject('missing_path', msg`${shown} was deleted by the diff. Cite its old lines with side "base".`)
  if (sources.exists(path))
    return reject('not_a_source', msg`${shown} is in the workspace, but is not one of the sources. Cite only sources.`)
  return reject('missing_path', msg`${shown} does not exist.${suggest(files, path)}`)
}

function relativeTo(roots: readonly string[], given: string): string {
  if (!given.startsWith('/')) return given
  const path = `${given.normalize().replace(/\/{2,}/g, '/')}/`
  const folders = roots.map((root) => `${root.normalize().replace(/\/$/, '')}/`)
  // One root may lie inside another.
  const [root] = folders.filter((folder) => path.startsWith(folder)).toSorted((a, b) => b.length - a.length)
  return root === undefined ? given : path.slice(root.length)
}

/** `path` is undefined when a link is absolute, climbs out of the workspace or loops. */
function followLinks(files: Files, path: string): { readonly path: string | undefined; readonly linked: boolean } {
  const { spellings } = indexPaths(files)
  const pending = path.split('/').reverse()
  let reached = ''
  let links = 0
  for (let segment = pending.pop(); segment !== undefined; segment = pending.pop()) {
    if (segment === '' || segment === '.') continue
    if (segment === '..') {
      if (reached === '') return { path: undefined, linked: true }
      reached = parentOf(reached)
      continue
    }
    const joined = reached ? `${reached}/${segment}` : segment
    const next = files.has(joined) ? joined : (spellings.get(joined.normalize()) ?? joined)
    const link = files.get(next)?.link
    if (link === undefined) reached = next
    else if (link.startsWith('/') || ++links > MAX_LINKS) return { path: undefined, linked: true }
    else pending.push(...link.split('/').reverse())
  }
  return { path: reached, linked: links > 0 }
}

const parentOf = (path: string): string => path.slice(0, Math.max(0, path.lastIndexOf('/')))
const nameOf = (path: string): string =>
  path
    .slice(path.lastIndexOf('/') + 1)
    .normalize()
    .toLowerCase()

function suggest(files: Files, path: string): Text {
  const namesakes = indexPaths(files).byName.get(nameOf(path))
  return namesakes ? msg` The sources have ${namesakes.join(', ')}.` : ''
}

interface Index {
  /** From a path's composed form to the sources' own. */
  readonly spellings: Map<string, string>
  readonly folders: Set<string>
  readonly byName: Map<string, string[]>
}

const indexes = new WeakMap<Files, Index>()

function indexPaths(files: Files): Index {
  const known = indexes.get(files)
  if (known) return known
  const index: Index = { spellings: new Map(), folders: new Set(), byName: new Map() }
  for (const path of files.keys()) {
    if (/\P{ASCII}/u.test(path)) index.spellings.set(path.normalize(), path)
    for (let folder = parentOf(path); folder && !index.folders.has(folder); folder = parentOf(folder))
      index.folders.add(folder)
    const namesakes = index.byName.get(nameOf(path)) ?? []
    if (namesakes.length < 3) index.byName.set(nameOf(path), [...namesakes, path])
  }
  indexes.set(files, index)
  return index
}
