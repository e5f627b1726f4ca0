// The `paths` and `baseUrl` of the tsconfig.json above a user's file.
import { dirname } from 'node:path'
import { fileURLToPath } from 'node:url'
import { createPathsMatcher, getTsconfig } from 'get-tsconfig'

export interface Alias {
  /** The file that defines it. */
  readonly config: string
  /** Absolute, and perhaps with no ending. */
  readonly paths: readonly string[]
  /** A pattern of `paths` matches it. Under `baseUrl` alone, it may as well be a package. */
  readonly isListed: boolean
}

/** With `read`, the project's settings are taken from there, and not from the disk. */
export function findAlias(
  specifier: string,
  parentURL = '',
  read?: (path: string) => string | undefined,
): Alias | undefined {
  if (/^(?:[./]|\w+:)/.test(specifier) || !parentURL.startsWith('file:') || parentURL.includes('/node_modules/'))
    return undefined
  const folder = dirname(fileURLToPath(parentURL))
  const cache = read && readThrough(read)
  const found = getTsconfig(folder, 'tsconfig.json', cache) ?? getTsconfig(folder, 'jsconfig.json', cache)
  const paths = found && createPathsMatcher(found)?.(specifier)
  if (!found || !paths?.length) return undefined
  const isListed = Object.keys(found.config.compilerOptions?.paths ?? {}).some((pattern) =>
    pattern.includes('*')
      ? pattern !== '*' && specifier.startsWith(pattern.split('*')[0] ?? '')
      : pattern === specifier,
  )
  return { config: found.path, paths, isListed }
}

/** get-tsconfig looks in its cache before it reads a file, also one that another extends. */
function readThrough(read: (path: string) => string | undefined): Map<string, string> {
  const get = (key: string): string | undefined => {
    const [, path] = /^readFileSync:(.*):utf-?8$/s.exec(key) ?? []
    return path === undefined || path.includes('/node_modules/') ? undefined : (read(path) ?? '{}')
  }
  return Object.assign(new Map<string, string>(), { get })
}
