import { decodeText } from '@conductor/adapter/internal'
import { LRUCache } from 'lru-cache'
import { LineIndex, withLfLineEnds } from './line-index.ts'
import { SourceText } from './source-text.ts'

/** A decoded file. Each form is made on first use. */
export interface OpenFile {
  /** Set when nothing in the file names its encoding. */
  readonly guessedEncoding: string | null
  /** The lines with their characters as written, where `text()` has them composed. */
  written(): LineIndex
  text(): SourceText
  /** The same object as `text()` when there is nothing to redact. Line numbers never change. */
  redacted(redact: (text: string) => string): SourceText
}

/** Source bytes held at once. Their decoded forms take a few times as much. */
const CACHE_BYTES = 128 * 1024 * 1024
/** No file counts for more, so that anchors that alternate between two huge files do not decode them each time. */
const MAX_ENTRY_BYTES = CACHE_BYTES / 2
const ENTRY_OVERHEAD_BYTES = 256
const LINES_REDACTED_AT_ONCE = 10_000

/** Opens files by hash, and forgets the least recently used when full. `null`: the file is binary. */
export function createFileCache(read: (hash: string) => Uint8Array): (hash: string) => OpenFile | null {
  const cache = new LRUCache<string, { readonly file: OpenFile | null }>({ maxSize: CACHE_BYTES })
  return (hash) => {
    const known = cache.get(hash)
    if (known) return known.file
    const data = read(hash)
    const file = openFile(data)
    const size = Math.min(ENTRY_OVERHEAD_BYTES + (file ? data.byteLength : 0), MAX_ENTRY_BYTES)
    cache.set(hash, { file }, { size })
    return file
  }
}

function openFile(data: Uint8Array): OpenFile | null {
  const decoded = decodeText(data)
  if (decoded.binary) return null
  let written: LineIndex | undefined
  let text: SourceText | undefined
  let redacted: { readonly by: unknown; readonly text: SourceText } | undefined
  const file: OpenFile = {
    guessedEncoding: decoded.guessed ? decoded.encoding : null,
    written: () => (written ??= text?.text === decoded.text ? text : new LineIndex(withLfLineEnds(decoded.text))),
    text: () => (text ??= new SourceText(decoded.text)),
    redacted(redact) {
      if (redacted?.by !== redact) redacted = { by: redact, text: redactText(file, decoded.text, redact) }
      return redacted.text
    },
  }
  return file
}

function redactText(file: OpenFile, plain: string, redact: (text: string) => string): SourceText {
  const hidden = redact(plain)
  if (hidden === plain) return file.text()
  const whole = new SourceText(hidden)
  if (whole.lineCount === file.text().lineCount) return whole
  // A secret spanned lines. Going line by line keeps the numbers right.
  const written = file.written()
  const pieces: string[] = []
  for (let first = 1; first <= written.lineCount; first += LINES_REDACTED_AT_ONCE) {
    const lines = written.lines(first, first + LINES_REDACTED_AT_ONCE - 1)
    pieces.push(lines.map((line) => `${redact(line)}\n`).join(''))
  }
  return new SourceText(pieces.join(''))
}
