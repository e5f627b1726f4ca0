import { posix } from 'node:path'
import picomatch from 'picomatch'

/** What a glob gives a meaning to, and frameworks put in the names of folders: `(auth)`, `[id]`, `{{name}}`. */
const BRACKET = /[()[\]{}]/
const SPECIAL = /[()[\]{}+@!|]/g

/** `./a/b/` as `a/b`, and the workspace itself as the empty string. */
export const tidy = (path: string): string => posix.normalize(path).replace(/\/+$/, '').replace(/^\.$/, '')

/**
 * The globs that a pattern may mean. A part with brackets that is the name of something among the `existing` paths
 * means that name. Any other may be a glob, or the name of something new.
 */
function readings(pattern: string, existing: () => Iterable<string>): string[] {
  if (!BRACKET.test(pattern) || pattern.includes('\\')) return [pattern]
  const names = new Set<string>()
  for (const path of existing()) if (BRACKET.test(path)) for (const name of path.split('/')) names.add(name)
  const escaping = (isName: (part: string) => boolean): string =>
    pattern
      .split('/')
      .map((part) => (BRACKET.test(part) && isName(part) ? part.replace(SPECIAL, String.raw`\$&`) : part))
      .join('/')
  return [...new Set([escaping((part) => names.has(part)), escaping(() => true)])]
}

/** Tests a path against files, folders and globs. A glob that matches a folder covers what is in it. */
export function matcher(
  patterns: readonly string[],
  existing: () => Iterable<string> = () => [],
): (path: string) => boolean {
  const plain = patterns.map(tidy)
  const globs = plain
    .filter((pattern) => picomatch.scan(pattern).isGlob)
    .flatMap((glob) => readings(glob, existing))
    .flatMap((glob) => [glob, `${glob}/**/*`])
  const isMatch = globs.length > 0 ? picomatch(globs, { dot: true, nonegate: true, flags: 's' }) : () => false
  return (path) => plain.some((one) => one === '' || path === one || path.startsWith(`${one}/`)) || isMatch(path)
}

/** The paths that one glob matches, to the letter: `docs/*` does not reach into folders. */
export function filterByGlob(paths: readonly string[], glob: string): string[] {
  const isMatch = picomatch(
    readings(glob, () => paths),
    { dot: true, nonegate: true },
  )
  return paths.filter((path) => isMatch(path))
}

/** The folder that holds every match of a glob. `undefined`: it is not a glob. */
export function globBase(pattern: string): string | undefined {
  const { isGlob, base } = picomatch.scan(pattern, { unescape: true })
  return isGlob ? base : undefined
}
