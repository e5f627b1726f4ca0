// The language of what this process says: that of --lang, or else the config's, or else the locale's.
import type { Language } from '@conductor/contract'
import { showMessages, type Text } from '@conductor/contract/internal/text'
import { translate } from '@conductor/report/internal'

let given: Language | undefined
let configured: Language | undefined

/** Looks at the raw words, so that a mistake among them is told in the right language too. */
export function readLanguageFlag(argv: readonly string[]): void {
  const values = argv.map((word, at) => (word === '--lang' ? argv[at + 1] : /^--lang=(.*)/.exec(word)?.[1]))
  given = values.findLast((value) => value === 'en' || value === 'zh')
}

export function useConfiguredLanguage(lang: Language | undefined): void {
  configured = lang
}

export function language(): Language {
  const { LC_ALL, LC_MESSAGES, LANG } = process.env
  return given ?? configured ?? ([LC_ALL, LC_MESSAGES, LANG].find(Boolean)?.startsWith('zh') ? 'zh' : 'en')
}

/** One of our own messages, for a person. */
export const t = (message: Text): string => translate(message, language())

/** What the runtime gave, with each message of ours in it in this language. */
export const localized = <T>(value: T): T => showMessages(value, t)
