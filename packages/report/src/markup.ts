// The only way in which text enters HTML or XML.
import { escapeCiCommands } from './ci-commands.ts'
import { inert } from './inert.ts'

export class Markup {
  readonly source: string

  constructor(source: string) {
    this.source = source
  }
}

export type Content = Markup | string | number | false | null | undefined | readonly Content[]

/** Escapes every value but `Markup`, for text and for quoted attributes. `false`, `null` and `undefined` are left out. */
export function markup(parts: TemplateStringsArray, ...values: readonly Content[]): Markup {
  return new Markup(parts.reduce((source, part, at) => source + sourceOf(values[at - 1]) + part))
}

function sourceOf(content: Content): string {
  if (content instanceof Markup) return content.source
  if (typeof content === 'number') return String(content)
  if (typeof content !== 'string') return content ? content.map(sourceOf).join('') : ''
  // XML has no way to write U+FFFE and U+FFFF.
  const escaped = inert(content)
    .replace(/[\ufffe\uffff]/g, '\ufffd')
    .replace(/[&<>"']/g, toEntity)
  return escapeCiCommands(escaped, { escape: toEntity })
}

const toEntity = (character: string): string => `&#${character.charCodeAt(0)};`
