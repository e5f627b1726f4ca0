// How much of a page is pictures. Large ones are never decoded, which would take most of the time.
import { AnnotationMode, OPS, type PDFPageProxy } from 'unpdf/pdfjs'

/** PDF.js skips a picture with more pixels. */
export const LARGE_PIXELS = 500_000
const LARGE_SHARE = 0.3
/** So many shapes may be letters that were turned into outlines. */
const MANY_CURVES = 300

export type Pictures = 'none' | 'small' | 'large'

const IMAGES: ReadonlySet<number> = new Set([
  OPS.paintImageXObject,
  OPS.paintInlineImageXObject,
  OPS.paintImageMaskXObject,
])
/** Many small images in one operation, as where a scan is cut into tiles or letters. */
const IMAGE_GROUPS: ReadonlySet<number> = new Set([
  OPS.paintImageXObjectRepeat,
  OPS.paintImageMaskXObjectRepeat,
  OPS.paintImageMaskXObjectGroup,
  OPS.paintInlineImageXObjectGroup,
])

let skipped = 0

/** PDF.js tells of a picture that it skips, or cannot decode, only in a warning. This thread's console is its alone. */
export function listenForSkippedPictures(): void {
  console.warn = (message: unknown): void => {
    if (/image|XObject/i.test(String(message))) skipped += 1
  }
}

export async function findPictures(page: PDFPageProxy, hasLittleText: boolean): Promise<Pictures> {
  const before = skipped
  const { fnArray, argsArray } = await page.getOperatorList({ annotationMode: AnnotationMode.DISABLE })
  const saved: number[] = []
  // An image fills the unit square, so its area is the determinant of the current matrix.
  let scale = 1
  let covered = 0
  let shapes = 0
  for (const [index, operation] of fnArray.entries()) {
    const args = argsArray[index] as unknown[]
    if (operation === OPS.save || operation === OPS.paintFormXObjectBegin) saved.push(scale)
    if (operation === OPS.restore || operation === OPS.paintFormXObjectEnd) scale = saved.pop() ?? scale
    else if (operation === OPS.transform) scale *= measureArea(args)
    else if (operation === OPS.paintFormXObjectBegin) scale *= measureArea(args[0])
    else if (IMAGES.has(operation)) covered += scale
    else if (IMAGE_GROUPS.has(operation)) covered = Infinity
    else if (operation === OPS.constructPath) shapes += 1
  }
  const [left = 0, bottom = 0, right = 0, top = 0] = page.view
  if (skipped > before || covered >= LARGE_SHARE * (right - left) * (top - bottom)) return 'large'
  if (hasLittleText && shapes >= MANY_CURVES) return 'large'
  return covered > 0 ? 'small' : 'none'
}

function measureArea(matrix: unknown): number {
  const [a = 1, b = 0, c = 0, d = 1] = Array.from((matrix ?? []) as ArrayLike<number>)
  return Math.abs(a * d - b * c)
}
