import { lstatSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { ifPresent } from '../core/files.ts'
import type { Sliced } from '../core/slices.ts'

export interface WalkOptions {
  readonly under?: string
  /** Paths to leave out, with all that is below them. */
  readonly skip?: readonly string[]
  /** The same by a test. A folder's path ends in a slash. */
  readonly isIgnored?: (path: string) => boolean
}

/** The files and links in a folder. It runs no program and follows no link, so it is safe on an agent's work. */
export function* walk(root: string, { under = '', skip = [], isIgnored }: WalkOptions = {}): Sliced<string[]> {
  const found: string[] = []
  const way = under === '' ? [] : under.split('/')
  function* visit(prefix: string, depth: number): Sliced {
    const next = way[depth]
    const entries =
      next === undefined
        ? ifPresent(() => readdirSync(join(root, prefix), { withFileTypes: true }))
        : ifPresent(() => [Object.assign(lstatSync(join(root, prefix, next)), { name: next })])
    for (const entry of entries ?? []) {
      yield
      const path = prefix + entry.name
      if (skip.includes(path) || isIgnored?.(entry.isDirectory() ? `${path}/` : path)) continue
      if (entry.isDirectory()) yield* visit(`${path}/`, depth + 1)
      else if (entry.isFile() || entry.isSymbolicLink()) found.push(path)
    }
  }
  yield* visit('', 0)
  return found
}

/** The text of a regular file. A link is not followed. */
export const readPlainFile = (file: string): string | undefined =>
  ifPresent(() => (lstatSync(file, { throwIfNoEntry: false })?.isFile() ? readFileSync(file, 'utf8') : undefined))
