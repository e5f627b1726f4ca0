// Conductor's own messages are made and stored in English, which is what agents, ledgers and `--json` get. They are
// translated when they are shown to a person. What the catalogue lacks stays in English.
import { createRequire } from 'node:module'
import type { Language } from '@conductor/contract'
import { Catalogue } from './catalogue.ts'

const requireOnDemand = createRequire(import.meta.url)
let chinese: Catalogue | undefined
const catalogue = (): Catalogue =>
  (chinese ??= new Catalogue((requireOnDemand('@conductor/report/zh') as { phrases: Record<string, string> }).phrases))

/** A value, such as a quote, may hold full stops of its own. */
const MOST_PIECES = 6
/** A longer line is some program's output. */
const LONGEST_LINE = 4000
const MOST_DEPTH = 6

/** One of Conductor's own messages in a language. Never pass it an agent's words. */
export function translate(message: string, lang: Language | undefined): string {
  if (lang !== 'zh') return message
  const lines = message.split('\n')
  return lines
    .map((line) => {
      const [, margin = '', text = ''] = /^(\s*(?:- )?)(.*)$/s.exec(line) ?? []
      // Among several lines, a word such as "passed" on its own is a command's output.
      const isOutput = text.length > LONGEST_LINE || (lines.length > 1 && /^[a-z\d ]*$/.test(text))
      return isOutput ? line : margin + sentences(text, 0)
    })
    .join('\n')
}

function sentences(text: string, depth: number): string {
  const pieces = text.split(/(?<=[.?] )(?=\S)/)
  let result = ''
  for (let at = 0; at < pieces.length;) {
    const rest = pieces.slice(at, at + MOST_PIECES)
    const found = rest
      .keys()
      .map((last) => ({ count: last + 1, said: sentence(rest.slice(0, last + 1).join(''), depth) }))
      .find(({ said }) => said !== undefined)
    result += found?.said ?? pieces[at]
    at += found?.count ?? 1
  }
  return result
}

function sentence(piece: string, depth: number): string | undefined {
  const text = piece.trimEnd()
  const stop = text.endsWith('.') ? '。' : ''
  const said = phrase(stop ? text.slice(0, -1) : text, depth)
  return said === undefined ? undefined : said + stop
}

function phrase(text: string, depth: number): string | undefined {
  if (depth > MOST_DEPTH) return undefined
  const inner = (value: string): string => list(value, depth + 1) ?? sentences(value, depth + 1)
  // A field, a path or a code may stand before a message.
  const [, label, rest = ''] = /^([^\s:]+): (.+)$/s.exec(text) ?? []
  const whole = label !== undefined && /^[a-z]/.test(label) ? undefined : catalogue().lookUp(text, inner)
  if (whole !== undefined || label === undefined) return whole
  const said = phrase(rest, depth + 1)
  return said === undefined ? catalogue().lookUp(text, inner) : `${label}：${said}`
}

/** Phrases with commas between them, if the catalogue has them all. */
function list(text: string, depth: number): string | undefined {
  const items = text.split(', ')
  const said = items.length > 1 ? items.map((item) => phrase(item, depth)) : [undefined]
  return said.includes(undefined) ? undefined : said.join('、')
}
