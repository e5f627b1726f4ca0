import { joinText, msg } from '@conductor/contract/internal/text'
import type { Reading } from '../types.ts'
import { Parts } from './parts.ts'
import { DocxText } from './text.ts'

/** The start of Microsoft's older container, which holds both a .doc and an encrypted .docx. */
const COMPOUND_FILE = 'd0cf11e0'

export function readDocx(bytes: Uint8Array): Reading {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength)
  if (buffer.toString('hex', 0, 4) === COMPOUND_FILE)
    return buffer.includes('EncryptedPackage', 0, 'utf16le')
      ? { problem: joinText([msg`It is encrypted.`, msg`Save a copy with no password.`], ' ') }
      : { problem: joinText([msg`It is a .doc file under another name.`, msg`Save it as .docx.`], ' ') }

  const document = new DocxText(new Parts(bytes))
  const text = `${document.read().join('\n').trim()}\n`
  const omissions = document.omissions.list()
  if (document.hasWords) return { text, omissions }
  return {
    problem:
      document.omissions.pictures > 0
        ? msg`It holds only pictures, so it may be a scan. Run OCR on it, or give the original.`
        : joinText([msg`It holds no text.`, ...omissions, msg`Check that it is the right file.`], ' '),
  }
}
