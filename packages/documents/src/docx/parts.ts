// A .docx is a zip file of XML parts, which name each other through relationships.
import { posix } from 'node:path'
import { unzipSync } from 'fflate'
import { listChildren, parseXml, type XmlElement } from './xml.ts'

export interface Relationship {
  /** The last word of its type, such as `styles`. */
  readonly type: string
  readonly target: string
}

export interface Part {
  readonly path: string
  readonly root: XmlElement
  readonly relationships: ReadonlyMap<string | undefined, Relationship>
}

export class Parts {
  readonly main: Part
  private readonly zip: Uint8Array

  constructor(zip: Uint8Array) {
    this.zip = zip
    const named = this.readRelationships('')
      .values()
      .find(({ type }) => type === 'officeDocument')
    const main = this.open('', named?.target ?? 'word/document.xml')
    if (main?.root.name !== 'w:document') throw new Error('it holds no Word document')
    this.main = main
  }

  /** The one part of a type, such as `numbering`. */
  findByType(type: string): Part | undefined {
    const found = this.main.relationships.values().find((one) => one.type === type)
    return this.open(this.main.path, found?.target ?? `${type}.xml`)
  }

  findById(id: string | undefined): Part | undefined {
    const found = this.main.relationships.get(id)
    return found && this.open(this.main.path, found.target)
  }

  private open(from: string, target: string): Part | undefined {
    const path = posix.resolve('/', posix.dirname(from), target).slice(1)
    const root = this.parse(path)
    return root && { path, root, relationships: this.readRelationships(path) }
  }

  private readRelationships(path: string): Part['relationships'] {
    const root = this.parse(posix.join(posix.dirname(path), '_rels', `${posix.basename(path)}.rels`))
    return new Map(
      listChildren(root, 'Relationship').map(({ attributes: { Id, Type = '', Target = '' } }) => [
        Id,
        { type: posix.basename(Type), target: Target },
      ]),
    )
  }

  private parse(path: string): XmlElement | undefined {
    const isWanted = ({ name }: { name: string }): boolean =>
      name.replaceAll('\\', '/').toLowerCase() === path.toLowerCase()
    const [bytes] = Object.values(unzipSync(this.zip, { filter: isWanted }))
    if (!bytes?.length) return undefined
    const encoding = bytes[0] === 0xff ? 'utf-16le' : bytes[0] === 0xfe ? 'utf-16be' : 'utf-8'
    return parseXml(new TextDecoder(encoding).decode(bytes))
  }
}
