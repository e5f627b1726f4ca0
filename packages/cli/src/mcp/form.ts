// A card as an elicitation form, and the form's result as an answer.
import { type Answer, type Card } from '@conductor/chat'
import { msg } from '@conductor/contract/internal/text'
import { inert, translate } from '@conductor/report/internal'
import type { ElicitRequestFormParams } from '@modelcontextprotocol/server'

export function writeForm(card: Card): ElicitRequestFormParams {
  const parts = card.parts.map(({ label, text, verbatim }) =>
    [label, verbatim ? text.replace(/^/gm, '    ') : text].filter(Boolean).join('\n'),
  )
  const oneOf = card.options.map(({ id, label }) => ({ const: id, title: inert(label) }))
  return {
    message: inert([card.header, card.question, ...parts].join('\n\n')),
    requestedSchema: {
      type: 'object',
      properties: {
        option: { type: 'string', title: translate(msg`Your choice`, card.lang), oneOf },
        note: { type: 'string', title: translate(msg`Your own words (optional)`, card.lang) },
      },
      required: card.freeText ? [] : ['option'],
    },
  }
}

/** `content` is what the client sent, and is not trusted to fit the form. */
export function readAnswer(card: Card, content: Readonly<Record<string, unknown>> = {}): Answer {
  const note = typeof content.note === 'string' ? content.note.trim() : ''
  return { option: card.options.find(({ id }) => id === content.option)?.id, note: note || undefined }
}
