// The rules that span fields. They read a draft that may be malformed, so that all problems are listed at once.
import { msg, type Text } from './text/index.ts'
import { ANCHOR_MARK } from './evidence.ts'
import { cardSchema } from './fields.ts'
import { commandSchema } from './values.ts'
import { limits } from './limits.ts'
import { ContractError, type WordedProblem, shapeProblems } from './problems.ts'
import type { JsonSchema } from './types/answer.ts'

type Part = 'goal' | 'sources' | 'deliver' | 'evidence' | 'accept' | 'reject'

/** The same sentences are the compile errors of `build()`. */
const NEEDS: Readonly<Record<Part, Readonly<Record<'need' | 'code' | 'json', Text>>>> = {
  goal: { need: msg`A contract needs a goal`, code: msg`add .goal(text)`, json: '"goal": "…"' },
  sources: { need: msg`A contract needs sources`, code: msg`add .sources(path)`, json: '"sources": ["path"]' },
  deliver: {
    need: msg`A contract needs a deliverable`,
    code: msg`add .deliver({ findings, output, artifacts or patch })`,
    json: msg`"deliver": { "findings": true }, or output, artifacts or patch`,
  },
  evidence: {
    need: msg`A contract needs an evidence rule`,
    code: msg`add .evidence(evidence.quote()) or .evidence(evidence.none(why))`,
    json: msg`"evidence": { "kind": "quote" }, or { "kind": "none", "reason": "…" }`,
  },
  accept: {
    need: msg`A contract needs an acceptance criterion`,
    code: msg`add .accept(check or prose)`,
    json: msg`"accept": ["a criterion in prose"]`,
  },
  reject: {
    need: msg`A contract that delivers findings needs a negative case`,
    code: msg`add .reject(negativeCase.missingPath())`,
    json: '"reject": [{ "kind": "missingPath" }]',
  },
}

type Loose = Readonly<Record<string, unknown>>
const record = (value: unknown): Loose => (typeof value === 'object' && value !== null ? (value as Loose) : {})
const list = (value: unknown): readonly unknown[] => (Array.isArray(value) ? value : [])
const isBlank = (value: unknown): boolean =>
  value === undefined || (Array.isArray(value) && value.length === 0) || (typeof value === 'string' && !value.trim())

const hasProse = ({ accept }: Loose): boolean => list(accept).some((item) => typeof item === 'string')

export function ruleProblems(
  draft: Loose,
  outputSchema: JsonSchema | undefined,
  form: 'code' | 'json',
): WordedProblem[] {
  const problems: WordedProblem[] = []
  const add = (path: string, message: Text, fix: Text): void => void problems.push({ path, message, fix })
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
  for (const field of Object.keys(NEEDS) as Part[]) {
    if (!missing[field]) continue
    const { need, code, json } = NEEDS[field]
    if (form === 'code') add(field, msg`${need}: ${code}`, msg`${code}.`)
    else add(field, need, msg`Add ${json}.`)
  }

  const anchored = deliver.findings === true || JSON.stringify(outputSchema ?? {}).includes(ANCHOR_MARK)
  if (anchored && record(draft.evidence).kind === 'none')
    add('evidence', msg`is none, but the contract delivers anchors`, msg`Use evidence.quote().`)
  if (lanes.length > limits.lanes)
    add(
      'lanes',
      msg`has ${lanes.length} lanes, past the limit of 10,000 lanes a run`,
      msg`Split the work over several runs.`,
    )
  if (list(draft.sources).filter((source) => 'diff' in record(source)).length > 1)
    add('sources', msg`has more than one diff`, msg`Keep one.`)

  const reproduces = record(draft.evidence).reproduce === true
  if (reproduces && deliver.findings !== true)
    add('evidence.reproduce', msg`is on, but no findings are delivered`, msg`Deliver findings, or turn it off.`)
  if (reproduces && (deliver.patch || writes))
    add('evidence.reproduce', msg`is on, but a patch is delivered`, msg`Find in one contract, and write in another.`)
  if (draft.failOnReproduced === true && !reproduces)
    add('failOnReproduced', msg`is on, but no finding can be reproduced`, msg`Turn on reproduce in the evidence rule.`)
  if (draft.failOnReproduced === true && draft.failOn === undefined)
    add('failOnReproduced', msg`is on, but there is no failOn`, msg`Add "failOn": "high", or another severity.`)

  const needsReview = (path: string, what: Text): void => {
    if (draft.review === undefined)
      add(path, msg`${what}, which needs a reviewer`, form === 'code' ? msg`Add .review().` : msg`Add "review": {}.`)
  }
  if (draft.failOn !== undefined) needsReview('failOn', msg`goes by reviewed severity`)
  const levels = [
    { at: '', own: draft, patch: deliver.patch ?? (writes || undefined) },
    ...lanes.map(({ name, lane }) => ({ at: `lanes.${name}.`, own: lane, patch: lane.patch ?? deliver.patch })),
  ]
  for (const { at, own, patch } of levels) {
    if (hasProse(own)) needsReview(`${at}accept`, msg`has a criterion in prose`)
    const kinds = list(own.reject).map((item) => record(item).kind)
    if (kinds.includes('falseFinding')) needsReview(`${at}reject`, msg`plants a false finding`)
    if (kinds.includes('unmetCriterion')) needsReview(`${at}reject`, msg`plants an unmet criterion`)
    const judged = at === '' ? levels.map((level) => level.own) : [draft, own]
    if (kinds.includes('unmetCriterion') && !patch && !judged.some(hasProse))
      add(
        `${at}reject`,
        msg`plants an unmet criterion, but the reviewer has no criterion or patch to judge`,
        msg`Add a criterion in prose, or use a falseFinding.`,
      )
    if (kinds.includes('withoutPatch') && !patch)
      add(
        `${at}reject`,
        msg`has a withoutPatch case, but no patch is delivered`,
        msg`Deliver a patch, or use a command case.`,
      )
    for (const { kind } of list(own.accept).map(record)) {
      if ((kind === 'testsIntact' || kind === 'hunksTested') && !patch)
        add(
          `${at}accept`,
          msg`has a ${kind} check, but no patch is delivered`,
          msg`Deliver a patch, or use check.command.`,
        )
    }
  }
  return problems
}

/** Throws a `ContractError` unless `card` is a valid decision card. */
export function assertCard(id: string, card: unknown): void {
  const problems = shapeProblems(cardSchema, card)
  if (problems.length > 0) throw new ContractError(msg`decision "${id}"`, problems)
}

/** Throws a `ContractError` unless `command` is a valid command. */
export function assertCommand(command: unknown): void {
  const problems = shapeProblems(commandSchema, command)
  if (problems.length > 0) throw new ContractError(msg`command`, problems)
}
