// A run is shown, verified and resumed by the rules of the format that it began with, so that its verdict never
// changes and nothing is paid for again. This table is the whole difference between the formats.

export interface Rules {
  /** A finding with sound anchors outlives the attempt that gave it, and a repair asks only for what was rejected. */
  readonly keepsFindings: boolean
  /** The gate judges each member of a merged finding, and one verdict cannot take a finding below `failOn`. */
  readonly appeals: boolean
  /** Planted findings vary in wording, are hidden from the reviewer's snapshot, and may be repeated by a lane. */
  readonly variedPlants: boolean
  /** A checked anchor carries its whole lines. */
  readonly wholeLines: boolean
  /** A quote may differ from its source in the kind of its quote marks, or by the prefixes of a diff. */
  readonly tolerantQuotes: boolean
  /** An output with a number that may have been rounded is rejected. */
  readonly exactNumbers: boolean
  /** Commands that do not depend on a reading lane's answer run before the lane is paid for. */
  readonly checksFirst: boolean
  /** The ledger lists the files to read, so that it can say which of them nobody quoted. */
  readonly listsSources: boolean
  /** Prompts explain scope, duplicates and severities, and ask for the run's language. */
  readonly fullPrompts: boolean
  /** The running time also holds the waits before notices, written files and the stop. */
  readonly wholeTime: boolean
  /** Lanes read a .docx or PDF source as text. */
  readonly readsDocuments: boolean
  /** A diff shows all that is text and names the rest, and lanes get the history and the project's instructions. */
  readonly repositoryContext: boolean
  /** In a scope, the name of an existing folder such as `(auth)` is not read as a glob. */
  readonly literalFolders: boolean
}

const rulesWith = (on: boolean): Rules => ({
  keepsFindings: on,
  appeals: on,
  variedPlants: on,
  wholeLines: on,
  tolerantQuotes: on,
  exactNumbers: on,
  checksFirst: on,
  listsSources: on,
  fullPrompts: on,
  wholeTime: on,
  readsDocuments: on,
  repositoryContext: on,
  literalFolders: on,
})

const FORMAT_1 = rulesWith(false)
const FORMAT_2 = rulesWith(true)

export const rulesForFormat = (format: number): Rules => (format === 1 ? FORMAT_1 : FORMAT_2)
