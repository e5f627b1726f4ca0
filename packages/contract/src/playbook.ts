import { english, msg } from './text/index.ts'
import { z } from 'zod'
import { budgetSchema } from './fields.ts'
import { text, zodSchema } from './values.ts'
import { ContractError, shapeProblems } from './problems.ts'
import type { Claim, Json } from './types/answer.ts'
import type { Delegated, Shape } from './types/outcome.ts'
import type { Budget, Contract, DecisionCard } from './types/spec.ts'
import type { TaskRow, Work } from './types/task.ts'
import type { Tree } from './types/tree.ts'
import type { ChosenPatch, Patch } from './types/patch.ts'
import type { Finding, RunState } from './types/state.ts'

export interface DelegateOptions {
  /** Names the delegation in the ledger. Defaults to the contract's name, and must be unique in the run. */
  readonly key?: string
  /** Earlier patches that the lanes start from. */
  readonly base?: Patch | readonly Patch[]
  /** JSON data for the lanes, marked as data in their prompt. */
  readonly context?: unknown
  /** Is given to the agents, and its cost goes to that task's row. */
  readonly work?: Work
  /** Its patches are for the playbook to build on, and `apply` does not take them. */
  readonly draft?: boolean
  /** The work is done already. No lane is started: this patch faces the contract's checks and its review. */
  readonly delivered?: Patch
  /** One of the run's `fallbacks`, to take the place of its agent. */
  readonly fallback?: string | undefined
  /** With `fail`, a spent quota fails the delegation. Default `pause`, which pauses the run. */
  readonly onQuota?: 'pause' | 'fail'
  /** With `fail`, a lane that is blocked fails with `refused`. A function hears when one has asked a person. */
  readonly onBlocked?: 'fail' | (() => void)
}

export interface CallOptions {
  /** Goes before the names of all that it starts. Defaults to the playbook's name, and must be unique in the run. */
  readonly key?: string
  /** Earlier patches that its tree and its lanes start from. */
  readonly base?: Patch | readonly Patch[]
}

/** What another playbook came to. Unless it is waived, a status other than `passed` is the run's too. */
export interface Called<Output = unknown> extends Omit<PlaybookResult<Output>, 'status' | 'patches'> {
  readonly status: 'passed' | 'flagged' | 'failed' | 'waiting'
  /** Those that it returned, or else those of its passed lanes. If it failed, there are none. */
  readonly patches: readonly ChosenPatch[]
  waive(reason: string): void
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
  /** Runs another playbook as a part of this run, and under this run's budget. */
  readonly call: <Schema extends z.ZodType, Output>(
    playbook: Playbook<Schema, Output>,
    input: z.input<Schema>,
    options?: CallOptions,
  ) => Promise<Called<Output>>
  /** Adds or replaces a row of the table that leads the run's status and reports. */
  readonly track: (task: TaskRow) => void
  /** Says how to get the result so far, for when the run stops before `run` has returned. */
  readonly soFar: (result: () => PlaybookResult) => void
  /** The names of the agents that were given after the first. */
  readonly fallbacks: readonly string[]
  /** How many agents and commands run at once. */
  readonly concurrency: number
  /** Under `check`, where the code stops at its first delegation, step or command. */
  readonly dryRun: boolean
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
  /** All that `diff` and `apply` take, in this order. Left out, they take every passed lane's. */
  readonly patches?: readonly ChosenPatch[]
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
  run: z.custom((value) => typeof value === 'function', english(msg`must be a function`)),
})

/** Code that composes contracts. Defining it runs nothing. */
export function definePlaybook<Schema extends z.ZodType = z.ZodType, Output = undefined>(
  definition: PlaybookDefinition<Schema, Output>,
): Playbook<Schema, Output> {
  const problems = shapeProblems(definitionSchema, definition)
  if (problems.length > 0) throw new ContractError(msg`playbook "${definition?.name}"`, problems)
  return Object.freeze({ ...definition, kind: 'conductor.playbook' })
}
