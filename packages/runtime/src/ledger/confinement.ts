import type { Confinement } from '@conductor/contract'
import type { Fold } from './fold.ts'

export const OPEN: Confinement = Object.freeze({ network: 'open', reads: 'open' })

interface Allowances {
  readonly allowHosts?: readonly string[] | undefined
  readonly allowRead?: readonly string[] | undefined
}

/** How far the user's lists lift the sandbox's limits. */
export const measureWidening = ({ allowHosts = [], allowRead = [] }: Allowances): Partial<Confinement> => ({
  ...(allowHosts.length > 0 && { network: allowHosts.includes('*') ? 'open' : 'listed' }),
  ...(allowRead.some((path) => /^(?:~\/?|\/)$/.test(path)) && { reads: 'open' }),
})

/** What the sandbox will hold a run with agents to. */
export const planConfinement = (allowances: Allowances): Confinement => ({
  network: 'listed',
  reads: 'listed',
  ...measureWidening(allowances),
})

/** The weakest confinement under which any of a run's jobs ran. */
export function measureConfinement({ first, attempts, commands }: Fold): Confinement {
  const agents = [...attempts.values()].flat().flatMap(({ finished }) => finished?.result ?? [])
  // A job whose worker was lost has told nothing.
  const jobs = [...agents, ...commands.map(({ result }) => result)].filter(({ process }) => process.stopped !== 'lost')
  const isStrict = (jobs.length > 0 ? jobs : [first]).every(({ confined }) => confined)
  if (!isStrict) return OPEN
  const networks = new Set(jobs.map(({ widened }) => widened?.network))
  return {
    network: networks.has('open') ? 'open' : networks.has('listed') || attempts.size > 0 ? 'listed' : 'none',
    reads: jobs.some(({ widened }) => widened?.reads) ? 'open' : 'listed',
  }
}
