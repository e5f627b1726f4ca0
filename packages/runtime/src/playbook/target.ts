// What can be run, and what it is run with.
import { type Budget, type Contract, ContractError, definePlaybook, type Playbook } from '@conductor/contract'
import { msg } from '@conductor/contract/internal/text'
import { readInputText } from '@conductor/contract/internal'
import { ConductorError } from '../core/errors.ts'

export type Target = Contract | Playbook

export function assertTarget(target: Target): void {
  const { kind } = (target as Partial<Target> | undefined) ?? {}
  if (kind === 'conductor.contract' || kind === 'conductor.playbook') return
  const unbuilt = typeof (target as { build?: unknown } | undefined)?.build === 'function'
  const fix = unbuilt ? msg`End the builder with .build().` : msg`Make one with defineContract() or definePlaybook().`
  throw new ConductorError('usage', msg`That is neither a contract nor a playbook. ${fix}`)
}

export function withBudget(target: Target, budget: Budget | undefined): Target {
  if (!budget) return target
  try {
    definePlaybook({ name: target.name, budget, run: async () => {} })
  } catch (error) {
    throw new ContractError(msg`budget`, (error as ContractError).problems)
  }
  return { ...target, budget: { ...target.budget, ...budget } }
}

export async function parseInput(playbook: Playbook, input: unknown): Promise<unknown> {
  if (!playbook.input) return input
  const parse = playbook.input.safeParseAsync.bind(playbook.input)
  const first = await parse(input)
  const parsed = input === undefined && !first.success ? await parse({}) : first
  if (parsed.success) return parsed.data
  const fix = msg`Correct the input. \`conductor run PLAYBOOK --help\` lists what it takes.`
  const problems = parsed.error.issues.map(({ path, message }) => ({
    path: path.map(String).join('.'),
    message: readInputText(playbook, message),
    fix,
  }))
  throw new ContractError(msg`input of "${playbook.name}"`, problems)
}

/** A playbook's caps hold for its whole run. A contract's are its delegation's own. */
export const runBudget = (target: Target): Budget => (target.kind === 'conductor.playbook' && target.budget) || {}
