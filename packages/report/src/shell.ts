const PLAIN_WORD = /^[\w@%+=:,./-]+$/

/** One word in single quotes, inside which a POSIX shell expands nothing. */
const singleQuoted = (word: string): string => `'${word.replaceAll("'", String.raw`'\''`)}'`

/** A command line that a POSIX shell would split into the same words. */
export const shellLine = (argv: readonly string[]): string =>
  argv.map((word) => (PLAIN_WORD.test(word) ? word : singleQuoted(word))).join(' ')
