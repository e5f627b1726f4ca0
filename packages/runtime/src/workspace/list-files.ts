import { lstatSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import ignore, { type Ignore } from 'ignore'
import { ifPresent, readIfPresent } from '../core/files.ts'
import { HOME } from '../core/paths.ts'
import { records, tryGit } from './git.ts'

const OWN = /(^|\/)(\.git|\.conductor)(\/|$)/

/** The user's files at or below `under`, tracked or not, without what git ignores. Some may no longer exist. */
export function listFiles(root: string, under = ''): string[] {
  const { exitCode, stdout } = tryGit(root, [...LIST, '--', under || '.'])
  const listed = exitCode === 0 ? records(stdout) : []
  // A plain folder, or one that the repository around it ignores as a whole.
  if (listed.length === 0 && (exitCode !== 0 || tryGit(root, [...LIST, '--', '.']).stdout.length === 0))
    return walk(root, { under, gitignore: true })
  const paths = listed.flatMap((record) => {
    const staged = /^(\d{6}) \w+ \d\t/.exec(record)
    const path = record.slice(staged?.[0].length ?? 0).replace(/\/$/, '')
    if (staged ? staged[1] !== '160000' : !record.endsWith('/')) return path
    // A submodule, or a repository inside this one.
    const inner = ifPresent(() => lstatSync(join(root, path, '.git'))) ? listFiles(join(root, path)) : []
    return inner.map((file) => `${path}/${file}`)
  })
  return [...new Set(paths)].filter((path) => !OWN.test(path))
}

const LIST = ['ls-files', '-z', '--stage', '--cached', '--others', '--exclude-standard']

export interface WalkOptions {
  readonly under?: string
  /** Honour .gitignore files, and leave out `.git` and `.conductor`. */
  readonly gitignore?: boolean
  readonly skip?: readonly string[]
  readonly outer?: readonly OuterRules[]
}

/** Ignore rules from above the folder. `way` leads from their own folder to it. */
export interface OuterRules {
  readonly way: string
  readonly text: string
}

interface Rules {
  readonly way?: string
  readonly prefix: string
  readonly patterns: Ignore
}

/** The files and links in a folder. It runs no program and follows no link, so it is safe on an agent's work. */
export function walk(
  root: string,
  { under = '', gitignore = false, skip = [], outer: above = [] }: WalkOptions = {},
): string[] {
  const found: string[] = []
  const visit = (prefix: string, outer: readonly Rules[]): void => {
    const entries = ifPresent(() => readdirSync(join(root, prefix), { withFileTypes: true })) ?? []
    const own = gitignore && entries.some((entry) => entry.name === '.gitignore' && entry.isFile())
    const text = own ? String(readIfPresent(join(root, prefix, '.gitignore')) ?? '') : ''
    const rules = own ? [{ prefix, patterns: compile(text) }, ...outer] : outer
    for (const entry of entries) {
      const path = prefix + entry.name
      if (under && !`${path}/`.startsWith(`${under}/`) && !under.startsWith(`${path}/`)) continue
      if (skip.includes(path) || (gitignore && (entry.name === '.git' || entry.name === HOME))) continue
      if (isIgnored(entry.isDirectory() ? `${path}/` : path, rules)) continue
      if (entry.isDirectory()) visit(`${path}/`, rules)
      else if (entry.isFile() || entry.isSymbolicLink()) found.push(path)
    }
  }
  visit(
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
