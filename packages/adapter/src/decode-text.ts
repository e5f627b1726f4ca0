import { isUtf8 } from 'node:buffer'

export interface DecodedText {
  readonly text: string
  readonly encoding: 'UTF-8' | 'UTF-16' | 'UTF-32' | 'GB18030' | 'Latin-1'
  /** Nothing in the file names this encoding, so characters outside ASCII may be wrong. */
  readonly guessed: boolean
}

// What Windows shows for the bytes 0x80 to 0x9f, which Latin-1 leaves as controls.
const WINDOWS_1252 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ'

/** Reads a file's bytes as people save them, without the BOM. `null`: it is binary. */
export function decodeText(data: Uint8Array): DecodedText | null {
  const bytes = Buffer.from(data.buffer, data.byteOffset, data.byteLength)
  const wide = decodeWide(bytes)
  if (wide) return wide.text.includes('\0') ? null : wide
  if (bytes.includes(0)) return null
  const marked = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf
  if (marked || isUtf8(bytes))
    return { text: bytes.toString('utf8', marked ? 3 : 0), encoding: 'UTF-8', guessed: false }
  return { ...decodeLegacy(bytes), guessed: true }
}

/** Splits at LF, CRLF and a lone CR. A final line end starts no new line. */
export function splitLines(text: string): string[] {
  const lines = text.split(/\r\n|\r|\n/)
  if (lines.at(-1) === '') lines.pop()
  return lines
}

function decodeWide(bytes: Buffer): DecodedText | undefined {
  const head = bytes.toString('hex', 0, 4)
  if (head === 'fffe0000' || head === '0000feff') {
    let text = ''
    for (let at = 4; at + 4 <= bytes.length; at += 4) {
      const point = head === 'fffe0000' ? bytes.readUInt32LE(at) : bytes.readUInt32BE(at)
      text += point > 0x10ffff ? '\0' : String.fromCodePoint(point)
    }
    return { text, encoding: 'UTF-32', guessed: false }
  }
  const marked = head.startsWith('fffe') ? 'utf-16le' : head.startsWith('feff') ? 'utf-16be' : undefined
  const order = marked ?? unmarkedOrder(bytes)
  if (!order) return undefined
  const text = new TextDecoder(order).decode(bytes)
  if (!marked && /[^\P{Cc}\s]|\uFFFD/u.test(text)) return undefined
  return { text, encoding: 'UTF-16', guessed: !marked }
}

/** UTF-16 with no BOM shows as NUL bytes that fall nearly all on one side of each pair. */
function unmarkedOrder(bytes: Buffer): 'utf-16le' | 'utf-16be' | undefined {
  const sample = bytes.subarray(0, 4096)
  if (bytes.length % 2 === 1 || !sample.includes(0)) return undefined
  let even = 0
  let odd = 0
  for (let at = 0; at < sample.length; at += 2) {
    if (sample[at] === 0) even++
    if (sample[at + 1] === 0) odd++
  }
  if (Math.max(even, odd) < Math.max(2, sample.length / 40)) return undefined
  return odd > even * 4 ? 'utf-16le' : even > odd * 4 ? 'utf-16be' : undefined
}

function decodeLegacy(bytes: Buffer): Omit<DecodedText, 'guessed'> {
  const lossy = bytes.toString('utf8')
  if (count(lossy, /[^\p{ASCII}\uFFFD]/gu) > count(lossy, /\uFFFD/g) * 2) return { text: lossy, encoding: 'UTF-8' }
  const latin = bytes.toString('latin1')
  // Chinese comes in runs of high bytes; accented letters mostly stand alone.
  const high = count(latin, /[\x80-\xff]/g)
  if (count(latin, /[\x80-\xff]{2}/g) * 2 > high * 0.6) {
    const text = new TextDecoder('gb18030').decode(bytes)
    const insideWords = count(text, /[a-z]\P{ASCII}[a-z]/gu)
    if (!text.includes('\uFFFD') && insideWords * 4 < high) return { text, encoding: 'GB18030' }
  }
  return {
    text: latin.replace(/[\x80-\x9f]/g, (byte) => WINDOWS_1252.charAt(byte.charCodeAt(0) - 0x80)),
    encoding: 'Latin-1',
  }
}

function count(text: string, pattern: RegExp): number {
  let found = 0
  while (pattern.test(text)) found++
  return found
}
