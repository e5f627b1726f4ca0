// A .docx as text in the manner of Markdown: a line for each paragraph, list item and table row.
import { bodyLine, headingLine, tidy } from '../places.ts'
import { Fields } from './fields.ts'
import { InlineText } from './inline.ts'
import { Notes } from './notes.ts'
import { Numbering } from './numbering.ts'
import { Omissions } from './omissions.ts'
import type { Part, Parts } from './parts.ts'
import { Styles } from './styles.ts'
import { findAll, findChild, listChildren, readNumber, type XmlElement } from './xml.ts'

/** A stretch of text with fields of its own: the body, a note or a page header. */
interface Story {
  readonly part: Part
  readonly fields: Fields
  /** The text of paragraphs whose end is deleted or hidden, which run on into the next. */
  carried: string
}

const BLOCKS = ['w:p', 'w:tbl', 'w:altChunk', 'm:oMath']
/** Word's own limit. */
const MOST_COLUMNS = 63

export class DocxText {
  readonly omissions = new Omissions()
  hasWords = false
  private readonly parts: Parts
  private readonly styles: Styles
  private readonly numbering: Numbering
  private readonly notes: Notes

  constructor(parts: Parts) {
    this.parts = parts
    this.styles = new Styles(parts.findByType('styles')?.root)
    this.numbering = new Numbering(parts.findByType('numbering')?.root, this.styles, this.omissions)
    this.notes = new Notes(parts, this.numbering)
  }

  read(): string[] {
    const story = this.openStory(this.parts.main)
    const blocks = findAll(story.part.root, ...BLOCKS)
    // A section's properties stand at its end.
    const sections = blocks.flatMap((block) => findChild(block, 'w:pPr', 'w:sectPr') ?? [])
    sections.push(...listChildren(findChild(story.part.root, 'w:body'), 'w:sectPr'))
    let section = 0
    const body = blocks.flatMap((block) => {
      this.notes.enter(sections[section])
      if (findChild(block, 'w:pPr', 'w:sectPr')) section += 1
      return [...this.readBlock(block, story, true), ...this.readNotes()]
    })
    if (story.fields.isBroken) throw new Error('a field in it has no end')

    // A scan under a letterhead is still a scan.
    const { hasWords } = this
    const margins = this.readMargins(sections)
    this.hasWords = hasWords
    return [...margins, ...body, bodyLine(tidy(story.carried))]
  }

  private openStory(part: Part): Story {
    return { part, fields: new Fields(this.omissions), carried: '' }
  }

  private readMargins(sections: readonly XmlElement[]): string[] {
    const lines = ['header', 'footer'].flatMap((kind) =>
      sections
        .flatMap((section) => listChildren(section, `w:${kind}Reference`))
        .flatMap(({ attributes }) => this.parts.findById(attributes['r:id']) ?? [])
        .flatMap((part) => {
          const text = this.flatten(part.root, this.openStory(part))
          return text ? [`[page ${kind}]: ${text}`, ...this.readNotes()] : []
        }),
    )
    return lines.length > 0 ? [...new Set(lines), ''] : []
  }

  private readNotes(): string[] {
    const lines: string[] = []
    for (let note = this.notes.pending.shift(); note; note = this.notes.pending.shift())
      lines.push(`${note.mark}: ${this.flatten(note.body, this.openStory(note.part))}`)
    return lines
  }

  /** Paragraphs and inner tables on one line. */
  private flatten(container: XmlElement, story: Story): string {
    const lines = findAll(container, ...BLOCKS).flatMap((block) => this.readBlock(block, story, false))
    return [...lines, takeCarried(story)].map(tidy).filter(Boolean).join(' / ')
  }

  private readBlock(block: XmlElement, story: Story, isBody: boolean): string[] {
    if (block.name === 'w:p') return this.readParagraph(block, story, isBody)
    const before = story.carried ? [bodyLine(tidy(takeCarried(story)))] : []
    if (block.name === 'w:tbl') return [...before, '', ...this.readRows(block, story), '']
    const kind = block.name === 'm:oMath' ? 'equation' : 'embedded'
    this.omissions.add(kind)
    return [...before, `[${kind}]`]
  }

  private readParagraph(paragraph: XmlElement, story: Story, isBody: boolean): string[] {
    const { styles, omissions } = this
    const { part, fields } = story
    story.carried += new InlineText(paragraph, {
      part,
      styles,
      fields,
      omissions,
      refer: (element) => this.notes.refer(element, part),
      onText: (text) => (this.hasWords ||= /[\p{L}\p{N}]/u.test(text)),
    }).read()
    if (this.runsOn(paragraph, story.carried)) return []

    const lines = takeCarried(story).split('\n').map(tidy).filter(Boolean)
    const isSectionBreak = lines.length === 0 && findChild(paragraph, 'w:pPr', 'w:sectPr')
    const { text: label = '', level = 0 } = (isSectionBreak ? undefined : this.numbering.next(paragraph)) ?? {}
    if (lines.length === 0 && (label === '' || label === '-')) return []
    lines[0] = tidy(`${tidy(label)} ${lines[0] ?? ''}`)
    if (!isBody) return [lines.join(' ')]
    const heading = styles.findHeadingLevel(paragraph)
    if (heading) return ['', headingLine(heading, lines.join(' '))]
    return lines.map((line) => bodyLine('  '.repeat(level) + line))
  }

  private runsOn(paragraph: XmlElement, text: string): boolean {
    const properties = findChild(paragraph, 'w:pPr')
    if (findChild(properties, 'w:rPr', 'w:del') ?? findChild(properties, 'w:rPr', 'w:moveFrom')) return true
    if (/^(?:drop|margin)$/.test(findChild(properties, 'w:framePr')?.attributes['dropCap'] ?? '')) return true
    return !text && this.styles.readFormat(properties, paragraph).isHidden
  }

  /** A cell that is skipped, or covered by a merged one, is empty, so that each column stays under its head. */
  private readRows(table: XmlElement, story: Story): string[] {
    const blanks = (count = 0): string[] => Array.from({ length: Math.min(MOST_COLUMNS, count) }, () => '')
    return findAll(table, 'w:tr')
      .filter((row) => !findChild(row, 'w:trPr', 'w:del'))
      .map((row) => {
        const cells = findAll(row, 'w:tc').flatMap((cell) => [
          this.flatten(cell, story),
          ...blanks((readNumber(cell, 'w:tcPr', 'w:gridSpan') ?? 1) - 1),
        ])
        const [before, after] = [readNumber(row, 'w:trPr', 'w:gridBefore'), readNumber(row, 'w:trPr', 'w:gridAfter')]
        return `| ${[...blanks(before), ...cells, ...blanks(after)].join(' | ')} |`
      })
  }
}

function takeCarried(story: Story): string {
  const { carried } = story
  story.carried = ''
  return carried
}
