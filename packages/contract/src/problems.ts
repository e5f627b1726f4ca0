import type { z } from 'zod'

export interface Problem {
  /** Where in the contract, such as `budget.timeout`. */
  readonly path: string
  readonly message: string
  readonly fix: string
}

/** Lists every problem of a contract, playbook or input at once. Nothing was dispatched. */
export class ContractError extends Error {
  override readonly name = 'ContractError'
  readonly problems: readonly Problem[]

  constructor(subject: string, problems: readonly Problem[]) {
    const count = problems.length === 1 ? 'a problem' : `${problems.length} problems`
    const lines = problems.map(({ path, message, fix }) => `  - ${path ? `${path}: ` : ''}${message}\n    Fix: ${fix}`)
    super([`The ${subject} has ${count}:`, ...lines].join('\n'))
    this.problems = problems
  }
}

/** What is wrong with the form of `value`. A custom message may end in ` | the fix`. */
export function shapeProblems(schema: z.ZodType, value: unknown): Problem[] {
  return schema.safeParse(value, { reportInput: true }).error?.issues.flatMap((issue) => describe(issue, [])) ?? []
}

function describe(issue: z.core.$ZodIssue, parent: readonly PropertyKey[]): Problem[] {
  const at = [...parent, ...issue.path]
  const path = at
    .map((key, index) => (typeof key === 'number' ? `[${key}]` : `${index ? '.' : ''}${String(key)}`))
    .join('')
  const [message = '', fix] = issue.message.split(' | ')
  if (issue.code === 'invalid_key') return issue.issues.flatMap((inner) => describe(inner, at))
  if (issue.code === 'invalid_union') {
    // The branch that got past its type test is the one the author meant.
    const meant = issue.errors.filter(
      (branch) => !branch.some((inner) => inner.code === 'invalid_type' && inner.path.length === 0),
    )
    const [closest] = meant.toSorted((a, b) => a.length - b.length)
    if (closest) return closest.flatMap((inner) => describe(inner, at))
  }
  if (fix !== undefined) return [{ path, message, fix }]
  if (issue.code === 'unrecognized_keys') {
    return issue.keys.map((key) => ({
      path,
      message: `has the unknown field "${key}"`,
      fix: 'Correct its spelling, or remove it.',
    }))
  }
  if (issue.code === 'invalid_value') {
    return [{ path, message: `is ${show(issue.input)}`, fix: `Use ${issue.values.map(show).join(' or ')}.` }]
  }
  if (issue.code === 'invalid_type') {
    const expected = { int: 'whole number', record: 'object' }[issue.expected as string] ?? issue.expected
    return [
      { path, message: `is ${show(issue.input)}`, fix: `Give ${/^[aeiou]/.test(expected) ? 'an' : 'a'} ${expected}.` },
    ]
  }
  return [{ path, message, fix: 'Change the value to fit.' }]
}

function show(value: unknown): string {
  if (value === undefined) return 'missing'
  if (typeof value === 'function') return 'a function'
  if (typeof value === 'object' && value !== null) return Array.isArray(value) ? 'a list' : 'an object'
  return typeof value === 'string' ? JSON.stringify(value.slice(0, 60)) : String(value as number)
}
