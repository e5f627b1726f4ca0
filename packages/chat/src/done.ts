// `conductor done`, from a chat.
import type { Language, RunState } from '@conductor/contract'
import { msg } from '@conductor/contract/internal/text'
import { createTranslator, renderVerdict } from '@conductor/report/internal'
import { approve } from './approve.ts'
import { conductor, Refusal } from './cli.ts'
import type { Host } from './host.ts'
import type { Reply } from './reply.ts'
import { RUN_STATES, askToStart, describeState } from './phrases.ts'

export interface DoneRequest {
  readonly by: 'user' | 'model'
  readonly base?: string | undefined
  readonly hunks?: boolean | undefined
  readonly signal?: AbortSignal | undefined
}

/** The model names no command here. Still, the tests are code that it may have written: outside the sandbox they need a yes. */
export async function checkDone(host: Host, lang: Language, { by, base, hunks, signal }: DoneRequest): Promise<Reply> {
  const t = createTranslator(lang)
  const args = [
    'done',
    '--json',
    '--cwd=.',
    `--lang=${lang}`,
    ...(base === undefined ? [] : [`--base=${base}`]),
    ...(hunks ? ['--hunks'] : []),
    ...(host.flags ?? []).filter((flag) => /^--(?:sandbox=|pass-env=|config=|no-config$)/.test(flag)),
  ]
  const isUsersChoice = by === 'user' || args.some((flag) => flag.startsWith('--sandbox='))
  let state: RunState
  try {
    state = await conductor<RunState>(host, isUsersChoice ? args : [...args, '--sandbox=required'])
  } catch (error) {
    if (isUsersChoice || !(error instanceof Refusal) || error.code !== 'unavailable') throw error
    const parts = [
      {
        label: t(msg`Runs these commands, in a private copy of the workspace`),
        text: t(msg`the project's own tests and checks`),
      },
      { text: error.message },
    ]
    await approve(host, { lang, question: t(askToStart('done')), parts, terminal: () => 'conductor done' }, signal)
    state = await conductor<RunState>(host, args)
  }
  return { text: t(describeState(state.run, RUN_STATES[state.status])), data: renderVerdict(state) }
}
