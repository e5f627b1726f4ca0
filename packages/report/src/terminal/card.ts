import type { DecisionState } from '@conductor/contract'
import { msg } from '@conductor/contract/internal/text'
import { decideCommand } from '../commands.ts'
import { choices, silence } from '../describe.ts'
import type { TerminalOptions } from '../options.ts'
import { Screen } from './screen.ts'
import { aside, pair } from '../words.ts'
import { localize } from '../translate.ts'

/** A decision as a person sees it, with the command that picks each option. Ends with a line feed. */
export function renderCard(run: number, decision: DecisionState, options: TerminalOptions = {}): string {
  return `${cardLines(run, localize(decision, options.lang), new Screen(options), 0).join('\n')}\n`
}

export function cardLines(run: number, decision: DecisionState, screen: Screen, margin: number): string[] {
  const { t } = screen
  const indent = margin + 2
  const title = t(msg`Decision ${decision.id}`)
  const heading = decision.risk ? t(aside(title, msg`high risk`)) : title
  return [
    ...screen.prose(heading, {
      indent: margin,
      lead: '? ',
      leadTone: 'yellow',
      tone: decision.risk ? 'alarm' : 'yellow',
    }),
    ...screen.prose(decision.question, { indent, tone: 'bold' }),
    ...screen.prose(decision.detail ?? '', { indent }),
    ...screen.some(decision.evidence, 10, (anchor) => screen.anchor(anchor, indent, 10), indent),
    ...decision.rechecks.flatMap((found) => screen.prose(t(pair(msg`Looked again`, found)), { indent })),
    '',
    ...choices(decision, t).flatMap(({ id, label, note }) => [
      ...screen.prose(label, { indent, lead: '- ' }),
      ' '.repeat(indent + 4) + screen.paint(decideCommand(run, decision.id, id, note), 'cyan'),
    ]),
    ...screen.prose(silence(decision, t), { indent, tone: 'dim' }),
  ]
}
