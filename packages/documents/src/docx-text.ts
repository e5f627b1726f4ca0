// Mammoth's tree of a .docx as text in the manner of Markdown: a line for each paragraph, list item and table row.
import { bodyLine, headingLine, tidy } from './places.ts'

interface Numbering {
  readonly isOrdered: boolean
  readonly level: string
}

interface Element {
  readonly type: string
  readonly children?: readonly Element[]
  readonly value?: string
  readonly styleName?: string | null
  /** The items of one list's level share this object. */
  readonly numbering?: Numbering | null
  readonly isStrikethrough?: boolean
  readonly verticalAlignment?: string
  readonly href?: string
  readonly checked?: boolean
  readonly commentId?: string
  readonly colSpan?: number
  readonly rowSpan?: number
}

export interface DocxDocument {
  readonly children: readonly Element[]
  readonly notes: { resolve(reference: Element): { readonly body: readonly Element[] } | null }
  readonly comments: readonly { readonly commentId: string; readonly body: readonly Element[] }[]
}

const HEADING_STYLE = /^(?:(?:heading|标题) ?([1-9])|title)$/i
/** Word's own limit. */
const MOST_COLUMNS = 63

export class DocxText {
  readonly lines: string[] = []
  pictures = 0
  hasWords = false
  private document: DocxDocument | undefined
  /** Footnotes and comments, which follow the paragraph or table that refers to them. */
  private pending: { readonly mark: string; readonly body: readonly Element[] }[] = []
  private readonly referred = new Set<object>()
  private readonly counts = new Map<Numbering, number>()

  write(document: DocxDocument): void {
    this.document = document
    for (const element of document.children) {
      for (const line of element.type === 'table' ? this.table(element) : this.paragraph(element)) this.lines.push(line)
      for (const { mark, body } of this.pending) this.lines.push(`${mark}: ${this.flatten(body)}`)
      this.pending = []
    }
  }

  private paragraph(paragraph: Element): string[] {
    const lines = this.inline(paragraph).split('\n').map(tidy).filter(Boolean)
    if (lines.length === 0) return []
    const heading = HEADING_STYLE.exec(paragraph.styleName ?? '')
    if (heading) {
      this.counts.clear()
      return ['', headingLine(Number(heading[1] ?? 1), lines.join(' '))]
    }
    const indent = '  '.repeat(Math.min(8, Number(paragraph.numbering?.level) || 0))
    return lines.map((line, index) => bodyLine(indent + (index === 0 ? this.bullet(paragraph) : '') + line))
  }

  private bullet({ numbering }: Element): string {
    if (!numbering) return ''
    for (const other of this.counts.keys()) if (other.level > numbering.level) this.counts.delete(other)
    const count = (this.counts.get(numbering) ?? 0) + 1
    this.counts.set(numbering, count)
    return numbering.isOrdered ? `${count}. ` : '- '
  }

  /** A merged cell leaves the cells that it covers empty, so that each column stays under its head. */
  private table({ children = [] }: Element): string[] {
    const coveredUntil: number[] = []
    const rows = children.filter(({ type }) => type === 'tableRow')
    const lines = rows.map((row, at) => {
      const cells: string[] = []
      const skipCovered = (): void => {
        while ((coveredUntil[cells.length] ?? 0) > at) cells.push('')
      }
      for (const cell of row.children?.filter(({ type }) => type === 'tableCell') ?? []) {
        skipCovered()
        const span = Math.min(MOST_COLUMNS, cell.colSpan || 1)
        for (let column = 0; column < span; column++) coveredUntil[cells.length + column] = at + (cell.rowSpan ?? 1)
        cells.push(this.flatten(cell.children ?? []))
      }
      skipCovered()
      return `| ${cells.join(' | ')} |`
    })
    return ['', ...lines, '']
  }

  /** Paragraphs and inner tables on one line. */
  private flatten(blocks: readonly Element[]): string {
    const parts = blocks.flatMap((block) =>
      block.type === 'table' ? this.table(block) : this.bullet(block) + tidy(this.inline(block)),
    )
    return parts.filter(Boolean).join(' / ')
  }

  private inline(element: Element): string {
    const { type, value = '', children = [], href } = element
    if (type === 'text') {
      this.hasWords ||= /[\p{L}\p{N}]/u.test(value)
      return value.replace(/[\r\n]+/g, ' ')
    }
    if (type === 'tab') return ' '
    if (type === 'break') return '\n'
    if (type === 'checkbox') return element.checked ? '[x]' : '[ ]'
    if (type === 'noteReference') return this.refer('^', this.document?.notes.resolve(element))
    if (type === 'commentReference')
      return this.refer(
        'comment ',
        this.document?.comments.find(({ commentId }) => commentId === element.commentId),
      )
    if (type === 'image') {
      this.pictures++
      return '[picture]'
    }
    const text = children.map((child) => this.inline(child)).join('')
    if (!text.trim() || children.some((child) => child.type.endsWith('Reference'))) return text
    if (href && href !== text) return `${text} (${href})`
    if (element.isStrikethrough) return `~~${text}~~`
    return element.verticalAlignment === 'superscript' && /^\d/.test(text) ? `^${text}` : text
  }

  /** Each note is written once, so one that refers to itself comes to an end. */
  private refer(kind: string, note: { readonly body: readonly Element[] } | null | undefined): string {
    if (!note || this.referred.has(note)) return ''
    const mark = `[${kind}${this.referred.add(note).size}]`
    this.pending.push({ mark, body: note.body })
    return mark
  }
}
