// Controls, bidi marks and overrides, line separators, invisible tag characters, and halves of surrogate pairs.
const ACTIVE = /[^\P{Cc}\n\t]|[\p{Bidi_Control}\p{Cs}\u2028\u2029\u{e0000}-\u{e007f}]/gu

/** Makes text safe for a terminal. Line feeds and tabs stay; escapes, controls and bidi overrides are spelled out. */
export function inert(text: string): string {
  return text.replaceAll('\r\n', '\n').replace(ACTIVE, (character) => {
    const point = character.codePointAt(0) ?? 0
    const hex = point.toString(16)
    return point < 0x100 ? `\\x${hex.padStart(2, '0')}` : `\\u{${hex}}`
  })
}

/** Inert, and on one line, so that it cannot pass for a line of ours. */
export function oneLine(text: string): string {
  return inert(text).replace(/\s+/g, ' ').trim()
}
