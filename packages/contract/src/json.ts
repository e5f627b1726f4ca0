import { msg } from './text/index.ts'
import { z } from 'zod'
import { contractFields } from './fields.ts'
import { fromLegacy } from './legacy.ts'
import { fromJsonSchema } from './output-schema.ts'
import { ContractError, type WordedProblem, shapeProblems, withFix } from './problems.ts'
import { ruleProblems } from './rules.ts'
import { frozen } from './seal.ts'
import type { JsonSchema } from './types/answer.ts'
import type { Contract, ContractFields, Lane } from './types/spec.ts'

/** The JSON form: the builder's fields, with agents by name, `output` as a JSON Schema, and no function checks. */
export interface ContractJson extends Omit<ContractFields, 'deliver'> {
  readonly $schema?: string
  readonly version?: 1
  readonly deliver: Omit<ContractFields['deliver'], 'output'> & { readonly output?: JsonSchema }
}

/** Output schemas that were read from JSON. Whatever code zod gave them, the contract's `outputSchema` says it all. */
const readFromJson = new WeakSet<z.ZodType>()

const jsonForm = (): z.ZodType =>
  z.strictObject({
    $schema: z.string().optional(),
    version: z
      .literal(1, {
        error: withFix(msg`is not a format that this Conductor reads`, msg`Use 1 or "0.1", or upgrade Conductor.`),
      })
      .optional(),
    ...contractFields('json'),
  })

/** The JSON Schema of the JSON form, for editors and chat tools. */
export function contractJsonSchema(): JsonSchema {
  const schema = z.toJSONSchema(jsonForm(), { target: 'draft-7' })
  return {
    ...schema,
    title: 'Conductor contract',
    required: ['name', 'goal', 'sources', 'deliver', 'evidence', 'accept'],
  }
}

/** Reads a parsed JSON contract, in this format or in that of dsh-conductor 0.1. Throws a `ContractError` that lists every problem. */
export function contractFromJson(json: unknown): Contract {
  if (typeof json !== 'object' || json === null || Array.isArray(json)) {
    throw new ContractError(msg`contract`, [
      { path: '', message: msg`It is not a JSON object`, fix: msg`Write { "name": …, "goal": …, … }.` },
    ])
  }
  if ('version' in json && json.version === '0.1') return frozen(fromLegacy(json), undefined)
  const { $schema: _schema, version: _version, ...draft } = json as ContractJson
  const problems = shapeProblems(jsonForm(), json)
  const outputSchema = problems.some(({ path }) => path === 'deliver.output') ? undefined : draft.deliver?.output
  const output = outputSchema && fromJsonSchema(outputSchema, problems)
  problems.unshift(...ruleProblems(draft, outputSchema, 'json'))
  if (problems.length > 0)
    throw new ContractError(typeof draft.name === 'string' ? msg`contract "${draft.name}"` : msg`contract`, problems)
  if (output) readFromJson.add(output)
  const { output: _output, ...deliver } = draft.deliver
  return frozen({ ...draft, deliver: { ...deliver, ...(output && { output }) } }, outputSchema)
}

/** Throws a `ContractError` if the contract holds code, which JSON would silently lose. */
export function contractToJson(contract: Contract): ContractJson {
  const { kind: _kind, outputSchema, ...fields } = contract
  const problems = codeIn(contract)
  if (problems.length > 0) throw new ContractError(msg`export of contract "${contract.name}" to JSON`, problems)
  return JSON.parse(
    JSON.stringify({ version: 1, ...fields, deliver: { ...fields.deliver, output: outputSchema } }),
  ) as ContractJson
}

function codeIn(contract: Contract): WordedProblem[] {
  const problems: WordedProblem[] = []
  const inspect = (at: string, { accept = [], agent }: Pick<Lane<never>, 'accept' | 'agent'>): void => {
    if (typeof agent === 'object')
      problems.push({
        path: `${at}agent`,
        message: msg`is an adapter value`,
        fix: msg`Name the agent in conductor.config.ts, and use that name.`,
      })
    for (const item of accept) {
      if (typeof item === 'string' || item.kind !== 'function') continue
      problems.push({
        path: `${at}accept`,
        message: msg`has the function check "${item.name}"`,
        fix: msg`Use check.command or prose, or keep the contract in TypeScript.`,
      })
    }
  }
  inspect('', contract)
  inspect('review.', contract.review ?? {})
  for (const [name, lane] of Object.entries(contract.lanes ?? {}))
    if (typeof lane !== 'string') inspect(`lanes.${name}.`, lane)
  const { output } = contract.deliver
  if (output && !readFromJson.has(output) && holdsCode(output, new Set())) {
    problems.push({
      path: 'deliver.output',
      message: msg`has a refinement, transform or other code`,
      fix: msg`Remove it, or keep the contract in TypeScript.`,
    })
  }
  return problems
}

const CODE_TYPES = new Set(['transform', 'pipe', 'catch', 'custom', 'overwrite'])

/** Walks a zod schema's definition, checks included. */
function holdsCode(node: unknown, seen: Set<unknown>): boolean {
  if (typeof node !== 'object' || node === null || seen.has(node)) return false
  seen.add(node)
  if (!('_zod' in node)) return Object.values(node).some((child) => holdsCode(child, seen))
  const { def, innerType } = node._zod as { def: Record<string, unknown>; innerType?: unknown }
  const flagged = def.pattern instanceof RegExp && def.format === 'regex' && /[ims]/.test(def.pattern.flags)
  if (CODE_TYPES.has(String(def.check ?? def.type)) || def.coerce || flagged) return true
  return holdsCode(def, seen) || holdsCode(innerType, seen)
}
