// A run of `conductor done`, in a few lines.
import type { RunState } from '@conductor/contract'
import { escapeCiCommands } from './ci-commands.ts'
import { inert } from './inert.ts'
import { translate } from './messages/translate.ts'
import type { TerminalOptions } from './options.ts'
import { LOOKS, Screen } from './terminal/screen.ts'

/** Codex passes on only about 10,000 characters of a hook's reason. */
const LONGEST = 6000

function listLines({ status, failure, result, sandbox }: RunState): string[] {
  const summary = result?.summary ?? `The run's status is ${status}.`
  const text = [summary, ...(failure && failure.message !== summary ? [failure.message] : [])].join('\n')
  const [headline = '', ...rest] = text.split('\n')
  return [sandbox === 'os' ? headline : `${headline} The checks ran unconfined.`, ...rest]
}

/** For the agent whose work it judged. */
export function renderVerdict(state: RunState): string {
  const text = listLines(state).join('\n').slice(0, LONGEST).toWellFormed()
  return inert(`${text}\nThe full report: .conductor/runs/${state.run}/report.md`)
}

/** For a person: the verdict, what needs attention, and the next command. `undefined`: it is no such run, or has no verdict. */
export function renderDone(state: RunState, options: TerminalOptions = {}): string | undefined {
  const { next, tests } = (state.result?.output ?? {}) as { readonly next?: string | null; readonly tests?: unknown }
  if (state.name !== 'done' || !tests || next === undefined || state.lanes.length > 0) return undefined
  const screen = new Screen(options, state.lang)
  const t = (text: string): string => translate(text, options.lang ?? state.lang)
  const [headline = '', ...rest] = listLines(state)
  const lines = [
    screen.paint(t(headline), LOOKS[state.status].tone),
    ...rest.map((line) => escapeCiCommands(inert(line.startsWith(' ') ? line : t(line)))),
    ...(next ? ['', screen.paint(t(`Next: ${next}`), 'cyan')] : []),
  ]
  return `${lines.join('\n')}\n`
}
