import type { Answer, Card, CardPart } from '@conductor/chat'
import { inert } from '@conductor/report/internal'
import type { Agent, Context } from './dsh.ts'

/** Shows one of dsh's own cards. */
export async function ask(ctx: Context, agent: Agent, card: Card, signal?: AbortSignal): Promise<Answer | undefined> {
  const options = card.options.map(({ id, label }) => ({ id, label: inert(label) }))
  const question = {
    id: 'conductor',
    header: card.header,
    question: inert(card.question),
    ...(card.parts.length > 0 && { detail: markdown(card.parts) }),
    options: options.map(({ label }) => ({ label })),
  }
  try {
    const reply = await ctx.get('userQuestions')?.ask({ agent, questions: [question], ...(signal && { signal }) })
    const [answer] = reply?.answers ?? []
    const chosen = options.filter(({ label }) => label === answer?.selected[0])
    return (
      answer && { option: chosen.length === 1 ? chosen[0]?.id : undefined, note: answer.custom?.trim() || undefined }
    )
  } catch {
    // It was dismissed or withdrawn, or this profile has no interface.
    return undefined
  }
}

/** One block quote with no code blocks: dsh gives a card's detail no margin, and the options share its height. */
function markdown(parts: readonly CardPart[]): string {
  const paragraphs = parts.map(({ label, text, verbatim }) => {
    const lines = inert(text)
      .split('\n')
      .filter((line) => line.trim())
    return [...(label ? [`**${escaped(inert(label))}**`] : []), ...lines.map(verbatim ? code : escaped)].join('\\\n')
  })
  return paragraphs.join('\n\n').replace(/^/gm, '> ')
}

function code(line: string): string {
  const ticks = '`'.repeat((line.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length + 1), 1))
  const indent = (spaces: string): string => '\u00a0'.repeat(Math.min(spaces.replaceAll('\t', '  ').length, 16))
  return `${ticks} ${line.replace(/^\s+/, indent)} ${ticks}`
}

/** Not backslashes, since dsh reads `\(` as maths. The zero-width space keeps an address from becoming a link. */
const escaped = (line: string): string =>
  line
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/:(?=\/\/)|www(?=\.)|@/gi, '$&\u200b')
    .replace(/[!-/:-@[-`{-~]/g, (mark) => `&#${mark.charCodeAt(0)};`)
