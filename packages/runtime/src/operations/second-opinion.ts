import { type English, type Failure, msg, toEnglish } from '@conductor/contract/internal/text'
import { makeStepGroup } from '../dispatch/step.ts'
import { runSideWork } from './side-work.ts'
import { Agents } from '../services/agents.ts'
import type { RunState } from '@conductor/contract'
import * as Effect from 'effect/Effect'
import { resolveLimits } from '../dispatch/budget.ts'
import { refuseInsideLane } from '../core/environment.ts'
import { ConductorError } from '../core/errors.ts'
import { amend, openJournal } from '../ledger/open.ts'
import { resolveWorkspace } from '../core/paths.ts'
import { projectState } from '../ledger/state.ts'
import type { JobOptions } from './options.ts'
import { Secrets } from '../core/secrets.ts'
import { reviewFindings } from '../review/batches.ts'
import { listClaims } from '../ledger/claims.ts'

export interface SecondOpinion {
  /** Why the new review does not count. The earlier verdicts then stand. */
  readonly failure: English<Failure> | null
  readonly state: RunState
}

/** Has an earlier run's findings reviewed again, on its pinned sources. The new verdicts stand; the old stay visible. */
export async function review(run: number, options: JobOptions = {}): Promise<SecondOpinion> {
  refuseInsideLane(msg`start a review`)
  const workspace = resolveWorkspace(options)
  const { journal } = await openJournal(workspace, run, 'work', new Secrets(options.env ?? process.env))
  const { fold } = journal
  const failure = await amend(journal, async () => {
    const subjects = [...fold.delegations.values()]
      .map((record) => ({ started: record.started, findings: listClaims(record) }))
      .filter(({ findings }) => findings.length > 0)
    if (subjects.length === 0) throw new ConductorError('usage', msg`Run ${run} has no findings to review.`)
    const round = [...fold.secondOpinions.values()].flat().reduce((most, one) => Math.max(most, one.round), 0) + 1
    const reviewOne = Effect.fnUntraced(function* ({ started, findings }: (typeof subjects)[number]) {
      const { key, lanes } = started
      const reviewer = yield* (yield* Agents).forReview(started.reviewer ?? lanes[0]?.agent ?? '', '')
      const group = yield* makeStepGroup(key, resolveLimits())
      const step = `${lanes[0]?.name.startsWith(`${key}/`) ? `${key}/` : ''}@opinion-${round}.`
      return yield* reviewFindings({ ...started, group, reviewer }, findings, { round, step })
    })
    const reviews = Effect.forEach(subjects, reviewOne, { concurrency: 'unbounded' })
    return (await runSideWork(workspace, journal, options, reviews)).find(Boolean) ?? null
  })
  return { failure: failure && toEnglish(failure), state: projectState(fold, false) }
}
