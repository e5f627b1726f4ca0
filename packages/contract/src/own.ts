// The DSL for Conductor's own contracts and playbooks. It takes messages where the public one takes strings.
// What it makes is as any user's, in English, and still has its messages for `readText`.
import type { z } from 'zod'
import { type ContractBuilder, createBuilder, type Empty } from './builder.ts'
import { check as publicCheck } from './check.ts'
import { evidence as publicEvidence } from './evidence.ts'
import { negativeCase as publicCase } from './negative-case.ts'
import * as given from './playbook.ts'
import { seal } from './seal.ts'
import {
  type Claim,
  type DecisionCard,
  type English,
  fromKey,
  isMessage,
  readText,
  type TaskRow,
  type Text,
  toEnglish,
  type Worded,
} from './text/index.ts'
import type { ChosenPatch } from './types/patch.ts'
import type * as spec from './types/spec.ts'
import type { Finding } from './types/state.ts'

export const defineContract = (name: string): ContractBuilder<Empty, Text> =>
  createBuilder({ name }, (draft) => Object.freeze(toEnglish({ ...seal(toEnglish<object>(draft)), ...draft }))) as never

type Named<Make> = Make extends (name: string, ...rest: infer Rest) => infer Made
  ? (name: Text, ...rest: Rest) => Made
  : never
type Gate<Made extends spec.TestGate> = (options?: Partial<Omit<Worded<Made, 'name'>, 'kind'>>) => Made
type Test<Output> = (
  ...args: Parameters<spec.FunctionCheck<Output>['test']>
) => boolean | Text | Promise<boolean | Text>

// These only collect their arguments, and `build()` turns the messages among them into English.
export const check = publicCheck as {
  that<Output = unknown>(name: Text, test: Test<Output>): spec.FunctionCheck<Output>
  command: Named<typeof publicCheck.command>
  testsIntact: Gate<spec.TestsIntact>
  hunksTested: Gate<spec.HunksTested>
}
export const negativeCase = publicCase as Named<typeof publicCase> & {
  plantedFailure: Gate<spec.PlantedFailure>
} & typeof publicCase
export const evidence = publicEvidence as { none: Named<typeof publicEvidence.none> } & typeof publicEvidence

export type PlaybookResult<Output = unknown> = Worded<
  given.PlaybookResult<Output>,
  'summary',
  { findings: readonly (Finding | Claim)[]; patches: readonly Worded<ChosenPatch, 'warnings'>[] }
>

export interface PlaybookContext<Input> extends Omit<given.PlaybookContext<Input>, 'decide' | 'track' | 'soFar'> {
  readonly decide: <const Option extends string>(id: string, card: DecisionCard<Option>) => Promise<Option>
  readonly track: (task: TaskRow) => void
  readonly soFar: (result: () => PlaybookResult) => void
}

interface Definition<Schema extends z.ZodType, Output> extends Omit<
  given.PlaybookDefinition<Schema, Output>,
  'description' | 'run'
> {
  readonly description?: Text
  run(context: PlaybookContext<z.output<Schema>>): Promise<PlaybookResult<Output> | undefined | void>
}

export function definePlaybook<Schema extends z.ZodType = z.ZodType, Output = undefined>(
  definition: Definition<Schema, Output>,
): given.Playbook<Schema, English<Output>> {
  async function run(context: given.PlaybookContext<z.output<Schema>>): Promise<unknown> {
    const result = await definition.run({
      ...context,
      decide: (id, card) => context.decide(id, toEnglish(card) as never),
      track: (task) => context.track(toEnglish(task)),
      soFar: (soFar) => context.soFar(() => toEnglish(soFar())),
    })
    return result && toEnglish(result)
  }
  return Object.freeze(toEnglish({ ...definition, run, kind: 'conductor.playbook' })) as never
}

/** A description or an issue from a playbook's input schema. Only those of our own playbooks are messages. */
export const readInputText = (playbook: given.Playbook, text: string): Text =>
  isMessage(readText(playbook, 'description')) ? fromKey(text) : text
