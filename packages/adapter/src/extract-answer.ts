import { isDeepStrictEqual } from 'node:util'
import { limits } from '@conductor/contract'
import { type Failure, msg, type Text } from '@conductor/contract/internal/text'
import { endOfBroken, type Scan, scanObject } from './scan-json.ts'

export type Extraction =
  | { readonly ok: true; readonly value: unknown }
  | { readonly ok: false; readonly failure: Failure }

type Candidate = { readonly resemblesAnswer: boolean } & (
  | { readonly json: string; readonly repeatsKey: boolean }
  | { readonly json: null; readonly scan: Scan }
)

interface Search {
  readonly candidates: readonly Candidate[]
  /** A closing tag with no opening one, which made a whole object before it count as reasoning. */
  readonly strayTag: string | undefined
  /** An opening tag with no closing one, which made the rest of the text count as reasoning. */
  readonly openTag?: string
}

const ANSWER_KEYS = new Set(['status', 'summary', 'findings', 'verdicts', 'criteria'])
const UNCLOSED_OBJECTS = 8
/** Characters shown on each side of a syntax error. */
const EXCERPT_REACH = 40
/** What is left of a text that stops in the middle of an escape, a literal or a number. */
const UNFINISHED = /^(?:\\(?:u[\da-fA-F]{0,3})?|t(?:ru?)?|f(?:a(?:ls?)?)?|n(?:ul?)?|[-.]|[eE][+-]?)?$/
const WORD_BREAK = /[\s"\u3001-\u9fff\uff01-\uff65]/

/**
 * Finds the one JSON answer in an agent's text: bare, fenced, or inside prose. Reasoning blocks are skipped, and
 * nothing is repaired. Takes linear time. If no object satisfies `isValid`, the likeliest one is returned, so that
 * the caller can say what is wrong with it: always validate the value.
 */
export function extractAnswer(text: string, isValid: (value: unknown) => boolean = () => true): Extraction {
  if (Buffer.byteLength(text) > limits.answerBytes)
    return refuse('output_limit', msg`The answer is larger than the limit of 8 MiB.`)
  const search = findCandidates(text)
  if (search === 'deep') return refuse('output_limit', msg`The answer nests deeper than the limit of 128 levels.`)
  const { candidates, strayTag, openTag } = search

  let valid: { value: unknown } | undefined
  let likeliest: { value: unknown; resemblesAnswer: boolean } | undefined
  let after: 'broken' | 'other' | undefined
  for (const candidate of candidates) {
    if (candidate.json === null) {
      if (candidate.resemblesAnswer) after = 'broken'
      continue
    }
    const value: unknown = JSON.parse(candidate.json)
    if (!isValid(value)) {
      if (candidate.resemblesAnswer) after = 'other'
      if (candidate.resemblesAnswer || !likeliest?.resemblesAnswer)
        likeliest = { value, resemblesAnswer: candidate.resemblesAnswer }
      continue
    }
    if (candidate.repeatsKey)
      return refuse('ambiguous_result', msg`The answer gives one field twice. Give each field once.`)
    if (valid && !isDeepStrictEqual(valid.value, value))
      return refuse('ambiguous_result', msg`The reply holds two different answers. Give exactly one.`)
    valid = { value }
    after = undefined
  }

  const broken = candidates.filter((candidate) => candidate.json === null)
  const culprit = broken.findLast(({ resemblesAnswer }) => resemblesAnswer) ?? broken[0]
  if (culprit && (after === 'broken' || (!valid && !likeliest)))
    return refuse('malformed_result', msg`${describeFault(text, culprit.scan)} Give one complete JSON object.`)
  if (valid && after)
    return refuse('ambiguous_result', msg`A valid answer is followed by a different, invalid one. Give exactly one.`)
  const found = valid ?? likeliest
  if (found) return { ok: true, value: found.value }
  if (openTag) {
    return refuse(
      'missing_result',
      msg`The reply opens a ${openTag} tag and never closes it, so the rest counts as reasoning. Give the answer again, with no tag before it.`,
    )
  }
  if (strayTag) {
    return refuse(
      'missing_result',
      msg`The JSON is followed by a stray ${strayTag} tag, so it counts as reasoning and not as the answer. Give the answer again, with no tag after it.`,
    )
  }
  return refuse(
    'missing_result',
    text.trim() ? msg`The reply holds no JSON answer.` : msg`The agent gave no answer at all.`,
  )
}

const refuse = (code: Failure['code'], message: Text): Extraction => ({ ok: false, failure: { code, message } })

function describeFault(text: string, { end, fault }: Scan): Text {
  const isCut = UNFINISHED.test(text.slice(fault).trimEnd())
  const at = isCut ? text.trimEnd().length : fault
  const lines = text.slice(0, at).split('\n')
  const column = lines.at(-1)?.length ?? 0
  const place = msg`line ${lines.length}, column ${column + 1}, near: ${excerpt(text, at)}\n`
  if (isCut) return msg`The answer is cut off before its JSON closes. It ends at ${place}It may have been too long.`
  const hint =
    fault > end
      ? msg`Inside a string, write a line break as \\n, a tab as \\t and a backslash as \\\\.`
      : text.slice(0, at).trimEnd().endsWith('"')
        ? msg`A string ends just before that. Write a quote mark inside a string as \\", or add the missing comma or colon.`
        : msg`Keys and strings need double quotes, and JSON has no comments or trailing commas.`
  return msg`The answer is not valid JSON at ${place}${hint}`
}

/** It is cut between words and not escaped, because redaction would miss a secret that was split or respelt. */
function excerpt(text: string, at: number): string {
  let start = Math.max(0, at - EXCERPT_REACH)
  let end = Math.min(text.length, at + EXCERPT_REACH)
  while (start > 0 && start < end && !WORD_BREAK.test(text.charAt(start - 1))) start++
  while (end < text.length && end > start && !WORD_BREAK.test(text.charAt(end))) end--
  const shown = text.slice(start, end).replace(/\p{Cc}+/gu, ' ')
  return `${start > 0 ? '…' : ''}${shown.trim()}${end < text.length ? '…' : ''}`.toWellFormed()
}

function findCandidates(text: string): Search | 'deep' {
  const next = /<(\/?)(think|thinking|thought|reasoning|scratchpad)>|\{(?=\s*(?:["'}]|$|\w+\s*:))/gi
  let found: Candidate[] = []
  let strayTag: string | undefined
  let unclosed = 0
  for (let match = next.exec(text); match; match = next.exec(text)) {
    const [, closing, tag] = match
    if (tag !== undefined) {
      if (text.charAt(match.index - 1) === '`' && text.charAt(next.lastIndex) === '`') continue
      if (closing) {
        // Some providers drop the opening tag: all that came before was reasoning.
        if (found.some(({ json }) => json !== null)) strayTag = match[0]
        found = []
        continue
      }
      const close = new RegExp(`</${tag}>`, 'gi')
      close.lastIndex = next.lastIndex
      if (!close.test(text)) return { candidates: found, strayTag, openTag: match[0] }
      next.lastIndex = close.lastIndex
      continue
    }
    const scan = scanObject(text, match.index)
    if (scan.outcome === 'deep') return 'deep'
    const resemblesAnswer = scan.keys.some((key) => ANSWER_KEYS.has(key))
    next.lastIndex = scan.end
    if (scan.outcome === 'complete') {
      found.push({
        json: text.slice(match.index, scan.end),
        resemblesAnswer,
        repeatsKey: new Set(scan.keys).size < scan.keys.length,
      })
      continue
    }
    // An object inside a broken one is a part of it, never the answer.
    const end = endOfBroken(text, scan)
    const hopeless = end < 0 && (resemblesAnswer || scan.outcome === 'cut' || ++unclosed > UNCLOSED_OBJECTS)
    // An answer may be cut off before any key gives it away. It must still not let an earlier draft through.
    const cutEarly = end < 0 && /^\{\s*"/.test(text.slice(match.index, scan.end + 1))
    found.push({ json: null, scan, resemblesAnswer: resemblesAnswer || hopeless || cutEarly })
    if (hopeless) break
    if (end > 0) next.lastIndex = end
  }
  return { candidates: found, strayTag }
}
