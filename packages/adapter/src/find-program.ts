import { existsSync } from 'node:fs'
import { delimiter, resolve } from 'node:path'
import which from 'which'

/** The absolute path of an executable file: `program` itself if it has a slash, or else the first on `path`. */
export function findProgram(
  program: string,
  options: { readonly cwd?: string; readonly path?: string | undefined } = {},
): string | undefined {
  const { cwd = process.cwd(), path = process.env.PATH ?? '' } = options
  const folders = program.includes('/') ? [''] : path.split(delimiter).filter(Boolean)
  // `which` knows no other folder than this process's own, and builds an exception for each file that is absent.
  return folders
    .map((folder) => resolve(cwd, folder, program))
    .find((file) => existsSync(file) && which.sync(file, { nothrow: true }) !== null)
}
