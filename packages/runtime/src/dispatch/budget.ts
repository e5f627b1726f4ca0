import { type Budget, durationMs, type Failure, type Price, type Problem, type Usage } from '@conductor/contract'
import type { Tally, Unit } from '../ledger/spend.ts'
import type { Session } from '../run/session.ts'
import type { Agents } from './agents.ts'

const UNITS: readonly Unit[] = ['tokens', 'usd']

/** A delegation's budget with the defaults filled in. */
export interface Limits {
  readonly timeoutMs: number
  readonly idleMs: number | null
  readonly retries: number
  readonly repairs: number
  /** The delegation's own caps. The run's hold as well. */
  readonly caps: Budget
}

export function limitsOf(own: Budget = {}, run: Budget = {}): Limits {
  const idle = own.idle ?? run.idle
  return {
    timeoutMs: durationMs(own.timeout ?? run.timeout ?? '10m'),
    idleMs: idle === undefined ? null : durationMs(idle),
    retries: own.retries ?? run.retries ?? 2,
    repairs: own.repairs ?? run.repairs ?? 1,
    caps: own,
  }
}

/** A cap that an agent cannot report against would never be reached. */
export function unenforceableCaps(agents: Agents, names: Iterable<string>, budgets: readonly Budget[]): Problem[] {
  const capped = UNITS.filter((unit) => budgets.some((budget) => budget[unit] !== undefined))
  return [...names].flatMap((name) => {
    const can = agents.capabilities.get(name)
    const reports = {
      tokens: can?.reportsTokens,
      usd: can?.reportsCost || (can?.reportsTokens && agents.priceOf(name)),
    }
    const priced = can?.reportsTokens ? `, or give prices for "${name}" in conductor.config.ts` : ''
    return capped
      .filter((unit) => can && !reports[unit])
      .map((unit) => ({
        path: `budget.${unit}`,
        message: `cannot be enforced, because the agent ${name} does not report ${unit === 'usd' ? 'cost' : unit}`,
        fix: `Remove the cap, or use another agent${priced}.`,
      }))
  })
}

/** Why nothing more may be dispatched for a delegation. An attempt whose spend is lost counts as the dearest so far. */
export function overBudget(session: Session, delegation: string, caps: Budget): Failure | undefined {
  const { spend } = session.fold
  const over = (budget: Budget, tally: Tally, running: () => number): Failure | undefined => {
    for (const unit of UNITS) {
      const cap = budget[unit]
      if (cap === undefined) continue
      const lost = Math.max(0, tally.started - tally[unit].attempts - running())
      const spent = Number((tally[unit].sum + lost * spend.dearest[unit]).toFixed(9))
      if (spent < cap) continue
      const guess = lost > 0 ? `, counting ${lost} of unknown spend as the dearest attempt` : ''
      const message = `The cap of ${cap} ${unit} is reached: ${spent} spent${guess}. Raise it and resume the run.`
      return { code: 'budget_exceeded', message }
    }
    return undefined
  }
  return (
    over(session.settings.budget, spend.total, () => session.inFlight.values().reduce((a, b) => a + b, 0)) ??
    over(caps, spend.of(delegation), () => session.inFlight.get(delegation) ?? 0)
  )
}

export function priced(usage: Usage, price: Price | undefined): Usage {
  const { inputTokens, outputTokens, usd } = usage
  if (usd !== null || !price || inputTokens === null || outputTokens === null) return usage
  return { ...usage, usd: (inputTokens * price.input + outputTokens * price.output) / 1e6 }
}
