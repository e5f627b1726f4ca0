import { delimiter, dirname, join } from 'node:path'
import { scriptedEnv } from '@conductor/testing'

const root = dirname(import.meta.dirname)

/** A PATH with the pinned `dsh`, `codex` and `claude`, this Node and the system's programs. */
export const harnessPath: string = [
  join(root, 'bin'),
  join(root, 'node_modules', '.bin'),
  dirname(process.execPath),
  '/usr/local/bin',
  '/usr/bin',
  '/bin',
].join(delimiter)

/** A whole environment in which the pinned harnesses reach only the scripted model. It inherits nothing. */
export const harnessEnv = (options: { readonly home: string; readonly modelUrl: string }): Record<string, string> =>
  scriptedEnv({ ...options, path: harnessPath })
