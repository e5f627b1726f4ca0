import { accessSync, constants, statSync } from 'node:fs'
import { delimiter, resolve } from 'node:path'

/** The absolute path of an executable file: `program` itself if it has a slash, or else the first on `path`. */
export function findProgram(
  program: string,
  options: { readonly cwd?: string; readonly path?: string | undefined } = {},
): string | undefined {
  const { cwd = process.cwd(), path = process.env.PATH ?? '' } = options
  const folders = program.includes('/') ? [''] : path.split(delimiter).filter(Boolean)
  return folders.map((folder) => resolve(cwd, folder, program)).find(isExecutable)
}

function isExecutable(file: string): boolean {
  try {
    if (!statSync(file, { throwIfNoEntry: false })?.isFile()) return false
    accessSync(file, constants.X_OK)
    return true
  } catch {
    return false
  }
}
