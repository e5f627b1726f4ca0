import type { Messages } from '../messages/index.ts'
import type { ProofStory } from '../proof.ts'
import { block, blocks, bullets, code, text } from './syntax.ts'

export function proofEntry(story: ProofStory | undefined, m: Messages): string {
  if (!story) return ''
  return blocks([
    text(story.facts.join(' ')),
    m.pair(m.proof.withoutFix, code(story.command)),
    block(story.output),
    m.pair(m.proof.fix, '').trimEnd(),
    block(story.diff, 'diff'),
    ...story.files.flatMap(({ path, content }) => [m.pair(m.proof.test, code(path)), block(content)]),
    bullets(story.steps.map(({ why, command }) => m.pair(why, code(command)))),
  ])
}
