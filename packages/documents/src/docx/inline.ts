// The text of one paragraph, as Word shows it with all changes accepted.
import { codePoint as findDingbat } from 'dingbat-to-unicode'
import type { Fields } from './fields.ts'
import type { Omissions } from './omissions.ts'
import type { Part } from './parts.ts'
import type { RunFormat, Styles } from './styles.ts'
import { findAll, findChild, listContent, type XmlElement } from './xml.ts'

export interface InlineContext {
  readonly part: Part
  readonly styles: Styles
  readonly fields: Fields
  readonly omissions: Omissions
  /** Sets a note, a comment or a text box aside to follow the paragraph, and gives its mark. */
  readonly refer: (element: XmlElement) => string
  readonly onText: (text: string) => void
}

interface Piece {
  text: string
  readonly isStruck: boolean
  readonly position: string | undefined
}

const PLAIN: RunFormat = { isHidden: false, isStruck: false, position: undefined, font: undefined }
const SIGNS: ReadonlyMap<string, string> = new Map([
  ['w:tab', ' '],
  ['w:ptab', ' '],
  ['w:br', '\n'],
  ['w:cr', '\n'],
  ['w:noBreakHyphen', '-'],
])
const SYMBOL_FONT = /^(?:Symbol|Webdings|Wingdings(?: [23])?)$/i
const REFERENCE = /^w:(?:footnote|endnote|comment)Reference$/
const DRAWING = /^w:(?:drawing|pict|object)$/
const COMPUTED = /^w:(?:pgNum|(?:day|month|year)(?:Short|Long))$/

export class InlineText {
  private readonly pieces: Piece[] = []
  private readonly paragraph: XmlElement
  private readonly context: InlineContext

  constructor(paragraph: XmlElement, context: InlineContext) {
    this.paragraph = paragraph
    this.context = context
  }

  /** Struck text is marked, and so is a raised or lowered number, which would otherwise join the one before it. */
  read(): string {
    this.visitChildren(this.paragraph, PLAIN)
    const marked = this.pieces.map(({ text, isStruck, position }, at) => {
      if (!text.trim()) return text
      if (isStruck) return text.replace(/\S(?:.*\S)?/g, '~~$&~~')
      const [before, after] = [this.pieces[at - 1]?.text ?? '', this.pieces[at + 1]?.text ?? '']
      const gap = /\d$/.test(text) && /^\d/.test(after) ? ' ' : ''
      if (position === 'superscript' && /^[-−+]?\d/.test(text)) return `^${text}${gap}`
      return position === 'subscript' && /^\d/.test(text) && /\d$/.test(before) ? `_${text}${gap}` : text
    })
    return marked.join('')
  }

  private add(given: string, { isHidden, isStruck, position }: RunFormat): void {
    const text = this.context.fields.show(given)
    if (isHidden && text.trim()) this.context.omissions.add('hidden')
    if (isHidden || !text) return
    const piece = { text, isStruck, position: position === 'baseline' ? undefined : position }
    const last = this.pieces.at(-1)
    if (last?.isStruck === isStruck && last.position === piece.position) last.text += text
    else this.pieces.push(piece)
  }

  private visitChildren(element: XmlElement | undefined, format: RunFormat): void {
    for (const child of element ? listContent(element) : []) this.visit(child, format)
  }

