const PLAIN_WORD = /^[\p{L}\p{N}_@%+=:,./-]+$/u

/** A word as a POSIX shell must get it, to expand nothing in it. */
export const shellQuote = (word: string): string =>
  PLAIN_WORD.test(word) ? word : `'${word.replaceAll("'", String.raw`'\''`)}'`

/** A command line that a POSIX shell would split into the same words. */
export const shellLine = (argv: readonly string[]): string => argv.map(shellQuote).join(' ')
