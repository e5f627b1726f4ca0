export function many(count: number, thing: string): string {
  return `${count} ${thing}${count === 1 ? '' : 's'}`
}

/** A numbered name, safe for a lane or a file, from the first words of a text. */
export function numberedName(index: number, text: string): string {
  const words = text.toLowerCase().match(/[\p{L}\p{M}\p{N}]{1,16}/gu) ?? []
  return [index + 1, ...words.slice(0, 4)].join('-')
}

/** One line each, so that an agent's text cannot pass for a line of the playbook's. */
export function lines(texts: readonly string[]): string {
  return texts.map((text) => text.replace(/\s+/g, ' ')).join('\n')
}

/** The first value that occurs twice. */
export function repeated(values: readonly string[]): string | undefined {
  const seen = new Set<string>()
  return values.find((value) => seen.size === seen.add(value).size)
}

/** What a check returns: `true`, or every problem for the repair turn. */
export function verdict(problems: readonly (string | false | undefined)[]): true | string {
  return problems.filter(Boolean).join('\n') || true
}
