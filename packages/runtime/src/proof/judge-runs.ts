// What one run of a repro's command shows. Pure, so that `verify --rerun` judges it in the same way.
import type { CommandResult, FindingProof, Repro } from '@conductor/contract'
import { failingLines, joinOutput } from '@conductor/done/failing-lines'
import { listSome } from '../core/text.ts'

export type Shortcoming = Pick<FindingProof, 'reason'> & { readonly status: 'not_reproduced' | 'not_run' }

export const refuted = (reason: string): Shortcoming => ({ status: 'not_reproduced', reason })

const EXCERPT_LENGTH = 2000

/** The part of a run's output that a proof shows. */
export const excerpt = (ran: CommandResult, wanted = ''): string =>
  failingLines(joinOutput(ran), { length: EXCERPT_LENGTH, wanted })

/** Why a run on the code as it stands does not show the bug. */
export function judgeWithoutFix({ prints }: Pick<Repro, 'prints'>, ran: CommandResult): Shortcoming | undefined {
  if (ran.kind === 'not-started') return { status: 'not_run', reason: `Its command could not be run. ${ran.reason}` }
  if (ran.kind !== 'exited') return refuted(`Its command did not end by itself. ${ran.reason}`)
  if (ran.touched.length > 0) return changedFiles(ran)
  if (ran.exitCode === 0) return refuted('Its command passes without the fix.')
  if (joinOutput(ran).includes(prints)) return undefined
  return refuted(`Its command fails, but does not print ${JSON.stringify(prints)}.`)
}

/** Why a run with the fix does not show that the bug is gone. */
export function judgeWithFix(ran: CommandResult): Shortcoming | undefined {
  if (ran.kind !== 'exited') return refuted(`With the fix, its command did not end by itself. ${ran.reason}`)
  if (ran.touched.length > 0) return changedFiles(ran)
  return ran.exitCode === 0 ? undefined : refuted(`Its command fails with the fix too, with exit code ${ran.exitCode}.`)
}

const changedFiles = ({ touched }: CommandResult): Shortcoming =>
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
