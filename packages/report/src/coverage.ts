// What the quotes show of the reading, as plain sentences that are not yet escaped.
import type { RunState } from '@conductor/contract'
import type { Messages } from './messages/index.ts'

const NAMED_FILES = 50

/** Empty unless the run gave out work and got no quote back. */
export function unreadNotes({ coverage, delegations, findings }: RunState, m: Messages): string[] {
  if (!coverage || delegations.length === 0) return []
  const quoted = coverage.quoted.length > 0 || findings.some(({ evidence }) => evidence.length > 0)
  return quoted ? [] : [m.coverage.unread]
}

export function coverageNotes({ coverage }: RunState, m: Messages, limit = NAMED_FILES): string[] {
  if (!coverage) return []
  const { quoted, unquoted } = coverage
  const all = quoted.length + unquoted.length
  if (all === 0) return []
  const names = [...unquoted.slice(0, limit), ...(unquoted.length > limit ? [m.more(unquoted.length - limit)] : [])]
  return [
    unquoted.length > 0 ? m.coverage.unquoted(unquoted.length, all, m.list(names)) : m.coverage.complete,
    m.coverage.caveat,
  ]
}
