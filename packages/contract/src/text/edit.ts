// Changes to a message's text. Each holds for its values too, or else the result is English alone.
import { createMessage, english, isMessage, joinText, type Message, render, type Text, type Value } from './message.ts'

const orEnglish = (candidate: Message, wanted: string): Text => (english(candidate) === wanted ? candidate : wanted)

/** Applies an edit that works piece by piece, such as redaction or indenting. */
export function editText(text: Text, edit: (text: string) => string): Text {
  if (typeof text === 'string') return edit(text)
  const before = english(text)
  const wanted = edit(before)
  if (wanted === before) return text
  const values = text.values.map((value) => (typeof value === 'number' ? value : editText(value, edit)))
  return orEnglish(createMessage({ ...text, values, ...(text.list && { key: edit(text.key) }) }), wanted)
}

/** At most `most` characters of the English, and `mark` if there were more. */
export function clipText(text: string, most: number, mark?: string): string
export function clipText(text: Text, most: number, mark?: string): Text
export function clipText(text: Text, most: number, mark = '…'): Text {
  const whole = english(text)
  if (whole.length <= most) return text
  const wanted = whole.slice(0, most).toWellFormed() + mark
  if (!isMessage(text)) return wanted
  const measure = (values: readonly Value[]): number => english(createMessage({ ...text, values })).length
  const kept = text.values.slice(0, -1)
  let last = text.values.at(-1)
  if (text.list) {
    let start = 0
    const at = text.values.findIndex((value) => (start += render(value).length + text.key.length) > most)
    last = text.values[at]
    kept.length = Math.max(0, at)
  }
  if (last === undefined || typeof last === 'number') return wanted
  const room = Math.max(0, most - measure([...kept, '']))
  return orEnglish(createMessage({ ...text, values: [...kept, clipText(last, room, mark)] }), wanted)
}

export const firstLine = (text: Text): Text => clipText(text, english(text).split('\n', 1)[0]?.length ?? 0, '')

export const onOneLine = (text: Text): Text => editText(text, (piece) => piece.replace(/\s+/g, ' '))

export const indent = (text: Text, margin: string): Text =>
  joinText([margin, editText(text, (piece) => piece.replaceAll('\n', `\n${margin}`))], '')

/** The first of each that says the same. */
export const distinct = (texts: readonly Text[]): Text[] =>
  [...Map.groupBy(texts, english).values()].map(([first = '']) => first)
