// A fix, applied to a file's bytes. Whatever it does not name stays as it is, in any encoding.
import type { Replacement, Repro } from '@conductor/contract'
import { msg, type Text } from '@conductor/contract/internal/text'

const LF = 0x0a

interface Edit {
  readonly start: number
  readonly end: number
  readonly text: Buffer
}

export interface FixedFile {
  readonly bytes: Buffer
  readonly replacements: readonly Replacement[]
}

/** Gives the file with these edits, or why they do not apply. Each is looked up in the file as it was. */
export function applyFix(path: string, bytes: Buffer, fix: Repro['fix']): FixedFile | Text {
  const usesCrlf = bytes.includes('\r\n') && !/(?<!\r)\n/.test(bytes.toString('latin1'))
  const encode = (text: string): Buffer => Buffer.from(usesCrlf ? text.replace(/\r?\n/g, '\r\n') : text)
  const edits: Edit[] = []
  for (const edit of fix) {
    const old = encode(edit.old)
    const start = bytes.indexOf(old)
    const shown = JSON.stringify(edit.old.slice(0, 200))
    if (start < 0) return msg`The fix replaces ${shown}, which is not in ${path}. Copy it exactly.`
    if (old.length === 0 || bytes.includes(old, start + 1))
      return msg`The fix replaces ${shown}, which stands more than once in ${path}. Give more of its lines.`
    edits.push({ start, end: start + old.length, text: encode(edit.new) })
  }
  edits.sort((a, b) => a.start - b.start)
  if (edits.some(({ start }, index) => start < (edits[index - 1]?.end ?? 0))) return msg`Two edits of ${path} overlap.`

  const fixed = splice(bytes, edits, 0, bytes.length)
  if (fixed.equals(bytes)) return msg`The fix changes nothing in ${path}.`
  return { bytes: fixed, replacements: listReplacements(path, bytes, edits) }
}

/** The bytes from `from` to `to`, with the edits that lie between them. */
function splice(bytes: Buffer, edits: readonly Edit[], from: number, to: number): Buffer {
  const parts = edits.flatMap(({ start, text }, index) => [bytes.subarray(edits[index - 1]?.end ?? from, start), text])
  return Buffer.concat([...parts, bytes.subarray(edits.at(-1)?.end ?? from, to)])
}

/** Widens each edit to whole lines. Edits that share a line become one replacement. */
function listReplacements(path: string, bytes: Buffer, edits: readonly Edit[]): Replacement[] {
  const endOfLine = (offset: number): number => bytes.indexOf(LF, offset) + 1 || bytes.length
  const spans: { from: number; to: number; edits: Edit[] }[] = []
  for (const edit of edits) {
    const from = bytes.subarray(0, edit.start).lastIndexOf(LF) + 1
    let span = spans.at(-1)
    if (!span || from >= span.to) spans.push((span = { from, to: from, edits: [] }))
    span.edits.push(edit)
    span.to = endOfLine(edit.end - 1)
    // An edit that takes a line end away joins the next line to its own.
    if ((splice(bytes, span.edits, span.from, span.to).at(-1) ?? LF) !== LF) span.to = endOfLine(span.to)
  }
  const lineAt = (offset: number): number =>
    bytes.subarray(0, offset).reduce((line, byte) => line + Number(byte === LF), 1)
  return spans.map(({ from, to, edits: own }) => ({
    path,
    lineStart: lineAt(from),
    lineEnd: lineAt(to - 1),
    before: bytes.subarray(from, to).toString(),
    after: splice(bytes, own, from, to).toString(),
  }))
}
