// A test of something that a fix adds fails without it whether there is a bug or not.
import type { DiffReading } from '../diff/read-diff.ts'

/** How JavaScript, Python, Go and Rust say that a name does not exist. */
const UNKNOWN_NAME = [
  /(?:does not provide an export named|Named export|has no exported member|cannot import name|has no attribute) ['"](\w+)/g,
  /(\w+)\)? is not (?:a function|a constructor|defined)/g,
  /name '(\w+)' is not defined/g,
  /undefined: (?:\w+\.)?(\w+)|\.(\w+) undefined \(/g,
  /(?:cannot find \w+|no \w+ named|no) `(\w+)`/g,
]

const listWords = (texts: readonly string[]): Set<string> => new Set(texts.join('\n').match(/\w+/g))

export interface Texts {
  /** The source that the fix edits, before it and with it. */
  readonly before: readonly string[]
  readonly after: readonly string[]
  readonly tests: readonly string[]
}

/** A Rust file may hold both source and tests. */
export function listTexts({ files }: DiffReading): Texts {
  const textsOn = (side: 'before' | 'after', isTest: boolean): string[] =>
    files.flatMap((file) => (file.isTest === isTest || file.path.endsWith('.rs') ? (file[side]?.text ?? []) : []))
  return { before: textsOn('before', false), after: textsOn('after', false), tests: textsOn('after', true) }
}

/** The name that a failure misses, if the tests use it and only the fix has it. */
export function findMissingName(failure: string, { before, after, tests }: Texts): string | undefined {
  const introduced = listWords(after).difference(listWords(before)).intersection(listWords(tests))
  // A line without end would make these patterns slow.
  const lines = failure.split('\n').filter((line) => line.length < 1000)
  const unknown = UNKNOWN_NAME.flatMap((form) =>
    [...lines.join('\n').matchAll(form)].flatMap((match) => match.slice(1)),
  )
  return unknown.find((name) => introduced.has(name))
}
