import { msg, type Text } from '@conductor/contract/internal/text'

const SENTENCES = {
  equation: msg`Its equations were not read.`,
  embedded: msg`The documents embedded in it were not read.`,
  chart: msg`Its charts and diagrams were not read.`,
  hidden: msg`Its hidden text was left out.`,
  field: msg`Some of its fields hold no stored value, and are shown as [field].`,
  symbol: msg`Some of its symbols are not known, and are shown as [symbol].`,
  numberFormat: msg`Some of its automatic numbers are given in plain digits, which is not how Word shows them.`,
}

/** What a .docx shows or holds that its text lacks. */
export class Omissions {
  pictures = 0
  private readonly kinds = new Set<keyof typeof SENTENCES>()

  add(kind: keyof typeof SENTENCES): void {
    this.kinds.add(kind)
  }

  list(): Text[] {
    return [
      ...(this.pictures > 0 ? [msg`Its pictures were not read (${this.pictures}).`] : []),
      ...[...this.kinds].map((kind) => SENTENCES[kind]),
    ]
  }
}
