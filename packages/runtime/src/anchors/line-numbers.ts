/** A quote without the line numbers of a reading tool, and the number that its first line carried. */
export interface Unnumbered {
  readonly quote: string
  readonly line: number
}

// cat -n and nl, the read tools of dsh and Claude Code, grep -n with or without a path, and editors' gutters.
const PREFIX = /^[ \t]{0,12}(?:[^\s:]{1,240}[./][^\s:]{1,60}:|L|[Ll]ine )?(\d{1,9})(\t|→|:| ?[|│]| {2}|-|$)/

/** Undefined unless the lines carry consecutive numbers. The first may lack one, when the quote starts inside it. */
export function stripLineNumbers(quote: string): Unnumbered | undefined {
  const lines = quote.split('\n')
  const stripped: string[] = []
  let first: number | undefined
  for (const [index, line] of lines.entries()) {
    const [prefix, digits, separator] = PREFIX.exec(line) ?? []
    if (prefix === undefined) {
      if (index > 0 && line.trim()) return undefined
      stripped.push(line)
      continue
    }
    if (lines.length === 1 && (separator === '-' || !separator)) return undefined
    first ??= Number(digits) - index
    if (Number(digits) !== first + index) return undefined
    stripped.push(line.slice(prefix.length))
  }
  if (first === undefined) return undefined
  const firstWithText = stripped.findIndex((line) => line.trim())
  return { quote: stripped.join('\n').trim(), line: first + Math.max(firstWithText, 0) }
}
