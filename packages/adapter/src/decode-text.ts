import { isAscii, isUtf8 } from 'node:buffer'
import { createRequire } from 'node:module'

export interface DecodedText {
  /** Without a BOM. Bytes that the encoding has no character for become U+FFFD. */
  readonly text: string
  /** The detector's name for it. `null`: it found none, and `text` is the bytes taken as UTF-8. */
  readonly encoding: string | null
  /** The encoding is not certain, so characters outside ASCII may be wrong. */
  readonly guessed: boolean
  /** The text holds a NUL. */
  readonly binary: boolean
}

// Nearly every file is UTF-8, which needs neither library.
const requireOnDemand = createRequire(import.meta.url)

/** Reads a file's bytes as people save them. */
export function decodeText(data: Uint8Array): DecodedText {
  const bytes = Buffer.from(data.buffer, data.byteOffset, data.byteLength)
  // English in UTF-16 is ASCII with NULs, and so is valid UTF-8 too.
  if (isUtf8(bytes) && !(bytes.includes(0) && isAscii(bytes))) {
    return { text: new TextDecoder().decode(bytes), encoding: 'UTF-8', guessed: false, binary: bytes.includes(0) }
  }
  const { chardet } = requireOnDemand('jschardet') as typeof import('jschardet')
  const iconv = requireOnDemand('iconv-lite') as typeof import('iconv-lite')
  const { encoding, confidence } = chardet.detect(bytes, {
    maxBytes: bytes.length,
    encodingEra: chardet.EncodingEra.MODERN_WEB,
  })
  const text = iconv.decode(bytes, encoding && iconv.encodingExists(encoding) ? encoding : 'utf-8')
  return { text, encoding, guessed: confidence < 1, binary: text.includes('\0') }
}
