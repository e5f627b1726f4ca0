// Looks at the machine's files. What this user cannot read, no job can use either, so an error only means "nothing".
import { type Dirent, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs'

const MOST_BYTES = 1024 * 1024

export function quietly<A>(read: () => A): A | undefined {
  try {
    return read()
  } catch {
    return undefined
  }
}

export const listEntries = (folder: string): Dirent[] =>
  quietly(() => readdirSync(folder, { withFileTypes: true })) ?? []

/** Empty for anything but a small file. */
export const readText = (file: string): string =>
  quietly(() => {
    const stat = statSync(file, { throwIfNoEntry: false })
    return stat?.isFile() && stat.size <= MOST_BYTES ? readFileSync(file, 'utf8') : ''
  }) ?? ''

export const resolveReal = (path: string): string => quietly(() => realpathSync.native(path)) ?? path
