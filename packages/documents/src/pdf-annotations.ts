// What lies over a PDF's page and is no part of its text: form fields, typed notes and comments.
import type { Piece } from './pdf-lines.ts'
import { tidy } from './places.ts'

export interface Annotation {
  readonly subtype: string
  readonly rect: readonly number[]
  readonly annotationFlags?: number
  readonly contentsObj?: { readonly str: string }
  readonly textContent?: readonly string[]
  readonly fieldType?: string
  readonly fieldName?: string
  readonly alternativeText?: string
  readonly fieldValue?: string | readonly string[] | null
  readonly options?: readonly { readonly exportValue: string; readonly displayValue: string }[]
  readonly checkBox?: boolean
  readonly radioButton?: boolean
  readonly password?: boolean
  readonly exportValue?: string
  readonly buttonValue?: string | null
}

export interface AnnotatedPage {
  /** The page's own, with each field beside its label. */
  readonly pieces: readonly Piece[]
  /** What follows the page's text. */
  readonly lines: readonly string[]
  readonly hasUnread: boolean
}

const HIDDEN_FLAGS = 0b10_0010
const UNREAD = /^(?:Stamp|StrikeOut|Ink|Redact|Watermark|FileAttachment)$/

export function addAnnotations(own: readonly Piece[], annotations: readonly Annotation[]): AnnotatedPage {
  const pieces = [...own]
  const lines: string[] = []
  let hasUnread = false
  const shown = annotations.filter(({ annotationFlags = 0 }) => (annotationFlags & HIDDEN_FLAGS) === 0)
  for (const annotation of shown.toSorted((a, b) => (a.rect[0] ?? 0) - (b.rect[0] ?? 0))) {
    const { subtype, rect, alternativeText, fieldName = '' } = annotation
    if (subtype !== 'Widget') continue
    const value = readValue(annotation)
    hasUnread ||= value === undefined
    if (!value) continue
    const str = tidy(`[${alternativeText || fieldName}: ${value}]`)
    const label = findLabel(pieces, annotation)
    if (!label) lines.push(str)
    else {
      const [left = 0, , right = 0] = rect
      const transform = label.transform.with(4, left)
      pieces.splice(pieces.indexOf(label) + (findLeft(label) < left ? 1 : 0), 0, {
        ...label,
        str: ` ${str} `,
        transform,
        width: right - left,
      })
    }
  }
  for (const { subtype, contentsObj, textContent } of shown) {
    hasUnread ||= UNREAD.test(subtype)
    const text = tidy(textContent?.join(' ') || (contentsObj?.str ?? ''))
    if (text && !/^(?:Widget|Link|Popup)$/.test(subtype)) lines.push(`[comment]: ${text}`)
  }
  return { pieces, lines, hasUnread }
}

/** `undefined`: it is a button or a signature. */
function readValue(field: Annotation): string | undefined {
  const { fieldType, fieldValue, options, exportValue, buttonValue } = field
  if (field.checkBox) return fieldValue === exportValue && fieldValue !== 'Off' ? 'ticked' : 'not ticked'
  if (field.radioButton)
    return `${buttonValue ?? ''} ${fieldValue && fieldValue === buttonValue ? 'chosen' : 'not chosen'}`
  if (field.password || (fieldType !== 'Tx' && fieldType !== 'Ch')) return undefined
  const values = [fieldValue ?? []].flat()
  const stored = values
    .map((value) => options?.find((one) => one.exportValue === value)?.displayValue ?? value)
    .join(', ')
  // A field may show its value in another form, as with 0.05 and 5%.
  const drawn = fieldType === 'Tx' ? field.textContent?.join(' ').trim() : undefined
  const isSame = !drawn || drawn.replace(/\s/g, '') === stored.replace(/\s/g, '')
  return isSame ? stored : stored ? `${stored}, shown as ${drawn}` : drawn
}

const findLeft = ({ transform }: Piece): number => transform[4] ?? 0

/** The nearest text on the field's line: to its left, or on either side of a box that is ticked. */
function findLabel(pieces: readonly Piece[], { rect, fieldType }: Annotation): Piece | undefined {
  const [left = 0, bottom = 0, right = 0, top = 0] = rect
  const measureGap = (piece: Piece): number =>
    findLeft(piece) < left ? left - findLeft(piece) - piece.width : findLeft(piece) - right
  return pieces
    .filter(({ str, transform: [, , , , , y = 0], height }) => str.trim() && y + height / 2 >= bottom && y <= top)
    .filter((piece) => fieldType === 'Btn' || findLeft(piece) < left)
    .toSorted((a, b) => measureGap(a) - measureGap(b))[0]
}
