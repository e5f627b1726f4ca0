import mammoth from 'mammoth'
import { type DocxDocument, DocxText } from './docx-text.ts'
import type { Reading } from './types.ts'

/** The start of Microsoft's older container, which holds both a .doc and an encrypted .docx. */
const COMPOUND_FILE = 'd0cf11e0'

export async function readDocx(bytes: Uint8Array): Promise<Reading> {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength)
  if (buffer.toString('hex', 0, 4) === COMPOUND_FILE)
    return buffer.includes('EncryptedPackage', 0, 'utf16le')
      ? { problem: 'It is encrypted. Save a copy with no password.' }
      : { problem: 'It is a .doc file under another name. Save it as .docx.' }

  const written = new DocxText()
  // Mammoth shows its tree only on the way to HTML, so it is given an empty one to go on with.
  const transformDocument = (document: DocxDocument): DocxDocument => {
    written.write(document)
    return { ...document, children: [] }
  }
  const { messages } = await mammoth.convertToHtml({ buffer }, { transformDocument, includeEmbeddedStyleMap: false })
  if (!written.hasWords)
    return {
      problem:
        written.pictures > 0
          ? 'It holds only pictures, so it may be a scan. Run OCR on it, or give the original.'
          : 'It holds no text. Check that it is the right file.',
    }
  const omissions = [
    written.pictures > 0 && `Its pictures were not read (${written.pictures}).`,
    messages.some(({ message }) => message.includes('oMath')) && 'Its equations were not read.',
    messages.some(({ message }) => message.includes('altChunk')) && 'The documents embedded in it were not read.',
    // A zip file lists the names of its parts in the clear.
    ['word/charts/', 'word/diagrams/'].some((part) => buffer.includes(part)) &&
      'Its charts and diagrams were not read.',
    ['word/header', 'word/footer'].some((part) => buffer.includes(part)) &&
      'Its page headers and footers were not read.',
  ]
  return { text: `${written.lines.join('\n').trim()}\n`, omissions: omissions.filter((one) => one !== false) }
}
