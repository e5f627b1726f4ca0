// What the quotes show of the reading, as plain sentences that are not yet escaped.
import type { RunState } from '@conductor/contract'
import { msg } from '@conductor/contract/internal/text'
import type { Translator } from './translate.ts'
import { andMore, commaList, many } from './words.ts'
import { count } from './format.ts'

const NAMED_FILES = 50

/** Empty unless the run gave out work and got no quote back. */
export function unreadNotes({ coverage, delegations, findings }: RunState, t: Translator): string[] {
  if (!coverage || delegations.length === 0) return []
  const quoted = coverage.quoted.length > 0 || findings.some(({ evidence }) => evidence.length > 0)
  return quoted ? [] : [t(msg`No file was quoted: nothing shows that the sources were read.`)]
}

export function coverageNotes({ coverage }: RunState, t: Translator, limit = NAMED_FILES): string[] {
  if (!coverage) return []
  const { quoted, unquoted } = coverage
  const all = quoted.length + unquoted.length
  if (all === 0) return []
  const names = [...unquoted.slice(0, limit), ...(unquoted.length > limit ? [t(andMore(unquoted.length - limit))] : [])]
  return [
    unquoted.length > 0
      ? t(msg`Nobody quoted ${count(unquoted.length)} of ${many(all, 'file')}: ${commaList(names)}`)
      : t(msg`Every source and changed file was quoted.`),
    t(msg`A quote shows that a file was opened, not that it was understood.`),
  ]
}
