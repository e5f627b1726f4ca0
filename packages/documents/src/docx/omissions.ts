const SENTENCES = {
  equation: 'Its equations were not read.',
  embedded: 'The documents embedded in it were not read.',
  chart: 'Its charts and diagrams were not read.',
  hidden: 'Its hidden text was left out.',
  field: 'Some of its fields hold no stored value, and are shown as [field].',
  symbol: 'Some of its symbols are not known, and are shown as [symbol].',
  numberFormat: 'Some of its automatic numbers are given in plain digits, which is not how Word shows them.',
}

/** What a .docx shows or holds that its text lacks. */
export class Omissions {
  pictures = 0
  private readonly kinds = new Set<keyof typeof SENTENCES>()

  add(kind: keyof typeof SENTENCES): void {
    this.kinds.add(kind)
  }

  list(): string[] {
    return [
      ...(this.pictures > 0 ? [`Its pictures were not read (${this.pictures}).`] : []),
      ...[...this.kinds].map((kind) => SENTENCES[kind]),
    ]
  }
}
