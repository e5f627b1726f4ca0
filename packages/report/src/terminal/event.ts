import type { Failure, RunEvent } from '@conductor/contract'
import { oneLine } from '../inert.ts'
import { type Messages, messages } from '../messages/index.ts'
import { translate } from '../messages/translate.ts'
import type { LanguageOptions } from '../options.ts'

/** One plain line with no line feed, or `undefined` for an event that is not worth one. */
export function renderEvent(event: RunEvent, options: LanguageOptions = {}): string | undefined {
  const line = sentence(event, messages(options.lang), (text) => translate(text, options.lang))
  return line && oneLine(line)
}

function sentence(event: RunEvent, m: Messages, t: (text: string) => string): string | undefined {
  const failed = ({ code, message }: Failure): string => m.pair(m.aside(m.status.failed, code), t(message))
  switch (event.type) {
    case 'started':
      return (event.resumed ? m.event.resumed : m.event.started)(event.run, event.name)
    case 'notice':
      return m.pair(m.event.notice, t(event.message))
    case 'case':
      return m.pair(m.event.case(t(event.name)), event.rejected ? m.rejected.yes : m.rejected.no)
    case 'attempt': {
      const notes = event.attempt > 1 ? [event.agent, m.progress.attempt(event.attempt)] : [event.agent]
      return m.pair(`[${event.step}]`, m.aside(m.reason[event.reason], m.list(notes)))
    }
    case 'lane':
      if (event.status === 'pending' || event.status === 'running') return undefined
      return m.pair(`[${event.lane}]`, event.failure ? failed(event.failure) : m.status[event.status])
    case 'review':
      return m.pair(m.failed.review(event.delegation), event.failure ? failed(event.failure) : m.event.reviewed)
    case 'task': {
      const { name, status, note } = event.task
      if (status === 'pending') return undefined
      if (status === 'running') return note && m.pair(`[${name}]`, t(note))
      return m.pair(`[${name}]`, note ? m.aside(m.tasks.status[status], t(note)) : m.tasks.status[status])
    }
    case 'decision': {
      const { id, answer, question } = event.decision
      return m.pair(m.card.title(id), answer === null ? question : m.aside(m.label.answer, answer))
    }
    case 'stopped':
      return m.title(event.run, m.status[event.status])
    default:
      return undefined
  }
}
