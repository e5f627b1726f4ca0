// What a step's earlier attempts mean for its next one. All of it comes from the ledger, so it survives a restart.
import type { AttemptState } from '@conductor/contract/internal/text'
import type { AttemptRecord, Fold } from '../ledger/fold.ts'
import type { AgentJob } from '../core/job.ts'

const FIRST_BACKOFF_MS = 1000
const LONGEST_BACKOFF_MS = 60_000

export class History {
  /** The attempts that asked the same, since the step was last reset. */
  readonly all: readonly AttemptRecord[]
  /** Those that ran to an end of their own. */
  readonly settled: readonly AttemptRecord[]
  /** A repair builds on it. */
  readonly latestAnswer: AttemptRecord | undefined

  constructor(fold: Pick<Fold, 'attempts' | 'floors'>, step: { readonly name: string; readonly ask: string }) {
    const attempts = fold.attempts.get(step.name) ?? []
    this.all = attempts.slice(fold.floors.get(step.name) ?? 0).filter(({ started }) => started.ask === step.ask)
    this.settled = this.all.filter(({ finished }) => finished && finished.status !== 'cut')
    this.latestAnswer = this.settled.findLast(({ finished }) => finished?.status === 'answered')
  }

  used(reason: AttemptState['reason']): number {
    return this.settled.filter(({ started }) => started.reason === reason).length
  }

  /** When the latest attempt may be tried again. `undefined`: it did not end in a transient fault. */
  retryAt(): number | undefined {
    const finished = this.settled.at(-1)?.finished
    const code = finished?.failure?.code
    if (!finished || (code !== 'rate_limited' && code !== 'provider_error')) return undefined
    const { transient = true, retryAfterMs = 0 } = finished.result.failure ?? {}
    // The hash spreads lanes apart as chance would, and gives the same time after a restart.
    const spread = 1 + Number.parseInt(finished.hash.slice(0, 2), 16) / 1024
    const backoff = Math.min(FIRST_BACKOFF_MS * 2 ** this.used('retry') * spread, LONGEST_BACKOFF_MS)
    return transient ? Date.parse(finished.at) + Math.max(retryAfterMs, backoff) : undefined
  }

  /** Where the next attempt starts from. It goes on with an interrupted one only if it can continue its conversation. */
  start(
    agent: string,
    continues: boolean,
  ): Pick<AgentJob, 'carry' | 'reuse'> & { conversation?: string; cut: boolean } {
    const { all, latestAnswer } = this
    const last = all.at(-1)
    const isLost = (record: AttemptRecord): boolean => record.finished?.result.failure?.conversationLost === true
    const findConversation = (record: AttemptRecord | undefined): string | undefined =>
      record && continues && record.started.agent === agent && !all.slice(all.indexOf(record)).some(isLost)
        ? (record.finished?.result.conversation ?? record.conversation)
        : undefined
    const carriedFrom = (record: AttemptRecord | undefined): AgentJob['carry'] =>
      record?.finished ? { changes: record.finished.result.changes, artifacts: record.finished.result.artifacts } : null

    const interrupted = last && !this.settled.includes(last) ? findConversation(last) : undefined
    if (interrupted)
      return {
        conversation: interrupted,
        cut: true,
        reuse: true,
        carry: carriedFrom(last) ?? carriedFrom(latestAnswer),
      }
    const conversation = findConversation(latestAnswer)
    return {
      ...(conversation && { conversation }),
      cut: false,
      reuse: !!latestAnswer && latestAnswer === last,
      carry: carriedFrom(latestAnswer),
    }
  }
}
