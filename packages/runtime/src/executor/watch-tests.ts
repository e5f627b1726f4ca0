// For a command that asks for its tests: the hooks that it runs with, and the report that they leave.
import { existsSync, mkdtempSync, realpathSync } from 'node:fs'
import { join } from 'node:path'
import type { TestRun } from '@conductor/contract'
import { toEnglish } from '@conductor/contract/internal/text'
import { allowedEnv } from '../core/environment.ts'
import { isWithin, makeFolders, readIfPresent } from '../core/files.ts'
import type { CommandSpec } from '../core/job.ts'
import { removeWork } from '../core/temp.ts'
import { readPlainFile } from '../workspace/walk.ts'
import type { PrivateCopy } from './copies/copies.ts'
import { TOO_MANY_OUTPUTS, watchOutputs } from './outputs.ts'
import type { Resources } from './resources.ts'

/** Where Maven and Gradle put their reports. */
const USUAL_JUNIT = ['**/target/{surefire,failsafe}-reports/*.xml', '**/build/test-results/**/*.xml']

export interface WatchedTests {
  /** The command to run. */
  readonly command: CommandSpec
  /** Reads the reports, and removes the hooks. `logFolder` holds the command's output. */
  read(exitCode: number | null, logFolder: string): Promise<TestRun | undefined>
}

export async function watchTests(
  { workspace, env: given, passEnv, launcher }: Resources,
  copy: PrivateCopy,
  command: CommandSpec,
): Promise<WatchedTests> {
  if (!command.tests) return { command, read: () => Promise.resolve(undefined) }
  const { layHooks, readTestRun } = await import('@conductor/done/runners')
  const isJvm = /\b(mvn|gradle)w?\b/.test(command.argv.join(' '))
  const { only, junit: globs = isJvm ? USUAL_JUNIT : [] } = command.tests
  // In the sandbox, the copy is mounted at the workspace's path too.
  const mounted = launcher.sandbox && workspace !== null ? [workspace] : []
  const roots = [...new Set([copy.path, realpathSync(copy.path), ...mounted])]
  const wanted = only?.flatMap((path) => roots.map((root) => join(root, path)))

  // Coverage tools leave out what lies in a folder of this name.
  const parent = join(copy.view.caches.folder, 'node_modules')
  makeFolders(parent)
  const hooks = mkdtempSync(join(realpathSync(parent), 'tests-'))
  const { env, unset } = layHooks(
    hooks,
    { ...allowedEnv(given, passEnv), ...copy.view.variables, ...command.env },
    { ...command.tests, ...(wanted && { only: wanted }) },
  )
  const argv = unset.length > 0 ? ['env', ...unset.flatMap((name) => ['-u', name]), ...command.argv] : command.argv
  const readJunit = await watchOutputs(copy.written, globs)
  return {
    command: { ...command, argv, env: { ...command.env, ...env } },
    async read(exitCode, logFolder) {
      try {
        if (exitCode === null) return undefined
        const junit = await readJunit()
        if (!junit) return toEnglish({ kind: 'errored', detail: TOO_MANY_OUTPUTS } as const)
        const readLog = (name: string): string => readIfPresent(join(logFolder, name))?.toString() ?? ''
        return await readTestRun({ hooks, roots, exitCode, junit, readLog, readFile: makeReader(copy) })
      } finally {
        removeWork(hooks)
      }
    },
  }
}

/** Reads each file once, and none that a link leads to outside the copy. */
export function makeReader({ layers }: PrivateCopy): (path: string) => string | undefined {
  const texts = new Map<string, string | undefined>()
  const read = (path: string): string | undefined => {
    const layer = layers.find((one) => existsSync(join(one, path)))
    return layer && isWithin(layer, realpathSync(join(layer, path))) ? readPlainFile(join(layer, path)) : undefined
  }
  return (path) => (texts.has(path) ? texts : texts.set(path, read(path))).get(path)
}
