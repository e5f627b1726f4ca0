import type { RunState } from '@conductor/contract'
import { msg } from '@conductor/contract/internal/text'
import { rulesNotes } from '../conclusions.ts'
import { duration } from '../format.ts'
import type { StatusOptions } from '../options.ts'
import { renderProgress } from './progress.ts'
import { openDecisions, resultText } from './result.ts'
import { Screen } from './screen.ts'
import { localize } from '../translate.ts'
import { pair } from '../words.ts'

const ROWS = 40

/** Progress and the time left while the run goes on; after that, its result. Ends with a line feed. */
export function renderStatus(given: RunState, options: StatusOptions): string {
  const state = localize(given, options.lang ?? given.lang)
  const { cards = true } = options
  const screen = new Screen(options, state.lang)
  if (state.status !== 'running') return resultText(state, screen, cards, options)
  const { t, width } = screen
  const remaining = options.remainingMs === null ? t(msg`unknown`) : `~${duration(options.remainingMs)}`
  const lines = [
    ...renderProgress(state, { ...options, width, height: ROWS }),
    '',
    t(pair(msg`Time left`, remaining)),
    ...rulesNotes(state, t).flatMap((note) => screen.prose(note, { indent: 0, tone: 'yellow' })),
    ...(cards ? openDecisions(state, screen) : []),
  ]
  return `${lines.join('\n')}\n`
}
