// A field is an instruction and its stored result, between marks that may lie in different runs and paragraphs.
import type { Omissions } from './omissions.ts'
import { findChild, listChildren, readNumber, readSwitch, readValue, type XmlElement } from './xml.ts'

interface Field {
  instruction: string
  /** `undefined` until the instruction has ended. */
  result: string | undefined
  readonly form: XmlElement | undefined
}

/** These show nothing, or may rightly be empty. */
const SILENT = /^\s*(?:$|(?:XE|TC|TA|RD|SET|ASK|ADDIN|PRIVATE|ADVANCE|PAGE|IF|HYPERLINK|FORMTEXT|SHAPE)\b|SEQ\b.*\\h)/i

export class Fields {
  private readonly open: Field[] = []
  private readonly omissions: Omissions

  constructor(omissions: Omissions) {
    this.omissions = omissions
  }

  begin(instruction: string, form?: XmlElement): void {
    this.open.push({ instruction, result: undefined, form })
  }

  addInstruction(text: string): void {
    const field = this.open.at(-1)
    if (field) field.instruction += text
  }

  startResult(): void {
    const field = this.open.at(-1)
    if (field) field.result = ''
  }

  /** Gives the text back, unless it only feeds the instruction of a field around it. */
  show(text: string): string {
    if (this.open.some(({ result }) => result === undefined)) return ''
    for (const field of this.open) field.result ||= text
    return text
  }

  /** What the field shows beyond its stored result. */
  end(): string {
    const field = this.open.pop()
    if (!field || this.open.some(({ result }) => result === undefined)) return ''
    const { instruction, result, form } = field
    const [, address] = /^\s*HYPERLINK\s+"([^"]+)"/i.exec(instruction) ?? []
    if (address && result && !address.startsWith(result)) return ` (${address})`
    if (result) return ''

    const [box, choices] = [findChild(form, 'w:checkBox'), findChild(form, 'w:ddList')]
    if (box) return (readSwitch(box, 'w:checked') ?? readSwitch(box, 'w:default')) ? '[x]' : '[ ]'
    if (choices) {
      const chosen = readNumber(choices, 'w:result') ?? readNumber(choices, 'w:default') ?? 0
      return readValue(listChildren(choices, 'w:listEntry')[chosen]) ?? ''
    }
    if (SILENT.test(instruction)) return ''
    this.omissions.add('field')
    return '[field]'
  }

  /** A field that never ended has swallowed what came after it. */
  get isBroken(): boolean {
    return this.open.some(({ result }) => result === undefined)
  }
}
