// What stands beside the running text: footnotes, endnotes, comments and text boxes.
import type { Numbering } from './numbering.ts'
import type { Part, Parts } from './parts.ts'
import { findChild, isOn, readNumber, readValue, type XmlElement } from './xml.ts'

export interface Note {
  readonly mark: string
  readonly part: Part
  readonly body: XmlElement
}

export class Notes {
  /** Those that are referred to, and not yet written. */
  readonly pending: Note[] = []
  private readonly parts: Parts
  private readonly numbering: Numbering
  private readonly byKind = new Map<string, ReadonlyMap<string | undefined, Omit<Note, 'mark'>>>()
  private readonly marks = new Map<XmlElement, string>()
  private readonly counts = new Map<string, number>()
  private section: XmlElement | undefined

  constructor(parts: Parts, numbering: Numbering) {
    this.parts = parts
    this.numbering = numbering
  }

  /** A section's properties say how its notes are numbered. */
  enter(section: XmlElement | undefined): void {
    if (section === this.section) return
    this.section = section
    for (const kind of ['footnote', 'endnote'])
      if (readValue(section, `w:${kind}Pr`, 'w:numRestart') === 'eachSect') this.counts.delete(kind)
  }

  /** Each note is written once, so one that refers to itself comes to an end. */
  refer(element: XmlElement, part: Part): string {
    const kind = /^w:(\w+)Reference$/.exec(element.name)?.[1]
    const note = kind ? this.load(kind).get(element.attributes['id']) : { part, body: element }
    if (!note) return ''
    const known = this.marks.get(note.body)
    if (known) return known
    const hasOwnMark = isOn(element.attributes['customMarkFollows'] ?? '0')
    const mark = this.makeMark(hasOwnMark ? 'note' : (kind ?? 'text box'))
    this.marks.set(note.body, mark)
    this.pending.push({ ...note, mark })
    return mark
  }

  private makeMark(kind: string): string {
    const count = (this.counts.get(kind) ?? 0) + 1
    this.counts.set(kind, count)
    if (kind !== 'footnote' && kind !== 'endnote') return `[${kind} ${count}]`
    const settings = findChild(this.section, `w:${kind}Pr`)
    const format = readValue(settings, 'w:numFmt') ?? (kind === 'footnote' ? 'decimal' : 'lowerRoman')
    return `[^${this.numbering.write(count - 1 + (readNumber(settings, 'w:numStart') ?? 1), format)}]`
  }

  private load(kind: string): ReadonlyMap<string | undefined, Omit<Note, 'mark'>> {
    const known = this.byKind.get(kind)
    if (known) return known
    const part = this.parts.findByType(`${kind}s`)
    const notes = new Map(part?.root.children.map((body) => [body.attributes['id'], { part, body }]))
    this.byKind.set(kind, notes)
    return notes
  }
}
