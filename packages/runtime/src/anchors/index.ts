import { type Anchor, limits } from '@conductor/contract'
import { joinText, many, msg } from '@conductor/contract/internal/text'
import { explain, whereItIs } from './explain.ts'
import { createFileCache } from './file-cache.ts'
import type { LineIndex } from './line-index.ts'
import { locate, MAX_SLACK, MAX_SPAN, type Rules } from './locate.ts'
import { resolvePath } from './paths.ts'
import {
  type AnchorChecker,
  type AnchorOptions,
  type AnchorResult,
  type Citable,
  type CitableFile,
  type Rejection,
  reject,
} from './types.ts'

export type { AnchorChecker, AnchorOptions, AnchorReason, AnchorResult, Citable, CitableFile } from './types.ts'

/** Checks anchors against pinned content. What `read` throws is passed on: a broken store is no fault of an anchor. */
export function createAnchorChecker(read: (hash: string) => Uint8Array): AnchorChecker {
  const open = createFileCache(read)

  function check(anchor: Anchor, sources: Citable, options: AnchorOptions): AnchorResult {
    const { drift, roots = [], redact } = options
    const cited = resolvePath(anchor, sources, roots)
    if (!cited.ok) return cited
    const { path, file, base } = cited
    if (file.size > limits.citedFileBytes)
      return reject('too_large', msg`${path} is larger than the limit of 256 MiB for a cited file.`)
    const opened = open(file.hash)
    if (!opened)
      return reject(
        'binary',
        msg`${path} holds NUL bytes, so it is binary and has no lines to quote. Cite a text file.`,
      )

    const rules: Rules = { drift, marker: base ? '-' : '+' }
    let text = opened.text()
    const badSpan = checkSpan(anchor, path, text.lineCount)
    let found = badSpan ?? locate(text, anchor, rules)
    if (!found.ok && redact) {
      const redacted = opened.redacted(redact)
      if (redacted !== text && !badSpan) {
        const second = locate(redacted, anchor, rules)
        if (second.ok || found.reason === 'wrong_quote') found = second
      }
      text = redacted
    }
    if (found.ok) {
      const { lineStart, lineEnd, quote, match } = found
      const checked = { path, lineStart, lineEnd, quote, match }
      return { ok: true, anchor: base ? { ...checked, side: 'base' } : checked }
    }
    if ('message' in found) return reject(found.reason, joinText([found.message, whereItIs(text, anchor, rules)], ''))
    return explain(found, { path, text, anchor, rules, guessedEncoding: opened.guessedEncoding })
  }

  const indexLines = (file: CitableFile): LineIndex | undefined =>
    file.size > limits.citedFileBytes ? undefined : open(file.hash)?.written()

  return {
    check,
    lineCount: (file) => indexLines(file)?.lineCount ?? null,
    lines: (file, firstLine, lastLine) => indexLines(file)?.lines(firstLine, lastLine) ?? null,
  }
}

function checkSpan({ lineStart, lineEnd }: Anchor, path: string, lineCount: number): Rejection | undefined {
  if (!Number.isInteger(lineStart) || !Number.isInteger(lineEnd) || lineStart < 1 || lineEnd < 1)
    return reject('invalid_line', msg`${path}:${lineStart}-${lineEnd} is no span: lines are whole numbers from 1.`)
  if (lineStart > lineEnd)
    return reject('reversed_span', msg`${path}:${lineStart}-${lineEnd} is reversed: lineStart must not exceed lineEnd.`)
  if (lineEnd > lineCount) {
    const size = many(lineCount, 'line')
    return reject('line_out_of_range', msg`Line ${lineEnd} is out of range: ${path} has ${size}.`)
  }
  if (lineEnd - lineStart < MAX_SPAN) return undefined
  return reject(
    'span_too_wide',
    msg`${path}:${lineStart}-${lineEnd} is too wide to locate anything. A span may have ${MAX_SPAN} lines, and ${MAX_SLACK} more than its quote.`,
  )
}
