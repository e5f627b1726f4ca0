import { messageOf, msg } from './text/index.ts'
import { z } from 'zod'
import { contractFields } from './fields.ts'
import { ContractError, type WordedProblem, shapeProblems } from './problems.ts'
import { ruleProblems } from './rules.ts'
import type { JsonSchema } from './types/answer.ts'
import type { Contract, ContractFields } from './types/spec.ts'

let draftSchema: z.ZodType | undefined
/** A playbook may build one contract for each of many steps, all with one output. */
const jsonSchemas = new WeakMap<z.ZodType, JsonSchema>()

/** Turns what a builder collected into a contract, or throws with all its problems. */
export function seal(draft: Partial<ContractFields>): Contract {
  draftSchema ??= z.strictObject(contractFields('code'))
  const problems = shapeProblems(draftSchema, draft)
  const output = problems.some(({ path }) => path === 'deliver.output') ? undefined : draft.deliver?.output
  const outputSchema = output && toJsonSchema(output, problems)
  problems.unshift(...ruleProblems(draft, outputSchema, 'code'))
  if (problems.length > 0) throw new ContractError(msg`contract "${draft.name}"`, problems)
  return frozen(draft as ContractFields, outputSchema)
}

export function frozen(fields: ContractFields, outputSchema: JsonSchema | undefined): Contract {
  return Object.freeze({ kind: 'conductor.contract', ...fields, ...(outputSchema && { outputSchema }) })
}

function toJsonSchema(output: z.ZodType, problems: WordedProblem[]): JsonSchema | undefined {
  const known = jsonSchemas.get(output)
  if (known) return known
  try {
    const { $schema: _dialect, ...schema } = z.toJSONSchema(output, { io: 'input', target: 'draft-7' })
    jsonSchemas.set(output, schema)
    return schema
  } catch (error) {
    const message = msg`cannot be written as JSON (${messageOf(error)})`
    problems.push({
      path: 'deliver.output',
      message,
      fix: msg`Use JSON types: z.iso.date() for a date, an array for a set.`,
    })
    return undefined
  }
}
