// How a run's contract or playbook is kept in its spec, and found again for a resume.
import { type Contract, contractFromJson, type ContractJson, contractToJson } from '@conductor/contract'
import { lanesOf } from '@conductor/contract/internal'
import { messageOf, msg } from '@conductor/contract/internal/text'
import { ConductorError } from '../core/errors.ts'
import type { Fold } from '../ledger/fold.ts'
import type { RunSpec } from '../ledger/spec.ts'
import { assertTarget, parseInput, type Target } from '../playbook/target.ts'

export function findTarget(run: number, spec: RunSpec, given: Target | undefined): Target {
  if (!given && spec.portable) return storedContract(spec.contract as ContractJson)
  const kind = spec.kind === 'contract' ? msg`contract` : msg`playbook`
  if (!given)
    throw new ConductorError(
      'usage',
      msg`Run ${run} holds code, which a ledger cannot keep. Give the ${kind} "${spec.name}" again to resume it.`,
    )
  assertTarget(given)
  if (given.name === spec.name && given.kind === `conductor.${spec.kind}`) return given
  throw new ConductorError(
    'usage',
    msg`Run ${run} is of the ${kind} "${spec.name}", not of "${given.name}". Start a new run for that.`,
  )
}

/** A contract of the 0.1 format has no acceptance criterion of its own, which the JSON form would refuse. */
function storedContract(json: ContractJson): Contract {
  if (json.accept.length > 0) return contractFromJson(json)
  return { ...contractFromJson({ ...json, accept: [{ kind: 'command', name: 'none', command: 'false' }] }), accept: [] }
}

/** A run sees its input as a resume will. */
export function storableInput(input: unknown): unknown {
  try {
    return input === undefined ? undefined : JSON.parse(JSON.stringify(input))
  } catch (error) {
    throw new ConductorError('usage', msg`The input is kept with the run, so it must be JSON: ${messageOf(error)}`)
  }
}

/**
 * A run keeps its input as it was given, without the defaults. Up to format 2, `review-panel` by default had no gate and
 * asked for no coverage. Under today's defaults its lanes would be asked something else, and paid again.
 */
export async function restoreInput(target: Target, { format, name, input }: RunSpec, fold: Fold): Promise<unknown> {
  const wasUngated = fold.delegations.values().every(({ started }) => !started.failOn)
  if (format > 2 || name !== 'review-panel' || target.kind !== 'conductor.playbook' || !wasUngated) return input
  const { failOn } = ((await parseInput(target, input)) ?? {}) as { failOn?: unknown }
  return failOn === 'high' ? { failOn: 'none', coverage: false, ...(input as object) } : input
}

export function describeTarget(contract: Target): Pick<RunSpec, 'kind' | 'contract' | 'portable'> {
  if (contract.kind === 'conductor.playbook') return { kind: 'playbook', contract: null, portable: false }
  try {
    return { kind: 'contract', contract: contractToJson(contract), portable: true }
  } catch {
    const { kind: _kind, outputSchema, deliver, ...fields } = contract
    const lanes = Object.fromEntries(lanesOf(contract).map(({ name, ...lane }) => [name, lane]))
    const plain = { ...fields, lanes, deliver: { ...deliver, output: outputSchema } }
    const named = (key: string, value: unknown): unknown =>
      key === 'agent' && typeof value === 'object' ? (value as { name: string }).name : value
    return { kind: 'contract', contract: JSON.parse(JSON.stringify(plain, named)) as unknown, portable: false }
  }
}
