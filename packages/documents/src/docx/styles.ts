// Formatting that changes what a text says. It may be set on the text itself, or on any style that it is based on.
import { findChild, isOn, listChildren, readNumber, readSwitch, readValue, type XmlElement } from './xml.ts'

export interface RunFormat {
  readonly isHidden: boolean
  readonly isStruck: boolean
  /** `superscript` or `subscript`. */
  readonly position: string | undefined
  readonly font: string | undefined
}

const HEADING_STYLE = /^(?:(?:heading|标题) ?([1-9])|title)$/i
const BODY_OUTLINE_LEVEL = 9

export class Styles {
  private readonly byId: ReadonlyMap<string | undefined, XmlElement>
  private readonly normal: string | undefined
  private readonly defaults: XmlElement | undefined

  constructor(root: XmlElement | undefined) {
    const styles = listChildren(root, 'w:style').filter(({ attributes }) => attributes['styleId'])
    this.byId = new Map(styles.map((style) => [style.attributes['styleId'], style]))
    this.normal = styles.find(
      ({ attributes }) => attributes['type'] === 'paragraph' && isOn(attributes['default'] ?? '0'),
    )?.attributes['styleId']
    this.defaults = findChild(root, 'w:docDefaults', 'w:rPrDefault')
  }

  /** The style and those that it is based on, nearest first. */
  listChain(id: string | undefined): XmlElement[] {
    const chain: XmlElement[] = []
    for (
      let style = this.byId.get(id);
      style && !chain.includes(style);
      style = this.byId.get(readValue(style, 'w:basedOn'))
    )
      chain.push(style)
    return chain
  }

  listParagraphStyles(paragraph: XmlElement): XmlElement[] {
    return this.listChain(readValue(paragraph, 'w:pPr', 'w:pStyle') ?? this.normal)
  }

  findHeadingLevel(paragraph: XmlElement): number | undefined {
    for (const source of [paragraph, ...this.listParagraphStyles(paragraph)]) {
      const named = HEADING_STYLE.exec(readValue(source, 'w:name') ?? '')
      if (named) return Number(named[1] ?? 1)
      const outline = readNumber(source, 'w:pPr', 'w:outlineLvl')
      if (outline !== undefined) return outline >= 0 && outline < BODY_OUTLINE_LEVEL ? outline + 1 : undefined
    }
    return undefined
  }

  /** `run` is whatever holds the `w:rPr`: a run, or the properties of a paragraph for its end mark. */
  readFormat(run: XmlElement | undefined, paragraph: XmlElement): RunFormat {
    const [ofRun, ofParagraph] = [
      this.listChain(readValue(run, 'w:rPr', 'w:rStyle')),
      this.listParagraphStyles(paragraph),
    ]
    const all = [run, ...ofRun, ...ofParagraph, this.defaults]
    const find = (sources: readonly (XmlElement | undefined)[], name: string): XmlElement | undefined =>
      sources.map((source) => findChild(source, 'w:rPr', name)).find(Boolean)
    const isSet = (sources: readonly (XmlElement | undefined)[], name: string): boolean =>
      readSwitch(find(sources, name)) ?? false
    // Set in both a character style and a paragraph style, such a property is off again.
    const readToggle = (name: string): boolean =>
      readSwitch(run, 'w:rPr', name) ??
      (isSet([this.defaults], name) || isSet(ofRun, name) !== isSet(ofParagraph, name))
    return {
      isHidden: readToggle('w:vanish'),
      isStruck: readToggle('w:strike') || isSet(all, 'w:dstrike'),
      position: readValue(find(all, 'w:vertAlign')),
      font: all.map((source) => findChild(source, 'w:rPr', 'w:rFonts')?.attributes['ascii']).find(Boolean),
    }
  }
}
