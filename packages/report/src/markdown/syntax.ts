// The only ways in which text enters a Markdown page. Each keeps it as text in CommonMark and on GitHub.
import { splitCodeSpans } from '../code-spans.ts'
import type { Table } from '../facts.ts'
import { inert, oneLine } from '../inert.ts'

// GitHub links addresses, mentions, issues and commits whatever is escaped in them, so those go in code spans.
const LINKED = /\/\/|www\.|@|#\d|\bgh-\d|\b(?=\d*[a-f])[\da-f]{7,40}\b/i
const COMMIT_IN_A_SENTENCE = /^(\(?)([\da-f]+)(\)?[,.:]?)$/
const MARKUP = /[`*[\]<>&~$#]|(?<![a-z\d])_|_(?![a-z\d])/gi

/** What its author marked as code is shown as code. */
export function text(value: string): string {
  return joinInline(splitCodeSpans(oneLine(value)).map((part) => (part.isCode ? code(part.text) : escape(part.text))))
    .replace(/^[-+=:]/, '\\$&')
    .replace(/^(\d+)([.)])(?= |$)/, '$1\\$2')
}

/** A table's parser looks for its bars before it looks for code spans, so a cell has none that could hold one. */
const cell = (value: string): string => (value.includes('|') ? escape(oneLine(value)) : text(value))

const escape = (plain: string): string =>
  plain.replace(/[\\|]|[!-[\]-{}~]+/g, (run) => {
    if (run === '\\' || run === '|') return `\\${run}`
    const [, open, commit, close] = COMMIT_IN_A_SENTENCE.exec(run) ?? []
    if (commit && LINKED.test(commit)) return `${open}${code(commit)}${close}`
    return LINKED.test(run) ? code(run) : run.replace(MARKUP, '\\$&')
  })

/** The backticks of two code spans that touched would run together, and leave their content bare. */
const joinInline = (parts: readonly string[]): string =>
  parts.reduce((line, part) => line + (line.endsWith('`') && part.startsWith('`') ? ' ' : '') + part, '')

/** Text of several lines, which keeps its line breaks and paragraphs. */
export const prose = (value: string): string =>
  value
    .split('\n')
    .map(text)
    .join('\n')
    .trim()
    .replace(/\n+/g, (breaks) => (breaks.length > 1 ? '\n\n' : '\\\n'))

export function code(value: string): string {
  const content = inert(value).replaceAll('\n', ' ') || ' '
  const ticks = fence(content, 1)
  return ticks.length > 1 ? `${ticks} ${content} ${ticks}` : `\`${content}\``
}

export function block(value: string, language: 'text' | 'json' | 'sh' | 'diff' = 'text'): string {
  const content = inert(value).trimEnd()
  const ticks = fence(content, 3)
  return `${ticks}${language}\n${content}\n${ticks}`
}

/** The items are Markdown already, one line each. */
export function bullets(items: readonly string[]): string {
  return items.map((item) => `- ${item}`).join('\n')
}

export function table({ head, rows, numbersFrom = Infinity }: Table): string {
  if (rows.length === 0) return ''
  const rule = head.map((_, column) => (column < numbersFrom ? '---' : '--:'))
  return [head.map(cell), rule, ...rows.map((row) => row.map(cell))].map((row) => `| ${row.join(' | ')} |`).join('\n')
}

/** Leaves out the parts that are empty. */
export function blocks(parts: readonly (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join('\n\n')
}

export function section(heading: string, body: string): string {
  return body && `## ${heading}\n\n${body}`
}

export function fence(content: string, least: number): string {
  return '`'.repeat((content.match(/`+/g) ?? []).reduce((length, run) => Math.max(length, run.length + 1), least))
}