  private visit(element: XmlElement, format: RunFormat): void {
    const { styles, fields, omissions, refer } = this.context
    const { name, attributes, text } = element
    const sign = SIGNS.get(name)
    if (sign) this.add(sign, format)
    else if (name === 'w:r') this.visitChildren(element, styles.readFormat(element, this.paragraph))
    else if (name === 'w:t') this.addText(text, format)
    else if (name === 'w:sym')
      this.add(this.readSymbol(attributes['font'] ?? '', Number.parseInt(attributes['char'] ?? '', 16)), format)
    else if (name === 'w:instrText') fields.addInstruction(text)
    else if (name === 'w:fldChar') this.visitFieldMark(element, format)
    else if (name === 'w:fldSimple' || COMPUTED.test(name)) {
      fields.begin(attributes['instr'] ?? name)
      fields.startResult()
      this.visitChildren(element, format)
      this.add(fields.end(), format)
    } else if (name === 'w:hyperlink') this.visitLink(element, format)
    else if (name === 'w:ruby') {
      this.visitChildren(findChild(element, 'w:rubyBase'), format)
      this.add('(', format)
      this.visitChildren(findChild(element, 'w:rt'), format)
      this.add(')', format)
    } else if (format.isHidden && (REFERENCE.test(name) || DRAWING.test(name)) && name !== 'w:commentReference')
      omissions.add('hidden')
    else if (REFERENCE.test(name)) this.add(refer(element), PLAIN)
    else if (DRAWING.test(name)) this.add(this.readDrawing(element), PLAIN)
    else if (name === 'm:oMath') this.add(this.omit('equation'), format)
    else if (name === 'w:subDoc' || name === 'w:contentPart') this.add(this.omit('embedded'), format)
    else this.visitChildren(element, format)
  }

  private addText(text: string, format: RunFormat): void {
    const { font = '' } = format
    // In the Symbol font, the letter m is a µ.
    const shown = SYMBOL_FONT.test(font)
      ? text.replace(/[!-\u00ff\uf020-\uf0ff]/g, (sign) => this.readSymbol(font, sign.charCodeAt(0)))
      : text
    if (!format.isHidden) this.context.onText(shown)
    this.add(shown.replace(/[\r\n]+/g, ' '), format)
  }

  private readSymbol(font: string, code: number): string {
    const known = findDingbat(font, code % 0xf000)?.string
    if (known) return known
    return SYMBOL_FONT.test(font) || !(code < 0xd800) ? this.omit('symbol') : String.fromCharCode(code)
  }

  private omit(kind: 'equation' | 'embedded' | 'chart' | 'symbol'): string {
    this.context.omissions.add(kind)
    return `[${kind}]`
  }

  private visitFieldMark(mark: XmlElement, format: RunFormat): void {
    const { fields } = this.context
    const type = mark.attributes['fldCharType']
    if (type === 'begin') fields.begin('', findChild(mark, 'w:ffData'))
    else if (type === 'separate') fields.startResult()
    else this.add(fields.end(), format)
  }

  private visitLink(link: XmlElement, format: RunFormat): void {
    const readAll = (): string => this.pieces.map(({ text }) => text).join('')
    const { length } = readAll()
    this.visitChildren(link, format)
    const shown = readAll().slice(length)
    const { 'r:id': id, anchor } = link.attributes
    const target = id && this.context.part.relationships.get(id)?.target
    const address = target && anchor ? `${target}#${anchor}` : target
    if (address && shown.trim() && shown !== address) this.add(` (${address})`, format)
  }

  private readDrawing(drawing: XmlElement): string {
    if (findAll(drawing, 'OLEObject', 'w:objectEmbed', 'w:objectLink', 'w:control').length > 0)
      return this.omit('embedded')
    const shown = findAll(
      drawing,
      'w:txbxContent',
      'a:blip',
      'imagedata',
      'chart',
      'relIds',
      'contentPart',
      'textpath',
      'a:p',
    )
    const marks = shown.map((element) => {
      const { name, attributes } = element
      if (name === 'w:txbxContent') return this.context.refer(element)
      if (name === 'chart' || name === 'relIds') return this.omit('chart')
      if (name === 'textpath' || name === 'a:p') {
        const words =
          attributes['string'] ??
          findAll(element, 'a:t')
            .map(({ text }) => text)
            .join('')
        this.context.onText(words)
        return words && ` ${words} `
      }
      this.context.omissions.pictures++
      return '[picture]'
    })
    return marks.join('')
  }
}
