import { isDeepStrictEqual } from 'node:util'
import { type Failure, limits } from '@conductor/contract'
import { endOfBroken, scanObject } from './scan-json.ts'

export type Extraction =
  | { readonly ok: true; readonly value: unknown }
  | { readonly ok: false; readonly failure: Failure }

type Candidate = { readonly resemblesAnswer: boolean } & (
  | { readonly json: string; readonly repeatsKey: boolean }
  | { readonly json: null }
)

const ANSWER_KEYS = new Set(['status', 'summary', 'findings', 'verdicts', 'criteria'])
const UNCLOSED_OBJECTS = 8

/**
 * Finds the one JSON answer in an agent's text: bare, fenced, or inside prose. Reasoning blocks are skipped, and
 * nothing is repaired. Takes linear time. If no object satisfies `isValid`, the likeliest one is returned, so that
 * the caller can say what is wrong with it: always validate the value.
 */
export function extractAnswer(text: string, isValid: (value: unknown) => boolean = () => true): Extraction {
  if (Buffer.byteLength(text) > limits.answerBytes)
    return refuse('output_limit', 'The answer is larger than the limit of 8 MiB.')
  const candidates = findCandidates(text)
  if (candidates === 'deep') return refuse('output_limit', 'The answer nests deeper than the limit of 128 levels.')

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
      return refuse('ambiguous_result', 'The answer gives one field twice. Give each field once.')
    if (valid && !isDeepStrictEqual(valid.value, value))
      return refuse('ambiguous_result', 'The reply holds two different answers. Give exactly one.')
    valid = { value }
    after = undefined
  }

  if (after === 'broken' || (!valid && !likeliest && candidates.length > 0)) {
    return refuse('malformed_result', 'The answer is cut off, or is not valid JSON. Give one complete JSON object.')
  }
  if (valid && after)
    return refuse('ambiguous_result', 'A valid answer is followed by a different, invalid one. Give exactly one.')
  const found = valid ?? likeliest
  if (found) return { ok: true, value: found.value }
  return refuse('missing_result', text.trim() ? 'The reply holds no JSON answer.' : 'The agent gave no answer at all.')
}

const refuse = (code: Failure['code'], message: string): Extraction => ({ ok: false, failure: { code, message } })

function findCandidates(text: string): Candidate[] | 'deep' {
  const next = /<(\/?)(think|thinking|thought|reasoning|scratchpad)>|\{(?=\s*(?:["'}]|$|\w+\s*:))/gi
  let found: Candidate[] = []
  let unclosed = 0
  for (let match = next.exec(text); match; match = next.exec(text)) {
    const [, closing, tag] = match
    if (tag !== undefined) {
      if (text.charAt(match.index - 1) === '`' && text.charAt(next.lastIndex) === '`') continue
      if (closing) {
        // Some providers drop the opening tag: all that came before was reasoning.
        found = []
        continue
      }
      const close = new RegExp(`</${tag}>`, 'gi')
      close.lastIndex = next.lastIndex
      if (!close.test(text)) break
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
    found.push({ json: null, resemblesAnswer: resemblesAnswer || hopeless || cutEarly })
    if (hopeless) break
    if (end > 0) next.lastIndex = end
  }
  return found
}
