import type { DecisionState } from '@conductor/contract'
import { decideCommand } from '../commands.ts'
import { choices, silence } from '../describe.ts'
import type { TerminalOptions } from '../options.ts'
import { Screen } from './screen.ts'

/** A decision as a person sees it, with the command that picks each option. Ends with a line feed. */
export function renderCard(run: number, decision: DecisionState, options: TerminalOptions = {}): string {
  return `${cardLines(run, decision, new Screen(options), 0).join('\n')}\n`
}

export function cardLines(run: number, decision: DecisionState, screen: Screen, margin: number): string[] {
  const { m } = screen
  const indent = margin + 2
  const title = m.card.title(decision.id)
  const heading = decision.risk ? m.aside(title, m.card.highRisk) : title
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
    ...decision.rechecks.flatMap((found) => screen.prose(m.pair(m.label.recheck, found), { indent })),
    '',
    ...choices(decision, m).flatMap(({ id, label, note }) => [
      ...screen.prose(label, { indent, lead: '- ' }),
      ' '.repeat(indent + 4) + screen.paint(decideCommand(run, decision.id, id, note), 'cyan'),
    ]),
    ...screen.prose(silence(decision, m), { indent, tone: 'dim' }),
  ]
}
