/** The first few items, and how many more there are. */
export function listSome(items: readonly string[], most = 10, separator = ', '): string {
  const shown = items.slice(0, most).join(separator)
  return items.length > most ? `${shown}${separator}and ${items.length - most} more` : shown
}

export const clip = (text: string, most: number): string =>
  text.length > most ? `${text.slice(0, most).toWellFormed()}…` : text

export const formatDuration = (ms: number): string =>
  ms < 1000 ? `${ms}ms` : ms % 60_000 === 0 ? `${ms / 60_000}m` : `${ms / 1000}s`
