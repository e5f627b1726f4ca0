import { decodeText, splitLines } from '@conductor/adapter'
import { SourceText } from './source-text.ts'

/** A decoded file. Each form is made on first use. */
export interface OpenFile {
  /** Set when nothing in the file names its encoding. */
  readonly guessedEncoding: string | undefined
  lines(): readonly string[]
  text(): SourceText
  /** The same object as `text()` when there is nothing to redact. Line numbers never change. */
  redacted(redact: (text: string) => string): SourceText
}

/** Source bytes held at once. Their decoded forms take a few times as much. */
const CACHE_BYTES = 128 * 1024 * 1024
/** Kept whatever their size, so that anchors that alternate between two huge files do not decode them each time. */
const LEAST_FILES = 2
const ENTRY_BYTES = 256

/** Opens files by hash, and forgets the least recently used when full. `null`: the file is binary. */
export function createFileCache(read: (hash: string) => Uint8Array): (hash: string) => OpenFile | null {
  const entries = new Map<string, { readonly file: OpenFile | null; readonly bytes: number }>()
  let held = 0
  return (hash) => {
    const known = entries.get(hash)
    if (known) {
      // The order matters only once eviction is near.
      if (held > CACHE_BYTES / 2 && entries.delete(hash)) entries.set(hash, known)
      return known.file
    }
    const data = read(hash)
    const file = openFile(data)
    const bytes = ENTRY_BYTES + (file ? data.byteLength : 0)
    entries.set(hash, { file, bytes })
    held += bytes
    for (const [oldest, entry] of entries) {
      if (held <= CACHE_BYTES || entries.size <= LEAST_FILES) break
      entries.delete(oldest)
      held -= entry.bytes
    }
    return file
  }
}

function openFile(data: Uint8Array): OpenFile | null {
  const decoded = decodeText(data)
  if (!decoded) return null
  let lines: readonly string[] | undefined
  let text: SourceText | undefined
  let redacted: { readonly by: unknown; readonly text: SourceText } | undefined
  const file: OpenFile = {
    guessedEncoding: decoded.guessed ? decoded.encoding : undefined,
    lines: () => (lines ??= splitLines(decoded.text)),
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
  const lines = file.lines().map((line) => `${redact(line)}\n`)
  return new SourceText(lines.join(''))
}
