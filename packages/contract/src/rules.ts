// The rules that span fields. They read a draft that may be malformed, so that all problems are listed at once.
import { ANCHOR_MARK } from './evidence.ts'
import { cardSchema, commandSchema } from './fields.ts'
import { limits } from './limits.ts'
import { ContractError, type Problem, shapeProblems } from './problems.ts'
import type { JsonSchema } from './types/answer.ts'

/** The same sentences are the compile errors of `build()`. */
export const MISSING = {
  goal: 'A contract needs a goal: add .goal(text)',
  sources: 'A contract needs sources: add .sources(path)',
  deliver: 'A contract needs a deliverable: add .deliver({ findings, output, artifacts or patch })',
  evidence: 'A contract needs an evidence rule: add .evidence(evidence.quote()) or .evidence(evidence.none(why))',
  accept: 'A contract needs an acceptance criterion: add .accept(check or prose)',
  reject: 'A contract that delivers findings needs a negative case: add .reject(negativeCase.missingPath())',
} as const

const JSON_FIX: Readonly<Record<keyof typeof MISSING, string>> = {
  goal: '"goal": "…"',
  sources: '"sources": ["path"]',
  deliver: '"deliver": { "findings": true }, or output, artifacts or patch',
  evidence: '"evidence": { "kind": "quote" }, or { "kind": "none", "reason": "…" }',
  accept: '"accept": ["a criterion in prose"]',
  reject: '"reject": [{ "kind": "missingPath" }]',
}

type Loose = Readonly<Record<string, unknown>>
const record = (value: unknown): Loose => (typeof value === 'object' && value !== null ? (value as Loose) : {})
const list = (value: unknown): readonly unknown[] => (Array.isArray(value) ? value : [])
const isBlank = (value: unknown): boolean =>
  value === undefined || (Array.isArray(value) && value.length === 0) || (typeof value === 'string' && !value.trim())

const hasProse = ({ accept }: Loose): boolean => list(accept).some((item) => typeof item === 'string')

export function ruleProblems(draft: Loose, outputSchema: JsonSchema | undefined, form: 'code' | 'json'): Problem[] {
  const problems: Problem[] = []
  const add = (path: string, message: string, fix: string): void => void problems.push({ path, message, fix })
  const deliver = record(draft.deliver)
  const lanes = Object.entries(record(draft.lanes)).map(([name, lane]) => ({ name, lane: record(lane) }))
  const writes = lanes.some(({ lane }) => lane.patch)

  const missing = {
    goal: isBlank(draft.goal),
    sources: isBlank(draft.sources),
    deliver: !(deliver.findings || deliver.output || deliver.patch || list(deliver.artifacts).length > 0),
    evidence: draft.evidence === undefined,
    accept: isBlank(draft.accept),
    reject: deliver.findings === true && isBlank(draft.reject),
  }
  for (const field of Object.keys(MISSING) as (keyof typeof MISSING)[]) {
    if (!missing[field]) continue
    const [need = '', fix = ''] = MISSING[field].split(/: (.*)/)
    add(field, form === 'code' ? MISSING[field] : need, form === 'code' ? `${fix}.` : `Add ${JSON_FIX[field]}.`)
  }

  const anchored = deliver.findings === true || JSON.stringify(outputSchema ?? {}).includes(ANCHOR_MARK)
  if (anchored && record(draft.evidence).kind === 'none')
    add('evidence', 'is none, but the contract delivers anchors', 'Use evidence.quote().')
  if (lanes.length > limits.lanes)
    add('lanes', `has ${lanes.length} lanes, past the limit of 10,000 lanes a run`, 'Split the work over several runs.')
  if (list(draft.sources).filter((source) => 'diff' in record(source)).length > 1)
    add('sources', 'has more than one diff', 'Keep one.')

  const reproduces = record(draft.evidence).reproduce === true
  if (reproduces && deliver.findings !== true)
    add('evidence.reproduce', 'is on, but no findings are delivered', 'Deliver findings, or turn it off.')
  if (reproduces && (deliver.patch || writes))
    add('evidence.reproduce', 'is on, but a patch is delivered', 'Find in one contract, and write in another.')
  if (draft.failOnReproduced === true && !reproduces)
    add('failOnReproduced', 'is on, but no finding can be reproduced', 'Turn on reproduce in the evidence rule.')
  if (draft.failOnReproduced === true && draft.failOn === undefined)
    add('failOnReproduced', 'is on, but there is no failOn', 'Add "failOn": "high", or another severity.')

  const needsReview = (path: string, what: string): void => {
    if (draft.review === undefined)
      add(path, `${what}, which needs a reviewer`, form === 'code' ? 'Add .review().' : 'Add "review": {}.')
  }
  if (draft.failOn !== undefined) needsReview('failOn', 'goes by reviewed severity')
  const levels = [
    { at: '', own: draft, patch: deliver.patch ?? (writes || undefined) },
    ...lanes.map(({ name, lane }) => ({ at: `lanes.${name}.`, own: lane, patch: lane.patch ?? deliver.patch })),
  ]
  for (const { at, own, patch } of levels) {
    if (hasProse(own)) needsReview(`${at}accept`, 'has a criterion in prose')
    const kinds = list(own.reject).map((item) => record(item).kind)
    if (kinds.includes('falseFinding')) needsReview(`${at}reject`, 'plants a false finding')
    if (kinds.includes('unmetCriterion')) needsReview(`${at}reject`, 'plants an unmet criterion')
    const judged = at === '' ? levels.map((level) => level.own) : [draft, own]
    if (kinds.includes('unmetCriterion') && !patch && !judged.some(hasProse))
      add(
        `${at}reject`,
        'plants an unmet criterion, but the reviewer has no criterion or patch to judge',
        'Add a criterion in prose, or use a falseFinding.',
      )
    if (kinds.includes('withoutPatch') && !patch)
      add(
        `${at}reject`,
        'has a withoutPatch case, but no patch is delivered',
        'Deliver a patch, or use a command case.',
      )
    for (const { kind } of list(own.accept).map(record)) {
      if ((kind === 'testsIntact' || kind === 'hunksTested') && !patch)
        add(`${at}accept`, `has a ${kind} check, but no patch is delivered`, 'Deliver a patch, or use check.command.')
    }
  }
  return problems
}

/** Throws a `ContractError` unless `card` is a valid decision card. */
export function assertCard(id: string, card: unknown): void {
  const problems = shapeProblems(cardSchema, card)
  if (problems.length > 0) throw new ContractError(`decision "${id}"`, problems)
}

/** Throws a `ContractError` unless `command` is a valid command. */
export function assertCommand(command: unknown): void {
  const problems = shapeProblems(commandSchema, command)
  if (problems.length > 0) throw new ContractError('command', problems)
}
