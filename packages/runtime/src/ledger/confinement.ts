import type { Confinement } from '@conductor/contract'
import type { Fold } from './fold.ts'

export const OPEN: Confinement = Object.freeze({ network: 'open', reads: 'open' })

/** In the strict sandbox an agent reaches listed hosts, and a command none. */
export const strictConfinement = (hasAgents: boolean): Confinement => ({
  network: hasAgents ? 'listed' : 'none',
  reads: 'listed',
})

/** The weakest confinement under which any of a run's jobs ran. */
export function measureConfinement({ first, attempts, commands }: Fold): Confinement {
  const agents = [...attempts.values()].flat().flatMap(({ finished }) => finished?.result ?? [])
  // A job whose worker was lost has told nothing.
  const jobs = [...agents, ...commands.map(({ result }) => result)].filter(({ process }) => process.stopped !== 'lost')
  const isStrict = (jobs.length > 0 ? jobs : [first]).every(({ confined }) => confined)
  return isStrict ? strictConfinement(attempts.size > 0) : OPEN
}
