import type { Language, RunEvent, RunState } from '@conductor/contract'
import { msg } from '@conductor/contract/internal/text'
import { renderEvent } from '@conductor/report/internal'
import type { Args } from '../flags.ts'
import { canRedraw, LiveView } from './live.ts'
import { say } from './output.ts'
import { localized } from '../language.ts'

const REDRAW_MS = 150
const BESIDE_TASKS = new Set<RunEvent['type']>(['task', 'notice', 'decision', 'stopped'])

export interface Progress {
  readonly onEvent: (event: RunEvent) => void
  /** Starts the live view, where there is a terminal for one. */
  show(state: () => RunState): void
  end(): void
}

/** A terminal gets a live view of the lanes. A pipe gets one plain line for each event. */
export function progressFor(args: Args, lang: Language | undefined): Progress {
  const view = new LiveView(args)
  const actions: Record<string, string> = Object.create(null) as Record<string, string>
  let timer: NodeJS.Timeout | undefined
  let lines: string[] = []
  let hasTasks = false
  const flush = (): void => {
    if (lines.length > 0) say(lines.join('\n'))
    lines = []
  }
  return {
    onEvent(given) {
      const event = localized(given)
      // A task's row stands for its lanes, which pass even where their work then fails the gates.
      hasTasks ||= event.type === 'task'
      if (hasTasks && !BESIDE_TASKS.has(event.type)) return
      if (event.type === 'progress') actions[event.step] = event.action
      // A playbook's own commands belong to no lane.
      if (event.type === 'progress' && event.step.startsWith('@tree')) {
        view.showCommand(event.action)
        if (!timer) say(msg`Running ${event.action}`)
      }
      if (event.type === 'attempt') delete actions[event.step]
      const line =
        timer && event.type !== 'notice' && event.type !== 'decision' ? undefined : renderEvent(given, { lang })
      if (!line) return
      if (timer) view.clear()
      if (lines.push(line) === 1) queueMicrotask(flush)
    },
    show(state) {
      const draw = (): void => {
        const began = performance.now()
        view.draw(state(), actions)
        // A run with thousands of lanes is drawn less often, so that drawing stays a small part of the work.
        timer = setTimeout(draw, Math.max(REDRAW_MS, (performance.now() - began) * 20))
      }
      if (canRedraw()) draw()
    },
    end() {
      if (timer) view.clear()
      clearTimeout(timer)
      timer = undefined
      flush()
    },
  }
}
