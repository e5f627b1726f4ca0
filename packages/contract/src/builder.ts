import type { z } from 'zod'

import { seal } from './seal.ts'
import type { Severity } from './types/answer.ts'
import type { Shape } from './types/outcome.ts'
import type {
  Acceptance,
  Budget,
  Contract,
  ContractFields,
  DecisionCard,
  Deliverables,
  EvidenceRule,
  Lane,
  NegativeCase,
  PatchScope,
  ReviewOptions,
  Source,
} from './types/spec.ts'
import type { WorkspaceOptions } from './types/tree.ts'

/** The compile errors of `build()`. `rules.ts` says the same at run time. */
type Missing = {
  goal: 'A contract needs a goal: add .goal(text)'
  sources: 'A contract needs sources: add .sources(path)'
  deliver: 'A contract needs a deliverable: add .deliver({ findings, output, artifacts or patch })'
  evidence: 'A contract needs an evidence rule: add .evidence(evidence.quote()) or .evidence(evidence.none(why))'
  accept: 'A contract needs an acceptance criterion: add .accept(check or prose)'
  reject: 'A contract that delivers findings needs a negative case: add .reject(negativeCase.missingPath())'
}

type Required = keyof Missing

interface Progress extends Shape {
  /** The parts given so far. */
  readonly given: Required | 'findings'
}

type Update<P extends Progress, Change extends Partial<Progress>> = {
  readonly [Key in keyof Progress]: Key extends 'given'
    ? P['given'] | (Change extends { given: infer Given extends Progress['given'] } ? Given : never)
    : Key extends keyof Change
      ? Extract<Change[Key], Progress[Key]>
      : P[Key]
}

type Lacking<P extends Progress> = Exclude<Required, P['given'] | ('findings' extends P['given'] ? never : 'reject')>

type Delivered<D extends Deliverables> = {
  given: 'deliver' | (D extends { findings: true } ? 'findings' : never)
  output: D extends { output: infer Schema extends z.ZodType } ? z.output<Schema> : undefined
  patch: D extends { patch: PatchScope } ? true : false
}

type FailOnOptions = { readonly reproduced?: boolean | undefined }

/** Each call returns a new builder. Calls that take a list add to it; the others replace what was there. */
export interface ContractBuilder<P extends Progress, Prose = string> {
  goal(text: Prose): ContractBuilder<Update<P, { given: 'goal' }>, Prose>
  sources(...sources: readonly Source[]): ContractBuilder<Update<P, { given: 'sources' }>, Prose>
  /** Call it after `deliver` if the lanes' own checks read `output`. */
  lanes<const Name extends string>(
    lanes: Readonly<Record<Name, string | Lane<P['output']>>>,
  ): ContractBuilder<Update<P, { lane: Name }>, Prose>
  deliver<const D extends Deliverables>(
    deliverables: D & Record<Exclude<keyof D, keyof Deliverables>, never>,
  ): ContractBuilder<Update<P, Delivered<D>>, Prose>
  evidence(rule: EvidenceRule): ContractBuilder<Update<P, { given: 'evidence' }>, Prose>
  accept(
    ...criteria: readonly (Acceptance<P['output']> | Prose)[]
  ): ContractBuilder<Update<P, { given: 'accept' }>, Prose>
  reject(...cases: readonly NegativeCase[]): ContractBuilder<Update<P, { given: 'reject' }>, Prose>
  review(options?: ReviewOptions): ContractBuilder<P, Prose>
  /** Merges with what was given before. */
  budget(budget: Budget): ContractBuilder<P, Prose>
  decision<const Id extends string, const Option extends string>(
    id: Id,
    card: DecisionCard<Option>,
  ): ContractBuilder<Update<P, { answers: P['answers'] & { readonly [Key in Id]: Option } }>, Prose>
  constraints(...prose: readonly string[]): ContractBuilder<P, Prose>
  /** What the run does not claim. */
  caveats(...prose: readonly Prose[]): ContractBuilder<P, Prose>
  onFailure(policy: 'continue' | 'stop'): ContractBuilder<P, Prose>
  /** With `reproduced`, a finding counts only if its repro held, or could not be run. */
  failOn(severity: Severity, options?: FailOnOptions): ContractBuilder<P, Prose>
  workspace(options: WorkspaceOptions): ContractBuilder<P, Prose>
  /** Throws a `ContractError` that lists every problem. */
  build(
    this: [Lacking<P>] extends [never] ? unknown : Missing[Lacking<P>],
  ): Contract<{ lane: P['lane']; output: P['output']; answers: P['answers']; patch: P['patch'] }>
}

export type Empty = { given: never; lane: 'main'; output: unknown; answers: Record<never, never>; patch: false }

/** Starts a contract. Defining one runs nothing. */
export function defineContract(name: string): ContractBuilder<Empty> {
  return createBuilder({ name }, seal) as ContractBuilder<Empty>
}

type Draft = Partial<ContractFields>
type ListField = 'sources' | 'accept' | 'reject' | 'constraints' | 'caveats'

export function createBuilder(
  draft: Draft,
  build: (draft: Draft) => unknown,
): Record<keyof ContractBuilder<Empty>, unknown> {
  const next = (change: Draft): unknown => createBuilder({ ...draft, ...change }, build)
  const set = (field: keyof Draft) => (value: unknown) => next({ [field]: value })
  const append =
    (field: ListField) =>
    (...items: unknown[]) =>
      next({ [field]: [...(draft[field] ?? []), ...items] })
  return Object.freeze({
    goal: set('goal'),
    sources: append('sources'),
    lanes: set('lanes'),
    deliver: set('deliver'),
    evidence: set('evidence'),
    accept: append('accept'),
    reject: append('reject'),
    review: (review: ReviewOptions = {}) => next({ review }),
    budget: (budget: Budget) => next({ budget: { ...draft.budget, ...budget } }),
    decision: (id: string, card: DecisionCard) => next({ decisions: { ...draft.decisions, [id]: card } }),
    constraints: append('constraints'),
    caveats: append('caveats'),
    onFailure: set('onFailure'),
    failOn(failOn: Severity, { reproduced }: FailOnOptions = {}) {
      const { failOnReproduced: _earlier, ...rest } = draft
      return createBuilder({ ...rest, failOn, ...(reproduced && { failOnReproduced: reproduced }) }, build)
    },
    workspace: set('workspace'),
    build: () => build(draft),
  })
}
