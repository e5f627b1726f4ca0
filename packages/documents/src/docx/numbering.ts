// A file does not store the numbers of its lists and headings. They are counted, as Word counts them.
import { formatNumber } from './number-formats.ts'
import type { Omissions } from './omissions.ts'
import type { Styles } from './styles.ts'
import { findAll, findChild, listChildren, readNumber, readSwitch, readValue, type XmlElement } from './xml.ts'

export interface Label {
  readonly text: string
  readonly level: number
}

const DEEPEST_LEVEL = 8

const indexBy = (elements: readonly XmlElement[], key: string): Map<string | undefined, XmlElement> =>
  new Map(elements.map((element) => [element.attributes[key] ?? '', element]))

const findAtLevel = (parent: XmlElement | undefined, name: string, level: number): XmlElement | undefined =>
  listChildren(parent, name).find(({ attributes }) => Number(attributes['ilvl']) === level)

export class Numbering {
  private readonly lists: ReadonlyMap<string | undefined, XmlElement>
  private readonly definitions: ReadonlyMap<string | undefined, XmlElement>
  private readonly styles: Styles
  private readonly omissions: Omissions
  /** Lists with one definition count on from each other. */
  private readonly counters = new Map<XmlElement, (number | undefined)[]>()
  /** A list's own start counts once, at its first item of that level. */
  private readonly restarted = new Set<XmlElement>()

  constructor(root: XmlElement | undefined, styles: Styles, omissions: Omissions) {
    this.lists = indexBy(listChildren(root, 'w:num'), 'numId')
    this.definitions = indexBy(listChildren(root, 'w:abstractNum'), 'abstractNumId')
    this.styles = styles
    this.omissions = omissions
  }

  /** Counts the paragraph, and gives what stands before it. */
  next(paragraph: XmlElement): Label | undefined {
    const sources = [paragraph, ...this.styles.listParagraphStyles(paragraph)]
    const inherit = (name: string): string | undefined =>
      sources.map((source) => readValue(source, 'w:pPr', 'w:numPr', name)).find(Boolean)
    const id = inherit('w:numId')
    const list = id === '0' ? undefined : this.lists.get(id)
    const definition = list && this.findDefinition(list)
    if (!definition) return undefined

    const styleId = sources.find((source) => readValue(source, 'w:pPr', 'w:numPr', 'w:numId'))?.attributes['styleId']
    const linked = listChildren(definition, 'w:lvl').find((one) => styleId && readValue(one, 'w:pStyle') === styleId)
    const level = Math.max(0, Math.min(DEEPEST_LEVEL, Number(inherit('w:ilvl') ?? linked?.attributes['ilvl']) || 0))
    const findLevel = (at: number): XmlElement | undefined =>
      findChild(findAtLevel(list, 'w:lvlOverride', at), 'w:lvl') ?? findAtLevel(definition, 'w:lvl', at)
    const readStart = (at: number): number =>
      readNumber(findAtLevel(list, 'w:lvlOverride', at), 'w:startOverride') ?? readNumber(findLevel(at), 'w:start') ?? 0

    const counts = this.counters.get(definition) ?? []
    this.counters.set(definition, counts)
    const restart = findChild(findAtLevel(list, 'w:lvlOverride', level), 'w:startOverride')
    if (restart && !this.restarted.has(restart)) counts[level] = undefined
    if (restart) this.restarted.add(restart)
    counts[level] = (counts[level] ?? readStart(level) - 1) + 1
    for (let above = 0; above < level; above++) counts[above] ??= readStart(above)
    for (let below = level + 1; below <= DEEPEST_LEVEL; below++)
      if (level < (readNumber(findLevel(below), 'w:lvlRestart') ?? below)) counts[below] = undefined

    const own = findLevel(level)
    const pattern = readValue(own, 'w:lvlText') ?? ''
    if (readFormat(own) === 'bullet') return { level, text: toBullet(pattern) }
    const text = pattern.replace(/%([1-9])/g, (_mark, digit: string) => {
      const at = Number(digit) - 1
      const format = readFormat(findLevel(at))
      const isLegal = readSwitch(own, 'w:isLgl') && format !== 'decimalZero'
      return this.write(counts[at] ?? readStart(at), isLegal ? 'decimal' : format)
    })
    return { level, text }
  }

  /** In digits, and with a note, where the format is one that we cannot write. */
  write(number: number, format: string): string {
    const text = format === 'bullet' ? '' : formatNumber(number, format)
    if (text === undefined) this.omissions.add('numberFormat')
    return text ?? String(number)
  }

  private findDefinition(list: XmlElement): XmlElement | undefined {
    const own = this.definitions.get(readValue(list, 'w:abstractNumId'))
    const [style] = this.styles.listChain(readValue(own, 'w:numStyleLink'))
    const shared = this.lists.get(readValue(style, 'w:pPr', 'w:numPr', 'w:numId'))
    return this.definitions.get(readValue(shared, 'w:abstractNumId')) ?? own
  }
}

function readFormat(level: XmlElement | undefined): string {
  const choice = findChild(level, 'mc:AlternateContent', 'mc:Choice')
  const holder = choice ?? level
  return (holder && findAll(holder, 'w:numFmt')[0]?.attributes['val']) ?? 'decimal'
}

/** A bullet may be a word or a checkbox. The letter o is Word's hollow dot. */
function toBullet(sign: string): string {
  if (/^[☐☑☒]$/.test(sign)) return sign === '☐' ? '- [ ]' : '- [x]'
  return /[\p{L}\p{N}]{2}|\d/u.test(sign) ? sign : sign.trim() && '-'
}
