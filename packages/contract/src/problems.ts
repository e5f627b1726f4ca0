import {
  english,
  fromKey,
  joinText,
  type Message,
  msg,
  type Text,
  toEnglish,
  withMessages,
  type Worded,
  WordedError,
} from './text/index.ts'
import type { z } from 'zod'

export interface Problem {
  /** Where in the contract, such as `budget.timeout`. */
  readonly path: string
  readonly message: string
  readonly fix: string
}

export type WordedProblem = Worded<Problem, 'message' | 'fix'>

/** Lists every problem of a contract, playbook or input at once. Nothing was dispatched. */
export class ContractError extends WordedError {
  override readonly name = 'ContractError'
  readonly problems: readonly Problem[]

  constructor(subject: Text, given: readonly WordedProblem[]) {
    const problems = withMessages<readonly WordedProblem[]>(given)
    const count = problems.length === 1 ? msg`a problem` : msg`${problems.length} problems`
    const lines = problems.map(
      ({ path, message, fix }) => msg`  - ${path ? `${path}: ` : ''}${message}\n    Fix: ${fix}`,
    )
    super(joinText([msg`The ${subject} has ${count}:`, ...lines], '\n'))
    this.problems = toEnglish(problems)
  }
}

/** For zod, which takes only strings: what is wrong, and the fix. */
export const withFix = (message: Message, fix: Message): string => `${english(message)} | ${english(fix)}`

/** What is wrong with the form of `value`. The schema is ours, and so are its messages. */
export function shapeProblems(schema: z.ZodType, value: unknown): WordedProblem[] {
  return (
    schema
      .safeParse(value, { jitless: true, reportInput: true })
      .error?.issues.flatMap((issue) => describe(issue, [])) ?? []
  )
}

const KINDS: Readonly<Record<string, Message>> = {
  int: msg`a whole number`,
  number: msg`a number`,
  string: msg`a string`,
  boolean: msg`a boolean`,
  array: msg`an array`,
  object: msg`an object`,
  record: msg`an object`,
}

function describe(issue: z.core.$ZodIssue, parent: readonly PropertyKey[]): WordedProblem[] {
  const at = [...parent, ...issue.path]
  const path = at
    .map((key, index) => (typeof key === 'number' ? `[${key}]` : `${index ? '.' : ''}${String(key)}`))
    .join('')
  const [message = '', fix] = issue.message.split(' | ').map(fromKey)
  if (issue.code === 'invalid_key') return issue.issues.flatMap((inner) => describe(inner, at))
  if (issue.code === 'invalid_union') {
    // The branch that got past its type test is the one the author meant.
    const meant = issue.errors.filter(
      (branch) => !branch.some((inner) => inner.code === 'invalid_type' && inner.path.length === 0),
    )
    const [closest] = meant.toSorted((a, b) => a.length - b.length)
    if (closest) return closest.flatMap((inner) => describe(inner, at))
  }
  if (issue.code === 'too_small' && issue.origin === 'number' && issue.inclusive)
    return [{ path, message: msg`is too small`, fix: msg`Give ${Number(issue.minimum)} or more.` }]
  if (fix !== undefined) return [{ path, message, fix }]
  if (issue.code === 'unrecognized_keys') {
    return issue.keys.map((key) => ({
      path,
      message: msg`has the unknown field "${key}"`,
      fix: msg`Correct its spelling, or remove it.`,
    }))
  }
  if (issue.code === 'invalid_value') {
    return [{ path, message: msg`is ${show(issue.input)}`, fix: msg`Use ${joinText(issue.values.map(show), ' or ')}.` }]
  }
  if (issue.code === 'invalid_type') {
    const kind = issue.expected
    const wanted = KINDS[kind] ?? `${/^[aeiou]/.test(kind) ? 'an' : 'a'} ${kind}`
    return [{ path, message: msg`is ${show(issue.input)}`, fix: msg`Give ${wanted}.` }]
  }
  return [{ path, message, fix: msg`Change the value to fit.` }]
}

function show(value: unknown): Text {
  if (value === undefined) return msg`missing`
  if (typeof value === 'function') return msg`a function`
  if (typeof value === 'object' && value !== null) return Array.isArray(value) ? msg`a list` : msg`an object`
  return typeof value === 'string' ? JSON.stringify(value.slice(0, 60)) : String(value as number)
}
