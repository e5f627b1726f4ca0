import { type Budget, durationMs, type Language, type RunState } from '@conductor/contract'
import type { Plan } from '@conductor/runtime'
import { approve } from './approve.ts'
import { conductor, Refusal } from './cli.ts'
import { keepRequest } from './following.ts'
import type { CardPart, Host } from './host.ts'
import type { Reach, Request } from './request.ts'
import type { Cap } from './settings.ts'
import { WORDS, type Words } from './words.ts'

type Field = keyof Cap

/** What the runtime does for a budget that names neither. */
const USUAL: Cap = { concurrency: 4, timeout: '10m' }

const amount = (value: string | number): number => (typeof value === 'string' ? durationMs(value) : value)

export interface Starting {
  readonly request: Request
  readonly reach: Reach
  readonly cap: Cap
  readonly lang: Language
  readonly signal: AbortSignal | undefined
}

/** Gets the user's yes where it is needed, and starts exactly what they saw, detached. */
export async function start(host: Host, { request, reach, cap, lang, signal }: Starting): Promise<RunState> {
  const words = WORDS[lang]
  const json = JSON.stringify(request.playbook === undefined ? request.contract : request.input, null, 2)
  const target = (file: string): string[] => (request.playbook ? [request.playbook, '--input', file] : [file])
  const terminal = (): string => ['conductor run', ...target(keepRequest(host.cwd, json))].join(' ')
  const { filled, over } = againstCap(reach, cap, words)

  // This comes before `check`, whose gate cases may already run the contract's commands.
  const parts = needsOf(reach, over, words)
  if (parts.length > 0) {
    // The model's own words come last or short, so that they cannot push the rest out of sight.
    const goal = reach.goal ? [{ label: words.need.goal, text: reach.goal }] : []
    const question = words.approval.start(reach.name.replace(/\s+/g, ' ').slice(0, 60).toWellFormed())
    await approve(host, { lang, question, parts: [...parts, ...goal], terminal }, signal)
  }

  const launch = async (): Promise<RunState> => {
    const budget = [...filled].flatMap(([field, value]) => ['--budget', `${field}=${value}`])
    const args = [...target('-'), ...(host.flags ?? []), ...budget, '--lang', lang, '--json']
    // A playbook gets its id before its first contract is read. This keeps a typo from becoming a failed run.
    if (request.playbook) await conductor<Plan>(host, ['check', ...args], json)
    signal?.throwIfAborted()
    return conductor<RunState>(host, ['run', ...args, '--detach'], json)
  }
  try {
    return await launch()
  } catch (error) {
    const problems = error instanceof Refusal ? error.problems : []
    const fields = problems.map(({ path }) => path.replace('budget.', '') as Field)
    if (fields.length === 0 || !fields.every((field) => filled.has(field))) throw error
    const why = problems.map(({ path, message }) => ({ text: `${path} ${message}` }))
    await approve(host, { lang, question: words.approval.uncapped, parts: why, terminal }, signal)
    for (const field of fields) filled.delete(field)
    return launch()
  }
}

/** `filled`: what the request leaves out and the cap supplies. `over`: where the request goes past the cap. */
function againstCap(reach: Reach, cap: Cap, words: Words): { filled: Map<Field, string | number>; over: string[] } {
  const budget: Budget = reach.budget ?? {}
  const filled = new Map<Field, string | number>()
  const over: string[] = []
  for (const field of Object.keys(cap) as Field[]) {
    const [most, asked, usual] = [cap[field], budget[field], USUAL[field]]
    if (most === undefined) continue
    if (asked !== undefined) {
      if (amount(asked) > amount(most)) over.push(words.need.over(field, String(asked), String(most)))
    } else if (usual === undefined && reach.programs?.length) over.push(words.need.noCap)
    else if (usual === undefined || amount(usual) > amount(most)) filled.set(field, most)
  }
  return { filled, over }
}

function needsOf(reach: Reach, over: readonly string[], { need }: Words): CardPart[] {
  const listed = (label: string, items: readonly string[] = []): CardPart[] =>
    items.length > 0 ? [{ label, text: [...new Set(items)].join('\n'), verbatim: true }] : []
  return [
    ...listed(need.command, [
      ...(reach.commands ?? []),
      ...(reach.runsRepros ? [need.repros] : []),
      ...(reach.installs ? [need.installs] : []),
      ...(reach.runsOwnChecks || reach.runsRepros ? [need.ownChecks] : []),
    ]),
    ...listed(need.write, [...(reach.writes ?? []), ...(reach.writesEntry ? [need.entry] : [])]),
    ...listed(need.program, reach.programs),
    ...listed(need.link, reach.links),
    ...listed(need.budget, over),
    ...listed(need.default, reach.defaults),
    ...listed(need.unknown, reach.unknown ? [reach.name] : []),
  ]
}
