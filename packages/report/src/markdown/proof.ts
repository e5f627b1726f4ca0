import { msg } from '@conductor/contract/internal/text'
import type { ProofStory } from '../proof.ts'
import { block, blocks, bullets, code, text } from './syntax.ts'
import type { Translator } from '../translate.ts'
import { pair } from '../words.ts'

export function proofEntry(story: ProofStory | undefined, t: Translator): string {
  if (!story) return ''
  return blocks([
    text(story.facts.join(' ')),
    t(pair(msg`Without the fix`, code(story.command))),
    block(story.output),
    t(pair(msg`The fix`, '')).trimEnd(),
    block(story.diff, 'diff'),
    ...story.files.flatMap(({ path, content }) => [t(pair(msg`The test`, code(path))), block(content)]),
    bullets(story.steps.map(({ why, command }) => t(pair(why, code(command))))),
  ])
}
