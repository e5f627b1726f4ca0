import { joinText, msg, type Text, WordedError } from '@conductor/contract/internal/text'
import { getDocument, type PDFDocumentProxy, type PDFPageProxy, VerbosityLevel } from 'unpdf/pdfjs'
import { addAnnotations, type Annotation } from './pdf-annotations.ts'
import { type Piece, toLines } from './pdf-lines.ts'
import { findPictures, LARGE_PIXELS, listenForSkippedPictures } from './pdf-pictures.ts'
import { bodyLine, pageLine } from './places.ts'
import type { Reading } from './types.ts'

/** A scan often has a few words of real text on it: a page number, a stamp, or the scanner's name. */
const STAMP_LENGTH = 80
const SCANNED = joinText(
  [msg`No page of it has text, so it is a scan or holds only pictures.`, msg`Run OCR on it, or give the original.`],
  ' ',
)

/** Each is followed by the numbers of its pages. */
const GAPS = {
  noText: msg`These pages have no text, so they are blank or scanned`,
  large: msg`These pages have a large picture, which was not read and may be a scan`,
  small: msg`The pictures on these pages were not read`,
  glyphs: msg`These pages have characters that their font does not explain`,
  annotations: msg`The buttons, stamps, signatures and drawn or struck marks on these pages were not read`,
}

interface Page {
  readonly lines: readonly string[]
  readonly gaps: readonly Text[]
}

export async function readPdf(data: Uint8Array): Promise<Reading> {
  const missingMaps = new Set<string>()
  listenForSkippedPictures()
  const task = getDocument({
    data,
    verbosity: VerbosityLevel.WARNINGS,
    maxImageSize: LARGE_PIXELS,
    useWasm: false,
    BinaryDataFactory: characterMaps(missingMaps),
  })
  try {
    const document = await task.promise
    const pages: Page[] = []
    for (let number = 1; number <= document.numPages; number++)
      pages.push(await readPage(await document.getPage(number)))
    const fonts = msg`Its text in fonts with the encoding ${[...missingMaps].join(', ')} cannot be read.`
    if (pages.every(({ lines }) => lines.length === 0))
      return { problem: missingMaps.size > 0 ? joinText([fonts, msg`Save it with its fonts embedded.`], ' ') : SCANNED }
    const ofPages = Object.values(GAPS).flatMap((gap) => {
      const numbers = pages.flatMap(({ gaps }, at) => (gaps.includes(gap) ? at + 1 : []))
      return numbers.length > 0 ? msg`${gap}: ${ranges(numbers)}.` : []
    })
    return {
      text: pages.flatMap(({ lines }, at) => [pageLine(at + 1), ...lines.map(bodyLine), '']).join('\n'),
      omissions: [...ofPages, ...(missingMaps.size > 0 ? [fonts] : []), ...(await listUnreadParts(document))],
    }
  } catch (error) {
    if ((error as Error).name !== 'PasswordException') throw error
    return { problem: joinText([msg`It is encrypted.`, msg`Save a copy with no password.`], ' ') }
  } finally {
    await task.destroy()
  }
}

async function listUnreadParts(document: PDFDocumentProxy): Promise<Text[]> {
  const { info } = await document.getMetadata()
  return [
    ...((info as { IsXFAPresent?: boolean }).IsXFAPresent ? [msg`Its XFA form was not read.`] : []),
    ...((await document.getAttachments()) ? [msg`The documents embedded in it were not read.`] : []),
  ]
}

async function readPage(page: PDFPageProxy): Promise<Page> {
  try {
    const pieces = (await page.getTextContent()).items.filter((item) => 'str' in item) as Piece[]
    const text = toLines(pieces).join('')
    // A font that does not say what its glyphs mean gives private or unassigned characters.
    const [letters = 0, noise = 0] = [/[\p{L}\p{N}]/gu, /[\p{Co}\p{Cn}\ufffd]/gu].map(
      (kind) => text.match(kind)?.length,
    )
    const hasLittleText = text.length < STAMP_LENGTH
    const pictures = letters > 0 ? await findPictures(page, hasLittleText) : 'none'
    const hasText = letters > 0 && noise <= letters && !(hasLittleText && pictures === 'large')
    const annotated = addAnnotations(hasText ? pieces : [], (await page.getAnnotations()) as Annotation[])
    const gaps = [
      !hasText && GAPS.noText,
      hasText && pictures !== 'none' && GAPS[pictures],
      // Word draws its bullets with private characters.
      hasText && /\S ?[\p{Co}\p{Cn}\ufffd]/u.test(toLines(pieces).join('\n')) && GAPS.glyphs,
      annotated.hasUnread && GAPS.annotations,
    ]
    return {
      lines: [...(hasText ? toLines(annotated.pieces) : []), ...annotated.lines],
      gaps: gaps.filter((gap) => gap !== false),
    }
  } finally {
    page.cleanup()
  }
}

/** PDF.js drops the text of a font whose map it cannot get, so each such map is noted in `missing`. */
const characterMaps = (missing: Set<string>): object =>
  class {
    async fetch({ kind, filename }: { readonly kind: string; readonly filename: string }): Promise<Uint8Array> {
      const map = kind === 'cMapUrl' && (await import('./character-maps.ts')).readCharacterMap(filename)
      if (map) return new Uint8Array(map)
      if (kind === 'cMapUrl') missing.add(filename.replace(/\.bcmap$/, ''))
      throw new WordedError(msg`${filename} is not shipped.`)
    }
  }

/** Such as `2, 5-9`. */
function ranges(numbers: readonly number[]): string {
  const starts = numbers.filter((number, index) => numbers[index - 1] !== number - 1)
  const ends = numbers.filter((number, index) => numbers[index + 1] !== number + 1)
  return starts.map((start, index) => (start === ends[index] ? start : `${start}-${ends[index]}`)).join(', ')
}
