// git's ignore rules, read without running git, so that they are safe on an agent's work.
import ignore, { type Ignore } from 'ignore'
import type { OuterRules } from '../core/job.ts'
import { HOME } from '../core/paths.ts'

interface Rules {
  readonly way: string
  readonly prefix: string
  readonly patterns: Ignore
}

/** A folder's path ends in a slash. */
export type IsIgnored = (path: string) => boolean

const compile = (text: string): Ignore => ignore({ ignorecase: false, allowRelativePaths: true }).add(text)
const parentPrefix = (path: string): string => path.slice(0, path.lastIndexOf('/', path.length - 2) + 1)

/** `read` gives the text of a .gitignore file, if there is one at that path. `.git` and `.conductor` always count. */
export function ignoreRules(read: (path: string) => string | undefined, outer: readonly OuterRules[] = []): IsIgnored {
  const above = outer.map(({ way, text }) => ({ way, prefix: '', patterns: compile(text) }))
  const known = new Map<string, readonly Rules[]>()
  function rulesIn(prefix: string): readonly Rules[] {
    let rules = known.get(prefix)
    if (!rules) {
      const text = read(`${prefix}.gitignore`)
      const inherited = prefix === '' ? above : rulesIn(parentPrefix(prefix))
      known.set(prefix, (rules = text ? [{ way: '', prefix, patterns: compile(text) }, ...inherited] : inherited))
    }
    return rules
  }
  return (path) => {
    const folder = parentPrefix(path)
    if (['.git', HOME].includes(path.slice(folder.length).replace(/\/$/, ''))) return true
    // The nearest .gitignore that speaks of a path decides.
    for (const { way, prefix, patterns } of rulesIn(folder)) {
      const { ignored, unignored } = patterns.test(way + path.slice(prefix.length))
      if (ignored || unignored) return ignored
    }
    return false
  }
}
