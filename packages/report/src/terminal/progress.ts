import type { AttemptState, LaneStatus, Language, RunState } from '@conductor/contract'
import { msg, readText } from '@conductor/contract/internal/text'
import { count, duration } from '../format.ts'
import { oneLine } from '../inert.ts'
import type { LiveOptions, ProgressOptions } from '../options.ts'
import { clip, pad, widest } from './columns.ts'
import { LOOKS, Screen } from './screen.ts'
import { taskLines } from './tasks.ts'
import { translate, type Translator } from '../translate.ts'
import { ATTEMPT_REASONS, STATUSES, andMore, countOfKind, pair } from '../words.ts'

interface Step {
  readonly name: string
  readonly status: LaneStatus
  /** What to show once it has ended. */
  readonly ending: string
}

// What is shown first when not every row fits.
const URGENCY: readonly LaneStatus[] = ['running', 'failed', 'blocked', 'pending', 'cancelled', 'passed']

/** The live view: a heading, then a row for each lane and running review. Never wider or taller than given. */
export function renderProgress(state: RunState, options: ProgressOptions): string[] {
  if (options.width < 1 || options.height < 1) return []
  const screen = new Screen(options, state.lang)
  const { t } = screen
  if (state.tasks)
    return [heading(state, options.now, screen), ...taskLines(state, screen, options.height - 1)].slice(
      0,
      options.height,
    )
  const steps = stepsOf(state, options.lang ?? state.lang)
  const room = options.height - 1
  const shown = steps.length <= room ? steps : mostUrgent(steps, Math.max(0, room - 1))
  const attempts = Map.groupBy(state.attempts, ({ step }) => step)
  const rows = shown.map((step) => {
    const own = attempts.get(step.name) ?? []
    return {
      ...LOOKS[step.status],
      name: clip(oneLine(step.name), Math.max(8, Math.floor(options.width / 3))),
      status: t(STATUSES[step.status]),
      time:
        own.length === 0 ? '' : duration(own.reduce((sum, attempt) => sum + timeOf(attempt, state, options.now), 0)),
      action: oneLine(step.status === 'running' ? actionOf(step.name, own.at(-1), options, t) : step.ending),
    }
  })
  const [names = 0, statuses = 0, times = 0] = (['name', 'status', 'time'] as const).map((column) =>
    widest(rows.map((row) => row[column])),
  )
  const lines = rows.map(({ mark, tone, name, status, time, action }) =>
    screen.row([
      [`  ${mark} `, tone],
      [pad(name, names + 2)],
      [pad(status, statuses + 2), tone],
      [time.padStart(times), 'dim'],
      [action && `  ${action}`, 'dim'],
    ]),
  )
  if (shown.length < steps.length) lines.push(screen.row([[`  ${t(andMore(steps.length - shown.length))}`, 'dim']]))
  const { command, now } = options
  if (command && steps.length === 0)
    lines.push(screen.row([['  ● ', 'cyan'], [oneLine(command.label)], [`  ${duration(now - command.since)}`, 'dim']]))
  return [heading(state, options.now, screen), ...lines].slice(0, options.height)
}

function heading(state: RunState, now: number, screen: Screen): string {
  const { t } = screen
  const { mark, tone } = LOOKS[state.status]
  const sinceUpdate = state.status === 'running' ? Math.max(0, now - Date.parse(state.updatedAt)) : 0
  const passed = state.lanes.filter(({ status }) => status === 'passed').length
  const failed = state.lanes.filter(({ status }) => status === 'failed').length
  const lead = [
    [`${mark} ${t(msg`Run ${state.run} ${STATUSES[state.status]}`)}`, tone],
    [` · ${oneLine(state.name)}`, 'bold'],
    [` · ${duration(state.elapsedMs + sinceUpdate)}`, 'dim'],
  ] as const
  const landed = state.tasks?.filter(({ status }) => status === 'landed').length ?? 0
  if (state.tasks) return screen.row([...lead, [` · ${t(msg`${landed}/${state.tasks.length} tasks landed`)}`, 'dim']])
  return screen.row([
    ...lead,
    [state.lanes.length > 0 ? ` · ${t(msg`${count(passed)}/${count(state.lanes.length)} lanes passed`)}` : '', 'dim'],
    [failed > 0 ? ` · ${t(countOfKind(failed, STATUSES.failed))}` : '', 'red'],
  ])
}

function stepsOf(state: RunState, lang: Language): Step[] {
  return [
    ...state.lanes.map(({ name, status, failure }) => ({
      name,
      status,
      ending: failure ? `${failure.code}: ${translate(readText(failure, 'message'), lang)}` : '',
    })),
    ...state.attempts.flatMap(({ step, role, status }) =>
      role === 'review' && status === 'running' ? { name: step, status, ending: '' } : [],
    ),
  ]
}

function mostUrgent(steps: readonly Step[], limit: number): Step[] {
  const kept = new Set(URGENCY.flatMap((status) => steps.filter((step) => step.status === status)).slice(0, limit))
  return steps.filter((step) => kept.has(step))
}

function timeOf({ startedAt, endedAt, status }: AttemptState, state: RunState, now: number): number {
  // An attempt whose owner died has no known end, and its clock must not run on.
  const live = status === 'running' && state.status === 'running'
  return Math.max(0, (live ? now : Date.parse(endedAt ?? startedAt)) - Date.parse(startedAt))
}

function actionOf(step: string, last: AttemptState | undefined, { actions }: LiveOptions, t: Translator): string {
  const action = Object.hasOwn(actions, step) ? (actions[step] ?? '') : ''
  if (!last || last.attempt === 1) return action
  return t(pair(msg`attempt ${last.attempt}`, action || t(ATTEMPT_REASONS[last.reason])))
}
