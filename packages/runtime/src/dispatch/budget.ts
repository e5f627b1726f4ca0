import { type Budget, durationMs, type Price, type Usage } from '@conductor/contract'
import type { WordedProblem } from '@conductor/contract/internal'
import { msg } from '@conductor/contract/internal/text'
import type { AgentsService } from '../services/agents.ts'
import { UNITS } from '../services/caps.ts'

/** A delegation's budget with the defaults filled in. */
export interface Limits {
  readonly timeoutMs: number
  readonly idleMs: number | null
  readonly retries: number
  readonly repairs: number
  /** The delegation's own caps. The run's hold as well. */
  readonly caps: Budget
  /** A spent quota fails the step, and does not pause the run. */
  readonly failsOnQuota?: boolean
}

export function resolveLimits(own: Budget = {}, run: Budget = {}): Limits {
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
export function unenforceableCaps(
  agents: AgentsService,
  names: Iterable<string>,
  budgets: readonly Budget[],
): WordedProblem[] {
  const capped = UNITS.filter((unit) => budgets.some((budget) => budget[unit] !== undefined))
  return [...names].flatMap((name) => {
    const can = agents.capabilities.get(name)
    const reports = {
      tokens: can?.reportsTokens,
      usd: can?.reportsCost || (can?.reportsTokens && agents.findPrice(name)),
    }
    const priced = can?.reportsTokens ? msg`, or give prices for "${name}" in conductor.config.ts` : ''
    return capped
      .filter((unit) => can && !reports[unit])
      .map((unit) => ({
        path: `budget.${unit}`,
        message: msg`cannot be enforced, because the agent ${name} does not report ${unit === 'usd' ? msg`cost` : unit}`,
        fix: msg`Remove the cap, or use another agent${priced}.`,
      }))
  })
}

export function priced(usage: Usage, price: Price | undefined): Usage {
  const { inputTokens, outputTokens, usd } = usage
  if (usd !== null || !price || inputTokens === null || outputTokens === null) return usage
  return { ...usage, usd: (inputTokens * price.input + outputTokens * price.output) / 1e6 }
}
