import { SaxesParser } from 'saxes'

export interface XmlElement {
  /** Such as `w:p`. The prefix is the usual one for its namespace, whatever the file calls it. */
  readonly name: string
  /** By local name, but `r:id` for a relationship. */
  readonly attributes: Readonly<Record<string, string | undefined>>
  readonly children: XmlElement[]
  text: string
}

/** Transitional and strict files name each namespace differently. */
const PREFIXES: readonly (readonly [RegExp, string])[] = [
  [/\/wordprocessingml\/(?:2006\/)?main$/, 'w'],
  [/\/officeDocument\/(?:2006\/)?math$/, 'm'],
  [/\/officeDocument\/(?:2006\/)?relationships$/, 'r'],
  [/\/drawingml\/(?:2006\/)?main$/, 'a'],
  [/\/markup-compatibility\/2006$/, 'mc'],
]

export function parseXml(source: string): XmlElement {
  const prefixes = new Map<string, string>()
  const findPrefix = (uri: string): string => {
    if (!prefixes.has(uri)) prefixes.set(uri, PREFIXES.find(([pattern]) => pattern.test(uri))?.[1].concat(':') ?? '')
    return prefixes.get(uri) ?? ''
  }
  const top: XmlElement = { name: '', attributes: {}, children: [], text: '' }
  const open = [top]
  const addText = (text: string): void => void ((open.at(-1) ?? top).text += text)
  const parser = new SaxesParser({ xmlns: true })
  parser.on('opentag', ({ uri, local, attributes }) => {
    const pairs = Object.values(attributes).map(
      (one) => [findPrefix(one.uri) === 'r:' ? `r:${one.local}` : one.local, one.value] as const,
    )
    const element = { name: findPrefix(uri) + local, attributes: Object.fromEntries(pairs), children: [], text: '' }
    open.at(-1)?.children.push(element)
    open.push(element)
  })
  parser.on('closetag', () => void open.pop())
  parser.on('text', addText)
  parser.on('cdata', addText)
  parser.write(source.trimStart()).close()
  return top.children[0] ?? top
}

/** The first element at this path below `element`. */
export const findChild = (element: XmlElement | undefined, ...path: string[]): XmlElement | undefined =>
  path.reduce((parent, name) => parent?.children.find((child) => child.name === name), element)

export const listChildren = (element: XmlElement | undefined, name: string): XmlElement[] =>
  element?.children.filter((child) => child.name === name) ?? []

export const readValue = (element: XmlElement | undefined, ...path: string[]): string | undefined =>
  findChild(element, ...path)?.attributes['val']

export function readNumber(element: XmlElement | undefined, ...path: string[]): number | undefined {
  const number = Number.parseInt(readValue(element, ...path) ?? '')
  return Number.isNaN(number) ? undefined : number
}

export const isOn = (value: string | undefined): boolean => !/^(?:0|false|off)$/.test(value ?? '')

/** `undefined`: it is not set here. */
export function readSwitch(element: XmlElement | undefined, ...path: string[]): boolean | undefined {
  const found = findChild(element, ...path)
  return found && isOn(found.attributes['val'])
}

/** The children that count. Where a file offers two forms of one thing, those of only one. */
export function listContent({ name, children }: XmlElement): XmlElement[] {
  if (name === 'w:del' || name === 'w:moveFrom' || /^w:\w+Pr$/.test(name)) return []
  if (name !== 'mc:AlternateContent') return children
  const [choice] = children
  const fallback = children.find((child) => child.name === 'mc:Fallback')
  return (findChild(choice, 'w:drawing') ? choice : (fallback ?? choice))?.children ?? []
}

/** The outermost elements of these names, through whatever wraps them, such as content controls. */
export const findAll = (element: XmlElement, ...names: string[]): XmlElement[] =>
  listContent(element).flatMap((child) => (names.includes(child.name) ? child : findAll(child, ...names)))
