// A finding's proof in words, shared by the formats. Nothing here is escaped yet.
import type { CommandState, Finding, FindingProof, Repro, RunState } from '@conductor/contract'
import type { Messages } from './messages/index.ts'
import { shellLine } from '@conductor/contract/internal'
import { type Member, membersOf, memberStands } from './standing.ts'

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

export function proofStory(finding: Finding, { run, applications }: RunState, m: Messages): ProofStory | undefined {
  const shown = findDemonstrated(finding)
  if (!shown) return undefined
  const { id, repro, proof } = shown
  const checks = [...Map.groupBy(proof.checks, ({ status }) => status)].map(([status, own]) =>
    m.proof.checks[status](m.list(own.map(({ name }) => name))),
  )
  const isApplied = applications.some(
    ({ status, branch, lanes }) => status === 'applied' && branch === null && lanes.includes(`finding ${id}`),
  )
  const flag = shellLine(['--finding', id])
  return {
    facts: [
      m.proof.shown,
      ...(proof.onBase ? [m.proof.onBase[proof.onBase]] : []),
      ...(checks.length > 0 ? checks : [m.proof.noChecks]),
    ],
    files: repro.files,
    prints: repro.prints,
    command: shellLine(repro.argv),
    output: proof.withoutFix?.output ?? '',
    diff: proof.diff,
    steps: [
      { why: m.proof.again, command: `conductor verify ${run} --rerun ${flag}` },
      ...(isApplied ? [] : [{ why: m.proof.apply, command: `conductor apply ${run} ${flag}` }]),
    ],
  }
}

/** For the formats that have only plain text. */
export function proofLines(finding: Finding, state: RunState, m: Messages): string[] {
  const story = proofStory(finding, state, m)
  if (!story) return []
  return [
    ...story.facts,
    m.pair(m.proof.withoutFix, story.command),
    ...[story.output, story.diff].flatMap((text) => text.trimEnd().split('\n')),
    ...story.steps.map(({ why, command }) => m.pair(why, command)),
  ]
}

/** What there is to say of a repro that did not hold, or that the reviewer does not believe. */
export function proofNotes({ proof, verdict, resolution }: Member, m: Messages): string[] {
  if (!proof) return []
  if (proof.status !== 'reproduced') return [m.pair(m.proof[proof.status], proof.reason.split('\n')[0] ?? '')]
  return verdict === 'disputed' && !resolution ? [m.proof.disputed] : []
}

export function proofGaps({ findings, delegations }: RunState, m: Messages): string[] {
  const notRun = findings.flatMap(membersOf).filter(({ proof }) => proof?.status === 'not_run').length
  return [
    ...(notRun > 0 ? [m.proof.notRun(notRun)] : []),
    ...(delegations.some(({ failOnReproduced }) => failOnReproduced) ? [m.proof.onlyReproduced] : []),
  ]
}

/** Such commands are shown with their finding, and not one by one. */
export const triesRepro = ({ owner }: CommandState): boolean => owner === '@proof'
