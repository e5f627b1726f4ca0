import { msg } from '@conductor/contract/internal/text'
import { type Content, markup } from '../markup.ts'
import type { ProofStory } from '../proof.ts'
import { code, labelled, type Page } from './parts.ts'
import { diffRows } from './source.ts'
import { pair } from '../words.ts'

export function proofView(story: ProofStory | undefined, { t }: Page): Content {
  if (!story) return false
  const tests = story.files.map(
    ({ path, content }) =>
      markup`<details><summary>${t(pair(msg`The test`, ''))}${code(path)}</summary><pre>${content.trimEnd()}</pre></details>`,
  )
  return markup`<div class="proof"><p>${story.facts.join(' ')}</p>
<figure><figcaption>${t(pair(msg`Without the fix`, ''))}${code(story.command)}</figcaption><pre>${story.output}</pre></figure>
<figure><figcaption>${t(msg`The fix`)}</figcaption>${diffRows(story.diff.replace(/\n$/, '').split(/\r?\n/))}</figure>${tests}
<div class="commands">${story.steps.map(({ why, command }) => labelled(why, code(command)))}</div></div>`
}
