import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import ignore, { type Ignore } from 'ignore'
import { ifPresent, readIfPresent } from '../core/files.ts'
import type { OuterRules } from '../core/job.ts'
import { HOME } from '../core/paths.ts'
import type { Sliced } from '../core/slices.ts'

export interface WalkOptions {
  readonly under?: string
  /** Honour .gitignore files, and leave out `.git` and `.conductor`. */
  readonly gitignore?: boolean
  readonly skip?: readonly string[]
  readonly outer?: readonly OuterRules[]
}

interface Rules {
  readonly way?: string
  readonly prefix: string
  readonly patterns: Ignore
}

/** The files and links in a folder. It runs no program and follows no link, so it is safe on an agent's work. */
export function* walk(
  root: string,
  { under = '', gitignore = false, skip = [], outer: above = [] }: WalkOptions = {},
): Sliced<string[]> {
  const found: string[] = []
  function* visit(prefix: string, outer: readonly Rules[]): Sliced {
    const entries = ifPresent(() => readdirSync(join(root, prefix), { withFileTypes: true })) ?? []
    const own = gitignore && entries.some((entry) => entry.name === '.gitignore' && entry.isFile())
    const text = own ? String(readIfPresent(join(root, prefix, '.gitignore')) ?? '') : ''
    const rules = own ? [{ prefix, patterns: compile(text) }, ...outer] : outer
    for (const entry of entries) {
      yield
      const path = prefix + entry.name
      if (under && !`${path}/`.startsWith(`${under}/`) && !under.startsWith(`${path}/`)) continue
      if (skip.includes(path) || (gitignore && (entry.name === '.git' || entry.name === HOME))) continue
      if (isIgnored(entry.isDirectory() ? `${path}/` : path, rules)) continue
      if (entry.isDirectory()) yield* visit(`${path}/`, rules)
      else if (entry.isFile() || entry.isSymbolicLink()) found.push(path)
    }
  }
  yield* visit(
    '',
    above.map(({ way, text }) => ({ way, prefix: '', patterns: compile(text) })),
  )
  return found
}

/** The nearest .gitignore that speaks of a path decides. */
function isIgnored(path: string, rules: readonly Rules[]): boolean {
  for (const { way = '', prefix, patterns } of rules) {
    const { ignored, unignored } = patterns.test(way + path.slice(prefix.length))
    if (ignored || unignored) return ignored
  }
  return false
}

const compile = (text: string): Ignore => ignore({ ignorecase: false, allowRelativePaths: true }).add(text)
