import { joinText, msg, type Text } from '@conductor/contract/internal/text'

/** The first few items, and how many more there are. */
export function listSome(items: readonly Text[], most = 10, separator = ', '): Text {
  const shown = joinText(items.slice(0, most), separator)
  return items.length > most ? msg`${shown}${separator}and ${items.length - most} more` : shown
}

export const formatDuration = (ms: number): string =>
  ms < 1000 ? `${ms}ms` : ms % 60_000 === 0 ? `${ms / 60_000}m` : `${ms / 1000}s`
