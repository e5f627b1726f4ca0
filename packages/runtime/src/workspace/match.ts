import { posix } from 'node:path'
import picomatch from 'picomatch'

/** `./a/b/` as `a/b`, and the workspace itself as the empty string. */
export const tidy = (path: string): string => posix.normalize(path).replace(/\/+$/, '').replace(/^\.$/, '')

/** Tests a path against files, folders and globs. A glob that matches a folder covers what is in it. */
export function matcher(patterns: readonly string[]): (path: string) => boolean {
  const plain = patterns.map(tidy)
  const globs = plain.filter((pattern) => picomatch.scan(pattern).isGlob).flatMap((glob) => [glob, `${glob}/**/*`])
  const isMatch = globs.length > 0 ? picomatch(globs, { dot: true, nonegate: true, flags: 's' }) : () => false
  return (path) => plain.some((one) => one === '' || path === one || path.startsWith(`${one}/`)) || isMatch(path)
}

/** Tests a path against one glob, to the letter: `docs/*` does not reach into folders. */
export const globMatcher = (glob: string): ((path: string) => boolean) => picomatch(glob, { dot: true, nonegate: true })

/** The folder that holds every match of a glob. `undefined`: it is not a glob. */
export function globBase(pattern: string): string | undefined {
  const { isGlob, base } = picomatch.scan(pattern, { unescape: true })
  return isGlob ? base : undefined
}
