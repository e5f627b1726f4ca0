import { inert } from '@conductor/report/internal'
import { clip } from '../../core/text.ts'
import type { Fold } from '../../ledger/fold.ts'
import { listClaims } from '../../ledger/claims.ts'
import { findingLane } from '../reproduced.ts'

const LONGEST_SUBJECT = 72

/** The goal as the subject, and then what each lane said of its work. */
export function commitMessage(fold: Fold, lanes: readonly string[]): string {
  const work = lanes.flatMap((lane) =>
    [...fold.delegations.values()].flatMap((record) => {
      const finding = listClaims(record).find(({ id }) => findingLane(id) === lane)
      if (finding) return { lane, goal: `Fix: ${finding.claim.trim()}`, summary: finding.reason }
      const settled = record.lanes.get(lane)
      return typeof settled === 'object' ? { lane, goal: record.started.goal.trim(), summary: settled.summary } : []
    }),
  )
  const { run, name } = fold.first
  const goals = [...new Set(work.map(({ goal }) => goal))]
  const title = goals.length === 1 ? (goals[0] ?? '').replace(/[.。]$/, '') : `${name}: ${lanes.join(', ')}`
  const subject = clip(title.replace(/\s+/g, ' '), LONGEST_SUBJECT - 1)
  const paragraphs = [
    subject,
    ...(goals.length === 1 && subject === title ? [] : goals),
    ...work.flatMap(({ lane, summary }) => (summary ? (work.length > 1 ? `${lane}: ${summary}` : summary) : [])),
    `From Conductor run ${run} (${name}).`,
  ]
  return `${inert(paragraphs.map((paragraph) => paragraph.trim()).join('\n\n'))}\n`
}
