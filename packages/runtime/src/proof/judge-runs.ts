// What one run of a repro's command shows. Pure, so that `verify --rerun` judges it in the same way.
import type { FindingProof, Repro } from '@conductor/contract'
import { listSome } from '../core/text.ts'

/** A command's end, with all that it printed. */
export interface Observed {
  /** `null`: it did not start, or did not end by itself. `error` says which. */
  readonly exitCode: number | null
  readonly error: string | null
  readonly started: boolean
  readonly output: string
  /** The files of its tree that it changed or removed. */
  readonly touched: readonly string[]
}

export type Shortcoming = Pick<FindingProof, 'reason'> & { readonly status: 'not_reproduced' | 'not_run' }

export const refuted = (reason: string): Shortcoming => ({ status: 'not_reproduced', reason })

/** Why a run on the code as it stands does not show the bug. */
export function judgeWithoutFix({ prints }: Pick<Repro, 'prints'>, ran: Observed): Shortcoming | undefined {
  if (!ran.started) return { status: 'not_run', reason: `Its command could not be run. ${ran.error}` }
  if (ran.exitCode === null) return refuted(`Its command did not end by itself. ${ran.error}`)
  if (ran.touched.length > 0) return changedFiles(ran)
  if (ran.exitCode === 0) return refuted('Its command passes without the fix.')
  if (ran.output.includes(prints)) return undefined
  return refuted(`Its command fails, but does not print ${JSON.stringify(prints)}.`)
}

/** Why a run with the fix does not show that the bug is gone. */
export function judgeWithFix(ran: Observed): Shortcoming | undefined {
  if (ran.exitCode === null) return refuted(`With the fix, its command did not end by itself. ${ran.error}`)
  if (ran.touched.length > 0) return changedFiles(ran)
  return ran.exitCode === 0 ? undefined : refuted(`Its command fails with the fix too, with exit code ${ran.exitCode}.`)
}

const changedFiles = ({ touched }: Observed): Shortcoming =>
  refuted(`Its command changes files of the project: ${listSome(touched, 5)}. It may only add new ones.`)

/** How JavaScript, Python, Go and Rust say that a name does not exist. */
const UNKNOWN_NAME = [
  /(?:does not provide an export named|Named export|has no exported member|cannot import name|has no attribute) ['"](\w+)/g,
  /(\w+)\)? is not (?:a function|a constructor|defined)/g,
  /name '(\w+)' is not defined/g,
  /undefined: (?:\w+\.)?(\w+)|\.(\w+) undefined \(/g,
  /(?:cannot find \w+|no \w+ named|no) `(\w+)`/g,
]

/** A test of something that the fix adds fails without it whether there is a bug or not. Gives that name. */
export function findNameFromFix(repro: Repro, unfixed: string, output: string): string | undefined {
  const wordsOf = (...texts: readonly string[]): Set<string> => new Set(texts.join('\n').match(/\w+/g))
  const used = wordsOf(...repro.argv, ...repro.files.map(({ content }) => content))
  const introduced = wordsOf(...repro.fix.map((edit) => edit.new))
    .difference(wordsOf(unfixed))
    .intersection(used)
  // A line without end would make these patterns slow.
  const lines = output
    .split('\n')
    .filter((line) => line.length < 1000)
    .join('\n')
  const unknown = UNKNOWN_NAME.flatMap((form) => [...lines.matchAll(form)].flatMap((match) => match.slice(1)))
  return unknown.find((name) => introduced.has(name))
}
