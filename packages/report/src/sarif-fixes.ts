// A reproduced finding's fix, in SARIF's terms.
import type { Finding, Replacement } from '@conductor/contract'
import { inert } from './inert.ts'
import { findDemonstrated } from './proof.ts'

/** Text that goes into a file, and so must keep its line ends. */
export class InsertedContent {
  readonly text: string

  constructor(text: string) {
    this.text = text
  }
}

/** `locate` gives a path's artifact location. A fix that cannot be passed on exactly is left out. */
export function sarifFixes(
  finding: Finding,
  description: object,
  locate: (path: string) => object,
): object[] | undefined {
  const replacements = findDemonstrated(finding)?.proof.replacements
  if (!replacements?.every(isExact)) return undefined
  const artifactChanges = [...Map.groupBy(replacements, ({ path }) => path)].map(([path, own]) => ({
    artifactLocation: locate(path),
    replacements: own.map((one) => ({ deletedRegion: regionOf(one), insertedContent: new InsertedContent(one.after) })),
  }))
  return [{ description, artifactChanges }]
}

const isExact = ({ after }: Replacement): boolean =>
  inert(after) === after.replaceAll('\r\n', '\n') && !/\[redacted:|\ufffd/.test(after)

/** A region holds a line's end only if it reaches the start of the next line. */
const regionOf = ({ lineStart, lineEnd, before }: Replacement): object => ({
  startLine: lineStart,
  startColumn: 1,
  ...(before.endsWith('\n') ? { endLine: lineEnd + 1, endColumn: 1 } : { endLine: lineEnd }),
})
