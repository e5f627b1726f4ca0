import type { Failure, RunEvent } from '@conductor/contract'
import { msg } from '@conductor/contract/internal/text'
import { oneLine } from '../inert.ts'
import type { LanguageOptions } from '../options.ts'
import { createTranslator, localize, type Translator } from '../translate.ts'
import { ATTEMPT_REASONS, REJECTED, STATUSES, TASK_STATUSES, aside, commaList, pair } from '../words.ts'

/** One plain line with no line feed, or `undefined` for an event that is not worth one. */
export function renderEvent(event: RunEvent, options: LanguageOptions = {}): string | undefined {
  const line = sentence(localize(event, options.lang), createTranslator(options.lang))
  return line && oneLine(line)
}

function sentence(event: RunEvent, t: Translator): string | undefined {
  const failed = ({ code, message }: Failure): string => t(pair(aside(STATUSES.failed, code), message))
  switch (event.type) {
    case 'started':
      return t(
        event.resumed ? msg`Run ${event.run} resumed: ${event.name}` : msg`Run ${event.run} started: ${event.name}`,
      )
    case 'notice':
      return t(pair(msg`Note`, event.message))
    case 'case':
      return t(
        pair(msg`Negative case ${event.name}`, event.rejected ? t(msg`rejected, as it must be`) : t(REJECTED.no)),
      )
    case 'attempt': {
      const notes = event.attempt > 1 ? [event.agent, t(msg`attempt ${event.attempt}`)] : [event.agent]
      return t(pair(`[${event.step}]`, aside(ATTEMPT_REASONS[event.reason], commaList(notes))))
    }
    case 'lane':
      if (event.status === 'pending' || event.status === 'running') return undefined
      return t(pair(`[${event.lane}]`, event.failure ? failed(event.failure) : t(STATUSES[event.status])))
    case 'review':
      return t(pair(msg`Review of ${event.delegation}`, event.failure ? failed(event.failure) : t(msg`done`)))
    case 'task': {
      const { name, status, note } = event.task
      if (status === 'pending') return undefined
      if (status === 'running') return note && t(pair(`[${name}]`, note))
      return t(pair(`[${name}]`, note ? t(aside(TASK_STATUSES[status], note)) : t(TASK_STATUSES[status])))
    }
    case 'decision': {
      const { id, answer, question } = event.decision
      return t(pair(msg`Decision ${id}`, answer === null ? question : t(aside(msg`Answer`, answer))))
    }
    case 'stopped':
      return t(msg`Run ${event.run} ${STATUSES[event.status]}`)
    default:
      return undefined
  }
}
