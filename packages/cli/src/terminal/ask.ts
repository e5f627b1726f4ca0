import { createInterface } from 'node:readline/promises'
import type { DecisionState, Language, RunState } from '@conductor/contract'
import { msg } from '@conductor/contract/internal/text'
import { inert, renderCard, translate } from '@conductor/report/internal'
import { decide } from '@conductor/runtime/ledger'
import type { Args } from '../flags.ts'
import { lookOf, say } from './output.ts'

/** One line from the terminal. `undefined`: Ctrl-C or Ctrl-D. */
export async function askLine(prompt: string): Promise<string | undefined> {
  const lines = createInterface({ input: process.stdin, output: process.stderr })
  try {
    return await new Promise((resolve) => {
      lines.once('close', () => resolve(undefined))
      lines.question(prompt).then(
        (line) => resolve(line.trim()),
        () => resolve(undefined),
      )
    })
  } finally {
    lines.close()
  }
}

/** Shows each open card that is not in `shown`. Returns whether the run has anything new to go on with. */
export async function askDecisions(state: RunState, args: Args, shown: Set<string>): Promise<boolean> {
  let moved = false
  for (const card of state.decisions.filter(({ answer }) => answer === null)) {
    const showing = `${card.digest}.${card.rechecks.length}`
    if (shown.has(showing)) continue
    shown.add(showing)
    const look = lookOf(process.stderr, args)
    const lang = look.lang ?? state.lang
    process.stderr.write(`\n${renderCard(state.run, card, { ...look, lang })}`)
    const response = await askOption(card, lang)
    if (response === 'stop') return false
    if (response === 'skip') continue
    await decide(state.run, card.id, response.option, { note: response.note, via: 'terminal', digest: card.digest })
    if (response.option === 'pause') return false
    moved ||= response.option !== 'hold'
  }
  return moved
}

async function askOption(
  { options, freeText }: DecisionState,
  lang: Language,
): Promise<{ option: string; note?: string | undefined } | 'skip' | 'stop'> {
  const menu = options.map(({ id }, index) => (id === String(index + 1) ? id : `${index + 1} ${id}`)).join(', ')
  for (;;) {
    const own = freeText ? msg`, or your own answer` : ''
    say(translate(msg`Type an option (${inert(menu)})${own}. Enter leaves it open.`, lang))
    const line = await askLine('> ')
    if (!line) return line === undefined ? 'stop' : 'skip'
    const option = (
      options.find(({ id }) => id === line) ?? (/^\d+$/.test(line) ? options[Number(line) - 1] : undefined)
    )?.id
    if (option === 'recheck')
      return { option, note: (await askLine(translate(msg`What to look at (optional): `, lang))) || undefined }
    if (option) return { option }
    if (freeText) return { option: 'answer', note: line }
  }
}
