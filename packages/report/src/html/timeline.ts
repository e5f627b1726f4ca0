import type { AttemptState, RunState } from '@conductor/contract'
import { msg } from '@conductor/contract/internal/text'
import { duration } from '../format.ts'
import { type Content, markup } from '../markup.ts'
import type { Page } from './parts.ts'
import { ATTEMPT_STATUSES, andMore, commaList, pair } from '../words.ts'

const MOST_ROWS = 200

interface Bar {
  readonly attempt: AttemptState
  readonly start: number
  readonly length: number
}

export function timeline(state: RunState, { t }: Page): Content {
  const bars = barsOf(state)
  if (bars.length === 0) return false
  const total = bars.reduce((end, { start, length }) => Math.max(end, start + length), 1)
  const percent = (ms: number): string => `${((ms / total) * 100).toFixed(2)}%`
  const steps = [...Map.groupBy(bars, ({ attempt }) => attempt.step)]
  const rows = steps.slice(0, MOST_ROWS).map(([step, own]) => {
    const drawn = own.map(({ attempt, start, length }) => {
      const ending = attempt.failure?.code ?? t(ATTEMPT_STATUSES[attempt.status])
      const title = t(pair(msg`attempt ${attempt.attempt}`, commaList([attempt.agent, duration(length), ending])))
      return markup`<i class="bar ${attempt.status}" role="img" title="${title}" style="left:${percent(start)};width:${percent(length)}"></i>`
    })
    const time = duration(own.reduce((sum, { length }) => sum + length, 0))
    return markup`<span>${step}</span><div class="track">${drawn}</div><small>${time}</small>`
  })
  const legend = [...new Set(state.attempts.map(({ status }) => status))].map(
    (status) => markup`<span><i class="bar ${status}"></i>${t(ATTEMPT_STATUSES[status])}</span>`,
  )
  const rest = steps.length > MOST_ROWS && markup`<span>${t(andMore(steps.length - MOST_ROWS))}</span>`
  return markup`<div class="card"><div class="timeline">${rows}</div><div class="legend">${legend}${rest}</div></div>`
}

/** Time in which no agent ran is cut out, so that a night spent waiting does not flatten the bars. */
function barsOf({ attempts, updatedAt }: RunState): Bar[] {
  const timed = attempts.map((attempt) => {
    const from = Date.parse(attempt.startedAt)
    const to = Date.parse(attempt.endedAt ?? (attempt.status === 'running' ? updatedAt : attempt.startedAt))
    return { attempt, from, length: Math.max(0, to - from) }
  })
  let idle = 0
  let busyUntil = 0
  return timed
    .sort((a, b) => a.from - b.from)
    .map(({ attempt, from, length }) => {
      idle += Math.max(0, from - busyUntil)
      busyUntil = Math.max(busyUntil, from + length)
      return { attempt, start: from - idle, length }
    })
}
