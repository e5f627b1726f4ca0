import { type Budget, durationMs, type Language, type RunState } from '@conductor/contract'
import { msg } from '@conductor/contract/internal/text'
import type { Plan } from '@conductor/runtime'
import { createTranslator, type Translator } from '@conductor/report/internal'
import { approve } from './approve.ts'
import { conductor, Refusal } from './cli.ts'
import { keepRequest } from './following.ts'
import type { CardPart, Host } from './host.ts'
import type { Reach, Request } from './request.ts'
import type { Cap } from './settings.ts'
import { askToStart } from './phrases.ts'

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
  const t = createTranslator(lang)
  const json = JSON.stringify(request.playbook === undefined ? request.contract : request.input, null, 2)
  const target = (file: string): string[] => (request.playbook ? [request.playbook, '--input', file] : [file])
  const terminal = (): string => ['conductor run', ...target(keepRequest(host.cwd, json))].join(' ')
  const { filled, over } = againstCap(reach, cap, t)

  // This comes before `check`, whose gate cases may already run the contract's commands.
  const parts = needsOf(reach, over, t)
  if (parts.length > 0) {
    // The model's own words come last or short, so that they cannot push the rest out of sight.
    const goal = reach.goal ? [{ label: t(msg`Goal`), text: reach.goal }] : []
    const question = t(askToStart(reach.name.replace(/\s+/g, ' ').slice(0, 60).toWellFormed()))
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
    await approve(
      host,
      {
        lang,
        question: t(msg`The spending cap cannot be enforced for this run. Start it without?`),
        parts: why,
        terminal,
      },
      signal,
    )
    for (const field of fields) filled.delete(field)
    return launch()
  }
}

/** `filled`: what the request leaves out and the cap supplies. `over`: where the request goes past the cap. */
function againstCap(reach: Reach, cap: Cap, t: Translator): { filled: Map<Field, string | number>; over: string[] } {
  const budget: Budget = reach.budget ?? {}
  const filled = new Map<Field, string | number>()
  const over: string[] = []
  for (const field of Object.keys(cap) as Field[]) {
    const [most, asked, usual] = [cap[field], budget[field], USUAL[field]]
    if (most === undefined) continue
    if (asked !== undefined) {
      if (amount(asked) > amount(most)) over.push(t(msg`${field}: ${String(asked)} (the cap is ${String(most)})`))
    } else if (usual === undefined && reach.programs?.length)
      over.push(t(msg`no cap on spending, since a program reports none`))
    else if (usual === undefined || amount(usual) > amount(most)) filled.set(field, most)
  }
  return { filled, over }
}

function needsOf(reach: Reach, over: readonly string[], t: Translator): CardPart[] {
  const listed = (label: string, items: readonly string[] = []): CardPart[] =>
    items.length > 0 ? [{ label, text: [...new Set(items)].join('\n'), verbatim: true }] : []
  return [
    ...listed(t(msg`Runs these commands, in a private copy of the workspace`), [
      ...(reach.commands ?? []),
      ...(reach.runsRepros ? [t(msg`the tests that its agents write to show their findings`)] : []),
      ...(reach.installs ? [t(msg`an install of the packages that its agents add, with install scripts off`)] : []),
      ...(reach.runsOwnChecks || reach.runsRepros ? [t(msg`the project's own tests and checks`)] : []),
    ]),
    ...listed(t(msg`Writes a patch to these paths. Your files change only when you apply it`), [
      ...(reach.writes ?? []),
      ...(reach.writesEntry ? [t(msg`the file of the entry point that it finds`)] : []),
    ]),
    ...listed(t(msg`Runs these programs as agents`), reach.programs),
    ...listed(t(msg`Copies in these ignored files`), reach.links),
    ...listed(t(msg`Goes past the cap`), over),
    ...listed(t(msg`Answers for you if you stay silent`), reach.defaults),
    ...listed(t(msg`Runs a playbook whose effects are not known in advance`), reach.unknown ? [reach.name] : []),
  ]
}
