import { joinGiven, joinText, onOneLine, type Text } from '@conductor/contract/internal/text'

/** A numbered name, safe for a lane or a file, from the first words of a text. */
export function numberedName(index: number, text: string): string {
  const words = text.toLowerCase().match(/[\p{L}\p{M}\p{N}]{1,16}/gu) ?? []
  return [index + 1, ...words.slice(0, 4)].join('-')
}

/** One line each, so that an agent's text cannot pass for a line of the playbook's. */
export function lines(texts: readonly Text[]): Text {
  return joinText(texts.map(onOneLine), '\n')
}

/** The first value that occurs twice. */
export function repeated(values: readonly string[]): string | undefined {
  const seen = new Set<string>()
  return values.find((value) => seen.size === seen.add(value).size)
}

/** What a check returns: `true`, or every problem for the repair turn. */
export function verdict(problems: readonly (Text | false | undefined)[]): true | Text {
  return joinGiven(problems, '\n') || true
}
