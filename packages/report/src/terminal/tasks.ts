import type { RunState, TaskStatus } from '@conductor/contract'
import { oneLine } from '../inert.ts'
import { listTaskLines } from '../tasks.ts'
import { clip, pad, widest, widthOf } from './columns.ts'
import { LOOKS, type Screen } from './screen.ts'
import { TASK_STATUSES, andMore } from '../words.ts'

const LOOK = { ...LOOKS, landed: LOOKS.passed, held: LOOKS.cancelled }
/** What is shown first when not every row fits. */
const URGENCY: readonly TaskStatus[] = ['waiting', 'running', 'failed', 'held', 'pending', 'landed']

/** One line for each task, in at most `room` lines. A note gives way to the command that follows it. */
export function taskLines(state: RunState, screen: Screen, room = Infinity): string[] {
  const { t, width } = screen
  const all = listTaskLines(state, t)
  const urgent = URGENCY.flatMap((status) => all.filter((task) => task.status === status))
  const kept = new Set(all.length <= room ? all : urgent.slice(0, Math.max(0, room - 1)))
  const rows = all
    .filter((task) => kept.has(task))
    .map((task) => ({
      ...task,
      name: clip(oneLine(task.name), Math.max(8, Math.floor(width / 4))),
      word: t(TASK_STATUSES[task.status]),
    }))
  const [names = 0, words = 0, costs = 0] = (['name', 'word', 'cost'] as const).map(
    (column) => widest(rows.map((row) => row[column])) + 2,
  )
  const lines = rows.map(({ name, status, word, cost, note, next }) => {
    const { mark, tone } = LOOK[status]
    const command = next && `  → ${oneLine(next)}`
    const left = width - 4 - names - words - costs - widthOf(command)
    const cells = screen.row([
      [`  ${mark} `, tone],
      [pad(name, names)],
      [pad(word, words), tone],
      [pad(cost, costs), 'dim'],
      [clip(oneLine(note), Math.max(24, left))],
    ])
    return cells + (room === Infinity || left >= 24 ? screen.paint(command, 'cyan') : '')
  })
  return rows.length < all.length
    ? [...lines, screen.row([[`  ${t(andMore(all.length - rows.length))}`, 'dim']])]
    : lines
}
