import { isUtf8 } from 'node:buffer'
import { createRequire } from 'node:module'

export interface DecodedText {
  readonly text: string
  readonly encoding:
    | 'UTF-8'
    | 'UTF-16'
    | 'UTF-32'
    | 'GB18030'
    | 'Big5'
    | 'Shift JIS'
    | 'EUC-JP'
    | 'EUC-KR'
    | 'Windows-1251'
    | 'KOI8-R'
    | 'Latin-1'
  /** Nothing in the file names this encoding, so characters outside ASCII may be wrong. */
  readonly guessed: boolean
}

// Nearly every file is UTF-8, which needs neither library.
const requireOnDemand = createRequire(import.meta.url)
const iconv = () => requireOnDemand('iconv-lite') as typeof import('iconv-lite')
const jschardet = () => requireOnDemand('jschardet') as typeof import('jschardet')

/** From the name that both libraries understand to the one that we show. */
const CHARSETS = {
  'utf-8': 'UTF-8',
  'utf-16-le': 'UTF-16',
  'utf-16-be': 'UTF-16',
  'utf-32-le': 'UTF-32',
  'utf-32-be': 'UTF-32',
  gb18030: 'GB18030',
  big5: 'Big5',
  shift_jis: 'Shift JIS',
  'euc-jp': 'EUC-JP',
  'euc-kr': 'EUC-KR',
  'windows-1251': 'Windows-1251',
  'koi8-r': 'KOI8-R',
  'windows-1252': 'Latin-1',
} as const satisfies Record<string, DecodedText['encoding']>

type Charset = keyof typeof CHARSETS

/** In hex. The mark of UTF-32 starts like that of UTF-16, so it comes first. */
const BYTE_ORDER_MARKS: readonly (readonly [string, Charset])[] = [
  ['efbbbf', 'utf-8'],
  ['fffe0000', 'utf-32-le'],
  ['0000feff', 'utf-32-be'],
  ['fffe', 'utf-16-le'],
  ['feff', 'utf-16-be'],
]

const SAMPLE_BYTES = 64 * 1024

/** Reads a file's bytes as people save them, without the BOM. `null`: it is binary. */
export function decodeText(data: Uint8Array): DecodedText | null {
  const bytes = Buffer.from(data.buffer, data.byteOffset, data.byteLength)
  const head = bytes.toString('hex', 0, 4)
  const marked = BYTE_ORDER_MARKS.find(([mark]) => head.startsWith(mark))?.[1]
  const certain = marked ?? (!bytes.includes(0) && isUtf8(bytes) ? 'utf-8' : undefined)
  const charset = certain ?? detectCharset(bytes)
  if (!charset) return null
  const text = charset === 'utf-8' ? bytes.toString('utf8', marked ? 3 : 0) : iconv().decode(bytes, charset)
  return text.includes('\0') ? null : { text, encoding: CHARSETS[charset], guessed: !certain }
}

/** Splits at LF, CRLF and a lone CR. A final line end starts no new line. */
export function splitLines(text: string): string[] {
  const lines = text.split(/\r\n|\r|\n/)
  if (lines.at(-1) === '') lines.pop()
  return lines
}

/** Undefined: the bytes are binary, which only NUL bytes can make them. */
function detectCharset(bytes: Buffer): Charset | undefined {
  const hasNul = bytes.includes(0)
  // A long opening in ASCII says nothing about the encoding.
  const start = hasNul ? 0 : Math.max(0, bytes.findIndex((byte) => byte > 0x7f) - 1024)
  const sample = bytes.subarray(start, start + SAMPLE_BYTES)
  if (!hasNul && isDamagedUtf8(sample)) return 'utf-8'
  // The detector takes UTF-8 with a stray NUL for UTF-16, where Latin text would have one in every other byte.
  if (hasNul && isUtf8(bytes) && sample.filter((byte) => byte === 0).length * 10 < sample.length) return undefined
  const charsets = Object.keys(CHARSETS) as Charset[]
  const detected = jschardet().detect(sample, { detectEncodings: charsets }).encoding?.toLowerCase()
  return charsets.find((charset) => charset === detected) ?? (hasNul ? undefined : 'windows-1252')
}

/** The detector rules UTF-8 out at one bad byte, which would garble a whole log that was cut inside a character. */
function isDamagedUtf8(sample: Buffer): boolean {
  const outsideAscii = sample.toString().match(/\P{ASCII}/gu) ?? []
  return outsideAscii.filter((character) => character === '\ufffd').length * 3 < outsideAscii.length
}
