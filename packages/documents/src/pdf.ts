import { getDocument, OPS, type PDFPageProxy } from 'unpdf/pdfjs'
import { type Piece, toLines } from './pdf-lines.ts'
import { bodyLine, pageLine } from './places.ts'
import type { Reading } from './types.ts'

/** A scan often has a few words of real text on it: a page number, a stamp, or the scanner's name. */
const STAMP_LENGTH = 80
const SCAN_PIXELS = 500_000

export async function readPdf(data: Uint8Array): Promise<Reading> {
  const missingMaps = new Set<string>()
  const task = getDocument({ data, verbosity: 0, useWasm: false, BinaryDataFactory: characterMaps(missingMaps) })
  try {
    const document = await task.promise
    const lines: string[] = []
    const withoutText: number[] = []
    for (let number = 1; number <= document.numPages; number++) {
      const own = await readPage(await document.getPage(number))
      if (!own) withoutText.push(number)
      lines.push(pageLine(number), ...(own ?? []).map(bodyLine), '')
    }
    const fonts = `Its text in fonts with the encoding ${[...missingMaps].join(', ')} cannot be read.`
    if (withoutText.length === document.numPages)
      return { problem: missingMaps.size > 0 ? `${fonts} Save it with its fonts embedded.` : SCANNED }
    const omissions = [
      ...(withoutText.length > 0
        ? [`These pages have no text, so they are blank or scanned: ${ranges(withoutText)}.`]
        : []),
      ...(missingMaps.size > 0 ? [fonts] : []),
    ]
    return { text: lines.join('\n'), omissions }
  } catch (error) {
    if ((error as Error).name !== 'PasswordException') throw error
    return { problem: 'It is encrypted. Save a copy with no password.' }
  } finally {
    await task.destroy()
  }
}

const SCANNED = 'No page of it has text, so it is a scan or holds only pictures. Run OCR on it, or give the original.'

/** `undefined`: it has no text that a person would call its content. */
async function readPage(page: PDFPageProxy): Promise<string[] | undefined> {
  try {
    const { items } = await page.getTextContent()
    const lines = toLines(items.filter((item) => 'str' in item) as Piece[])
    const text = lines.join('')
    // A font that does not say what its glyphs mean gives private or unassigned characters.
    const [letters, noise] = [/[\p{L}\p{N}]/gu, /[\p{Co}\p{Cn}\ufffd]/gu].map((kind) => text.match(kind)?.length ?? 0)
    if (!letters || (noise ?? 0) > letters) return undefined
    return text.length < STAMP_LENGTH && (await holdsScan(page)) ? undefined : lines
  } finally {
    page.cleanup()
  }
}

async function holdsScan(page: PDFPageProxy): Promise<boolean> {
  const { fnArray, argsArray } = await page.getOperatorList()
  return fnArray.some((operation, index) => {
    if (operation !== OPS.paintImageXObject) return false
    const [, width, height] = argsArray[index] as [string, number, number]
    return width * height >= SCAN_PIXELS
  })
}

/** PDF.js drops the text of a font whose map it cannot get, so each such map is noted in `missing`. */
const characterMaps = (missing: Set<string>): object =>
  class {
    async fetch({ kind, filename }: { readonly kind: string; readonly filename: string }): Promise<Uint8Array> {
      const map = kind === 'cMapUrl' && (await import('./character-maps.ts')).readCharacterMap(filename)
      if (map) return new Uint8Array(map)
      if (kind === 'cMapUrl') missing.add(filename.replace(/\.bcmap$/, ''))
      throw new Error(`${filename} is not shipped.`)
    }
  }

/** Such as `2, 5-9`. */
function ranges(numbers: readonly number[]): string {
  const starts = numbers.filter((number, index) => numbers[index - 1] !== number - 1)
  const ends = numbers.filter((number, index) => numbers[index + 1] !== number + 1)
  return starts.map((start, index) => (start === ends[index] ? start : `${start}-${ends[index]}`)).join(', ')
}
