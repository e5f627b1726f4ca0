// Messages are made in English, which is what agents and `--json` get. They are translated when a person is shown them.
import { createRequire } from 'node:module'
import type { Language } from '@conductor/contract'
import { type Catalogue, render, showMessages, type Text } from '@conductor/contract/internal/text'

const requireOnDemand = createRequire(import.meta.url)
let chinese: Catalogue | undefined
const loadChinese = (): Catalogue =>
  (chinese ??= (requireOnDemand('@conductor/report/zh') as { messages: Catalogue }).messages)

/** A string is someone else's text, and comes back as it is. */
export const translate = (text: Text, lang: Language | undefined): string =>
  render(text, lang === 'zh' ? loadChinese() : undefined)

export type Translator = (text: Text) => string

export const createTranslator =
  (lang: Language | undefined): Translator =>
  (text) =>
    translate(text, lang)

/** A run's state, or any part of it, for a person to read: only the fields that Conductor worded are translated. */
export const localize = <T>(value: T, lang: Language | undefined): T =>
  lang === 'zh' ? showMessages(value, createTranslator(lang)) : value
