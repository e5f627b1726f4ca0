// How hard `done` looks. A flag outranks the config.
import type { Config, Severity } from '@conductor/contract'
import type { Args } from '../flags.ts'

export const STRICTEST_FIRST: readonly Severity[] = ['low', 'medium', 'high', 'critical']

export interface Rigour {
  readonly failOn: Severity
  readonly hunks: boolean
  readonly affected: boolean
}

/** Of several configs, the stricter setting counts, so the work under test cannot loosen the base's. */
export function readConfiguredRigour(configs: readonly Config[]): Rigour {
  const levels = configs.map(({ done }) => done?.failOn ?? 'high')
  return {
    failOn: STRICTEST_FIRST.find((level) => levels.includes(level)) ?? 'high',
    hunks: configs.some(({ done }) => done?.hunks),
    affected: configs.length > 0 && configs.every(({ done }) => done?.affected),
  }
}

export const chooseRigour = (args: Args, configured: Rigour = readConfiguredRigour([])): Rigour => ({
  failOn: args.text<Severity>('fail-on') ?? configured.failOn,
  hunks: args.has('hunks') ? args.on('hunks') : configured.hunks,
  affected: args.has('affected') ? args.on('affected') : configured.affected,
})
