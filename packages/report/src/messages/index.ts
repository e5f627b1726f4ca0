import type { Language } from '@conductor/contract'
import { en, type Messages } from './en.ts'
import { zh } from './zh.ts'

export type { Messages }

const tables: Readonly<Record<Language, Messages>> = { en, zh }

export function messages(lang: Language = 'en'): Messages {
  return tables[lang]
}
