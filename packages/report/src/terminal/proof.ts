import { msg } from '@conductor/contract/internal/text'
import { inert } from '../inert.ts'
import type { ProofStory } from '../proof.ts'
import type { Screen, Tone } from './screen.ts'
import { pair } from '../words.ts'

const SHOWN = { output: 10, diff: 16 }
const TONES: Readonly<Record<string, Tone>> = { '+': 'green', '-': 'red' }

export function proofRows(story: ProofStory | undefined, screen: Screen, indent: number): string[] {
  if (!story) return []
  const { t } = screen
  const margin = ' '.repeat(indent)
  const labelled = (label: string, value: string): string =>
    margin + screen.paint(t(pair(label, '')), 'dim') + screen.paint(value, 'cyan')
  const linesOf = (text: string): string[] => inert(text).trimEnd().split('\n')
  const printed = linesOf(story.output)
  const stated = printed.findIndex((line) => line.includes(linesOf(story.prints.trim())[0] ?? ''))
  const output = printed.slice(Math.max(0, stated - Math.floor(SHOWN.output / 2)))
  const diff = linesOf(story.diff).filter((line) => !/^(?:diff --git |index |--- a\/|@@ )/.test(line))
  const diffRow = (line: string): string[] => {
    const path = /^\+\+\+ b\/(.*)/.exec(line)?.[1]
    return [
      path
        ? labelled(t(msg`The fix`), path)
        : `${margin}${screen.paint('│', 'dim')} ${screen.paint(line, TONES[line.charAt(0)])}`.trimEnd(),
    ]
  }
  return [
    ...screen.prose(story.facts.join(' '), { indent }),
    labelled(t(msg`Without the fix`), story.command),
    ...screen.some(output, SHOWN.output, (line) => screen.quoted([line], indent), indent),
    ...screen.some(diff, SHOWN.diff, diffRow, indent),
    ...story.steps.map(({ why, command }) => labelled(why, command)),
  ]
}
