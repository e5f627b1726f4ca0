// What one run of a repro's command shows. Pure, so that `verify --rerun` judges it in the same way.
import type { CommandResult, Repro, TestResult } from '@conductor/contract'
import { type FindingProof, msg, readText, type Text } from '@conductor/contract/internal/text'
import { failingLines, isBroken, joinOutput } from '@conductor/done/light'
import { listSome } from '../core/text.ts'

export type Shortcoming = Pick<FindingProof, 'reason'> & { readonly status: 'not_reproduced' | 'not_run' }

export const refuted = (reason: Text): Shortcoming => ({ status: 'not_reproduced', reason })

const EXCERPT_LENGTH = 2000

/** The part of a run's output that a proof shows. */
export const excerpt = (ran: CommandResult, wanted = ''): string =>
  failingLines(joinOutput(ran), { length: EXCERPT_LENGTH, wanted })

/** Why a run on the code as it stands does not show the bug. */
export function judgeWithoutFix({ prints }: Pick<Repro, 'prints'>, ran: CommandResult): Shortcoming | undefined {
  if (ran.kind === 'not-started')
    return { status: 'not_run', reason: msg`Its command could not be run. ${readText(ran, 'reason')}` }
  if (ran.kind !== 'exited') return refuted(msg`Its command did not end by itself. ${readText(ran, 'reason')}`)
  if (ran.touched.length > 0) return changedFiles(ran)
  if (ran.exitCode === 0) return refuted(msg`Its command passes without the fix.`)
  if (ran.tests?.kind === 'did-not-build' || (listTests(ran).some(isBroken) && listFailed(ran).length === 0))
    return refuted(msg`Its test does not compile or load without the fix, which shows no fault.`)
  if (joinOutput(ran).includes(prints)) return undefined
  return refuted(msg`Its command fails, but does not print ${JSON.stringify(prints)}.`)
}

/** Why a run with the fix does not show that the bug is gone. */
export function judgeWithFix(ran: CommandResult): Shortcoming | undefined {
  if (ran.kind !== 'exited')
    return refuted(msg`With the fix, its command did not end by itself. ${readText(ran, 'reason')}`)
  if (ran.touched.length > 0) return changedFiles(ran)
  if (ran.exitCode !== 0) return refuted(msg`Its command fails with the fix too, with exit code ${ran.exitCode}.`)
  const statuses = listTests(ran).map(({ status }) => status)
  const hasReport = ran.tests !== null && ran.tests.kind !== 'exit-code-only'
  const passes = statuses.includes('passed') && !listTests(ran).some(isBroken)
  return hasReport && !passes
    ? refuted(msg`With the fix, its command exits with 0, but its test does not run and pass.`)
    : undefined
}

/** Why the tests that failed without the fix are not those that pass with it. */
export function judgeSameTests(without: CommandResult, fixed: CommandResult): Shortcoming | undefined {
  const passed = new Set(listTests(fixed).flatMap(({ name, status }) => (status === 'passed' ? name : [])))
  const missing = listFailed(without).find(({ name }) => !passed.has(name))
  return missing && refuted(msg`With the fix, the test "${missing.name}" does not run and pass.`)
}

const listTests = ({ tests }: CommandResult): readonly TestResult[] => (tests?.kind === 'complete' ? tests.tests : [])

const listFailed = (ran: CommandResult): TestResult[] => listTests(ran).filter(({ status }) => status === 'failed')

const changedFiles = ({ touched }: CommandResult): Shortcoming =>
  refuted(msg`Its command changes files of the project: ${listSome(touched, 5)}. It may only add new ones.`)
