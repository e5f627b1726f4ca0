import type { Failure, RunState } from '@conductor/contract'
import * as Effect from 'effect/Effect'
import { limitsOf } from '../dispatch/budget.ts'
import { refuseInsideLane } from '../core/environment.ts'
import { ConductorError } from '../core/errors.ts'
import { amend, openJournal } from '../ledger/open.ts'
import { workspaceOf } from '../core/paths.ts'
import { stateOf } from '../ledger/state.ts'
import type { JobOptions } from './options.ts'
import { groupOf } from '../delegation/opening.ts'
import { sideSession } from '../run/side-session.ts'
import { Secrets } from '../core/secrets.ts'
import { reviewFindings } from '../review/batches.ts'
import { listClaims } from '../ledger/claims.ts'

export interface SecondOpinion {
  /** Why the new review does not count. The earlier verdicts then stand. */
  readonly failure: Failure | null
  readonly state: RunState
}

/** Has an earlier run's findings reviewed again, on its pinned sources. The new verdicts stand; the old stay visible. */
export async function review(run: number, options: JobOptions = {}): Promise<SecondOpinion> {
  refuseInsideLane('start a review')
  const workspace = workspaceOf(options)
  const { journal } = await openJournal(workspace, run, 'work', new Secrets(options.env ?? process.env))
  const { fold } = journal
  let failure: Failure | null = null
  await amend(journal, async () => {
    const subjects = [...fold.delegations.values()]
      .map((record) => ({
        started: record.started,
        findings: fold.rules.keepsFindings
          ? listClaims(record)
          : [...record.lanes.values()].flatMap((one) => (one === 'running' ? [] : one.findings)),
      }))
      .filter(({ findings }) => findings.length > 0)
    if (subjects.length === 0) throw new ConductorError('usage', `Run ${run} has no findings to review.`)
    const round = [...fold.secondOpinions.values()].flat().reduce((most, one) => Math.max(most, one.round), 0) + 1
    await sideSession(workspace, journal, options, async (session) => {
      const reviews = []
      for (const { started, findings } of subjects) {
        const { key, lanes } = started
        const chosen = options.reviewer ?? options.agent ?? started.reviewer ?? lanes[0]?.agent ?? ''
        const reviewer = await session.bench.agents.ready(chosen)
        const group = groupOf(session, { key, limits: limitsOf() })
        const step = `${lanes[0]?.name.startsWith(`${key}/`) ? `${key}/` : ''}@opinion-${round}.`
        reviews.push(reviewFindings(session, { ...started, group, reviewer }, findings, { round, step }))
      }
      return Effect.map(
        Effect.all(reviews, { concurrency: 'unbounded' }),
        (all) => void (failure = all.find(Boolean) ?? null),
      )
    })
  })
  return { failure, state: stateOf(fold, false) }
}
