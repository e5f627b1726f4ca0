// A run of `conductor done`, in a few lines.
import type { Language, RunState } from '@conductor/contract'
import { msg, verbatim } from '@conductor/contract/internal/text'
import { escapeCiCommands } from './ci-commands.ts'
import { inert } from './inert.ts'
import { createTranslator, localize } from './translate.ts'
import { STATUSES } from './words.ts'
import type { TerminalOptions } from './options.ts'
import { LOOKS, Screen } from './terminal/screen.ts'

/** Codex passes on only about 10,000 characters of a hook's reason. */
const LONGEST = 6000

function listLines(state: RunState, lang: Language): string[] {
  const { status, failure, result, sandbox } = localize(state, lang)
  const t = createTranslator(lang)
  const summary = result?.summary ?? t(msg`The run's status is ${STATUSES[status]}.`)
  const text = [summary, ...(failure && failure.message !== summary ? [failure.message] : [])].join('\n')
  const [headline = '', ...rest] = text.split('\n')
  return [sandbox === 'os' ? headline : t(msg`${headline} The checks ran unconfined.`), ...rest]
}

/** For the agent whose work it judged. */
export function renderVerdict(state: RunState): string {
  const text = listLines(state, 'en').join('\n').slice(0, LONGEST).toWellFormed()
  return inert(verbatim`${text}\nThe full report: .conductor/runs/${state.run}/report.md`)
}

/** For a person: the verdict, what needs attention, and the next command. `undefined`: it is no such run, or has no verdict. */
export function renderDone(state: RunState, options: TerminalOptions = {}): string | undefined {
  const { next, tests } = (state.result?.output ?? {}) as { readonly next?: string | null; readonly tests?: unknown }
  if (state.name !== 'done' || !tests || next === undefined || state.lanes.length > 0) return undefined
  const screen = new Screen(options, state.lang)
  const [headline = '', ...rest] = listLines(state, options.lang ?? state.lang)
  const lines = [
    screen.paint(headline, LOOKS[state.status].tone),
    ...rest.map((line) => escapeCiCommands(inert(line))),
    ...(next ? ['', screen.paint(screen.t(msg`Next: ${next}`), 'cyan')] : []),
  ]
  return `${lines.join('\n')}\n`
}
