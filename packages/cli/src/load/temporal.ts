// @conductor/temporal is never bundled or installed with the CLI. It is loaded when a run or a worker asks for it.
import { createRequire } from 'node:module'
import { resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import type { Config } from '@conductor/contract'
import { msg } from '@conductor/contract/internal/text'
import type { JobOptions } from '@conductor/runtime'
import type * as Coordinator from '@conductor/temporal'
import type * as Worker from '@conductor/temporal/worker'
import { UsageError } from '../exit.ts'
import { say } from '../terminal/output.ts'

export interface PoolFlags {
  /** An address, or `off`. */
  readonly temporal?: string | undefined
  readonly store?: string | undefined
}

/** The pool that the flags and the config name. `undefined`: jobs run on this machine. */
export function poolOf(flags: PoolFlags, config: Config): Coordinator.TemporalOptions | undefined {
  const { temporal: address = config.temporal?.address, store = config.temporal?.store } = flags
  if (address === 'off' || (address ?? store) === undefined) return undefined
  if (address === undefined) throw new UsageError(msg`--store needs a Temporal server too. Add: --temporal HOST:PORT`)
  if (store === undefined)
    throw new UsageError(msg`--temporal needs a folder that this machine and the workers share. Add: --store DIR`)
  const notifying = { say }
  return { ...config.temporal, address, store, ...notifying }
}

export function executorOf(pool: Coordinator.TemporalOptions | undefined): JobOptions['executor'] {
  return pool && (async (settings) => (await loadCoordinator()).temporal(pool)(settings))
}

export const loadCoordinator = (): Promise<typeof Coordinator> => load('@conductor/temporal')

export const loadWorker = (): Promise<typeof Worker> => load('@conductor/temporal/worker')

/** The workspace's copy wins over one beside the CLI. */
async function load<Module>(specifier: string): Promise<Module> {
  let missing = ''
  for (const from of [resolve('package.json'), import.meta.url]) {
    try {
      return (await import(pathToFileURL(createRequire(from).resolve(specifier)).href)) as Module
    } catch (error) {
      const { code = '', message } = error as NodeJS.ErrnoException
      if (!code.endsWith('MODULE_NOT_FOUND')) throw error
      if (code.startsWith('ERR_')) missing = `\n(${message})`
    }
  }
  throw new UsageError(
    msg`Workers need the package @conductor/temporal, which is not installed. In a clone of Conductor, run \`npm run build\`. Elsewhere, install the tarballs that \`npm run pack\` writes, in this workspace or beside the CLI: npm install CLONE/.packs/*.tgz${missing}`,
  )
}
