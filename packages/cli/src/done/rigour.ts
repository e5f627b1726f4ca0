// How hard `done` looks. A flag outranks the config.
import type { Config, Severity } from '@conductor/contract'
import type { Args } from '../flags.ts'

export const STRICTEST_FIRST: readonly Severity[] = ['low', 'medium', 'high', 'critical']

export interface Rigour {
  readonly failOn: Severity
  readonly hunks: boolean
  readonly affected: boolean
}

export const readConfiguredRigour = ({ done }: Config): Rigour => ({
  failOn: done?.failOn ?? 'high',
  hunks: done?.hunks ?? false,
  affected: done?.affected ?? false,
})

export const chooseRigour = (args: Args, configured: Rigour = readConfiguredRigour({})): Rigour => ({
  failOn: args.text<Severity>('fail-on') ?? configured.failOn,
  hunks: args.has('hunks') ? args.on('hunks') : configured.hunks,
  affected: args.has('affected') ? args.on('affected') : configured.affected,
})
