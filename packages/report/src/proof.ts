// A finding's proof in words, shared by the formats. Nothing here is escaped yet.
import type { CommandState, Finding, FindingProof, Repro, RunState } from '@conductor/contract'
import { shellLine } from '@conductor/contract/internal'
import { msg } from '@conductor/contract/internal/text'
import { type Member, membersOf, memberStands } from './standing.ts'
import type { Translator } from './translate.ts'
import { ON_BASE, PROOF_CHECKS, UNPROVED, commaList, pair } from './words.ts'

/** A repro that held, of a finding or of one merged into it. */
export interface Demonstrated {
  readonly id: string
  readonly repro: Repro
  readonly proof: FindingProof
}

export function findDemonstrated(finding: Finding): Demonstrated | undefined {
  const held = membersOf(finding).filter(({ proof }) => proof?.status === 'reproduced')
  const { id, repro, proof } = held.find(({ verdict }) => verdict !== 'disputed') ?? held.find(memberStands) ?? {}
  return id && repro && proof ? { id, repro, proof } : undefined
}

export interface ProofStory extends Pick<Repro, 'files' | 'prints'> {
  /** What was shown, as sentences. */
  readonly facts: readonly string[]
  readonly command: string
  /** What it printed without the fix. */
  readonly output: string
  readonly diff: string
  readonly steps: readonly { readonly why: string; readonly command: string }[]
}

export function proofStory(finding: Finding, { run, applications }: RunState, t: Translator): ProofStory | undefined {
  const shown = findDemonstrated(finding)
  if (!shown) return undefined
  const { id, repro, proof } = shown
  const checks = [...Map.groupBy(proof.checks, ({ status }) => status)].map(([status, own]) =>
    t(PROOF_CHECKS[status](commaList(own.map(({ name }) => name)))),
  )
  const isApplied = applications.some(
    ({ status, branch, lanes }) => status === 'applied' && branch === null && lanes.includes(`finding ${id}`),
  )
  const flag = shellLine(['--finding', id])
  return {
    facts: [
      t(msg`Conductor ran its test: it fails as the code stands, and passes with the fix.`),
      ...(proof.onBase ? [t(ON_BASE[proof.onBase])] : []),
      ...(checks.length > 0
        ? checks
        : [t(msg`No checks were found in the project, so nothing shows what else the fix does.`)]),
    ],
    files: repro.files,
    prints: repro.prints,
    command: shellLine(repro.argv),
    output: proof.withoutFix?.output ?? '',
    diff: proof.diff,
    steps: [
      { why: t(msg`See it again`), command: `conductor verify ${run} --rerun ${flag}` },
      ...(isApplied ? [] : [{ why: t(msg`Apply the test and the fix`), command: `conductor apply ${run} ${flag}` }]),
    ],
  }
}

/** For the formats that have only plain text. */
export function proofLines(finding: Finding, state: RunState, t: Translator): string[] {
  const story = proofStory(finding, state, t)
  if (!story) return []
  return [
    ...story.facts,
    t(pair(msg`Without the fix`, story.command)),
    ...[story.output, story.diff].flatMap((text) => text.trimEnd().split('\n')),
    ...story.steps.map(({ why, command }) => t(pair(why, command))),
  ]
}

/** What there is to say of a repro that did not hold, or that the reviewer does not believe. */
export function proofNotes({ proof, verdict, resolution }: Member, t: Translator): string[] {
  if (!proof) return []
  if (proof.status !== 'reproduced') return [t(pair(UNPROVED[proof.status], proof.reason.split('\n')[0] ?? ''))]
  return verdict === 'disputed' && !resolution ? [t(msg`It was reproduced, so only a person can dismiss it.`)] : []
}

export function proofGaps({ findings, delegations }: RunState, t: Translator): string[] {
  const notRun = findings.flatMap(membersOf).filter(({ proof }) => proof?.status === 'not_run').length
  return [
    ...(notRun > 0
      ? [t(msg`${notRun === 1 ? msg`One repro was` : msg`${notRun} repros were`} not run. Each such finding says why.`)]
      : []),
    ...(delegations.some(({ failOnReproduced }) => failOnReproduced)
      ? [t(msg`A finding with no repro, or one that did not hold, does not flag this run.`)]
      : []),
  ]
}

/** Such commands are shown with their finding, and not one by one. */
export const triesRepro = ({ owner }: CommandState): boolean => owner === '@proof'
