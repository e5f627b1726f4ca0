import { z } from 'zod'
import { budgetSchema, text, zodSchema } from './fields.ts'
import { ContractError, shapeProblems } from './problems.ts'
import type { Claim, Json } from './types/answer.ts'
import type { Delegated, Shape } from './types/outcome.ts'
import type { Budget, Contract, DecisionCard } from './types/spec.ts'
import type { Tree } from './types/tree.ts'
import type { Finding, Patch, RunState } from './types/state.ts'

export interface DelegateOptions {
  /** Names the delegation in the ledger. Defaults to the contract's name, and must be unique in the run. */
  readonly key?: string
  /** Earlier patches that the lanes start from. */
  readonly base?: Patch | readonly Patch[]
  /** JSON data for the lanes, marked as data in their prompt. */
  readonly context?: unknown
}

export interface PlaybookContext<Input> {
  readonly input: Input
  readonly delegate: <S extends Shape>(contract: Contract<S>, options?: DelegateOptions) => Promise<Delegated<S>>
  /** Stays pending until a person picks one of the card's own options. */
  readonly decide: <const Option extends string>(id: string, card: DecisionCard<Option>) => Promise<Option>
  /** Runs your code once, and records its JSON result. If it is cut off, only an idempotent step repeats unasked. */
  readonly step: <T extends Json | undefined | void | object>(
    name: string,
    body: () => T | Promise<T>,
    options?: { readonly idempotent?: boolean },
  ) => Promise<T>
  readonly tree: Tree
  /** The state of another run in this workspace, as it was when this run first asked. */
  readonly openRun: (run: number) => Promise<RunState>
}

export interface PlaybookResult<Output = unknown> {
  readonly summary?: string
  readonly output?: Output
  /** Replaces the run's list. A delegation's finding keeps its verdict; a new one is anchored, and `unverified`. */
  readonly findings?: readonly (Finding | Claim)[]
  /** File names and their content, stored with the run. */
  readonly artifacts?: Readonly<Record<string, string>>
  /** `waiting`: the run is over, but a person has to say whether the work is right. */
  readonly status?: 'flagged' | 'failed' | 'waiting'
}

export interface PlaybookDefinition<Schema extends z.ZodType = z.ZodType, Output = unknown> {
  readonly name: string
  /** Shown by `--help`. */
  readonly description?: string
  /** The fields of an object schema become flags. */
  readonly input?: Schema
  /** The input field that takes the command line's bare arguments. */
  readonly positional?: unknown extends z.input<Schema> ? string : keyof z.input<Schema> & string
  /** `tokens`, `usd` and `concurrency` cap the whole run. The other fields are defaults for its contracts. */
  readonly budget?: Budget
  run(context: PlaybookContext<z.output<Schema>>): Promise<PlaybookResult<Output> | undefined | void>
}

export interface Playbook<Schema extends z.ZodType = z.ZodType, Output = unknown> extends PlaybookDefinition<
  Schema,
  Output
> {
  readonly kind: 'conductor.playbook'
}

const definitionSchema = z.strictObject({
  name: text,
  description: z.string().optional(),
  input: zodSchema.optional(),
  positional: text.optional(),
  budget: budgetSchema.optional(),
  run: z.custom((value) => typeof value === 'function', 'must be a function'),
})

/** Code that composes contracts. Defining it runs nothing. */
export function definePlaybook<Schema extends z.ZodType = z.ZodType, Output = undefined>(
  definition: PlaybookDefinition<Schema, Output>,
): Playbook<Schema, Output> {
  const problems = shapeProblems(definitionSchema, definition)
  if (problems.length > 0) throw new ContractError(`playbook "${definition?.name}"`, problems)
  return Object.freeze({ ...definition, kind: 'conductor.playbook' })
}
