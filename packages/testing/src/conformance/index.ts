import { checks } from './checks.ts'
import { type AdapterFactory, type Feature, type TrialOptions, withTrial } from './trial.ts'

export interface ConformanceOptions extends TrialOptions {
  /**
   * What the adapter does not offer; the checks that need it are left out. `model`: it cannot be pointed at a scripted
   * model. `artifacts`, `write`: it delivers no artifacts, or no patches.
   */
  readonly lacks?: readonly Feature[]
}

/**
 * Puts an adapter through real runs against a scripted model, in any test runner. Resolves with the names of the
 * checks that it passed, or rejects with an error that lists every one that it failed.
 */
export async function conformance(create: AdapterFactory, options: ConformanceOptions = {}): Promise<string[]> {
  const { lacks = [] } = options
  const applicable = checks.filter(({ needs }) => !needs.some((feature) => lacks.includes(feature)))
  const errors: Error[] = []
  for (const { name, run } of applicable) {
    try {
      await withTrial(create, options, run)
    } catch (cause) {
      errors.push(new Error(`${name}: ${cause instanceof Error ? cause.message : String(cause)}`, { cause }))
    }
  }
  if (errors.length === 0) return applicable.map(({ name }) => name)
  const list = errors.map(({ message }) => `- ${message}`).join('\n')
  throw new AggregateError(errors, `The adapter failed ${errors.length} of ${applicable.length} checks:\n${list}`)
}
