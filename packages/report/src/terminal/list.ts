import type { RunState } from '@conductor/contract'
import { msg } from '@conductor/contract/internal/text'
import { count, duration, moment } from '../format.ts'
import { oneLine } from '../inert.ts'
import type { TerminalOptions } from '../options.ts'
import { clip, pad, widest } from './columns.ts'
import { LOOKS, Screen, type Tone } from './screen.ts'
import { APPLICATIONS, HEADINGS, STATUSES, commaList } from '../words.ts'

const NAME = 2

/** A table of runs, in the order given. Ends with a line feed. */
export function renderList(states: readonly RunState[], options: TerminalOptions = {}): string {
  const screen = new Screen(options, states[0]?.lang)
  const { t } = screen
  if (states.length === 0) return `${t(msg`No runs yet. Start one with: conductor run FILE`)}\n`
  const head = [
    t(msg`Run`),
    t(msg`Status`),
    t(msg`Name`),
    t(HEADINGS.lanes),
    t(HEADINGS.findings),
    t(msg`Time`),
    t(msg`Started`),
  ]
  const rows = states.map((state) => ({
    cells: cellsOf(
      state,
      t(commaList([t(STATUSES[state.status]), ...(isApplied(state) ? [t(APPLICATIONS.applied)] : [])])),
    ),
    tone: LOOKS[state.status].tone,
  }))
  const widths = head.map((title, column) => widest([title, ...rows.map(({ cells }) => cells[column] ?? '')]))
  const spare = widths.reduce((left, width) => left - width - 2, screen.width + 2)
  const name = widths[NAME] ?? 0
  widths[NAME] = Math.min(name, Math.max(12, name + spare))
  const line = (cells: readonly string[], toneOf: (column: number) => Tone): string =>
    screen.row(
      widths.map((width, column) => {
        const cell = clip(cells[column] ?? '', width)
        return [column === widths.length - 1 ? cell : pad(cell, width + 2), toneOf(column)]
      }),
    )
  const lines = rows.map(({ cells, tone }) => line(cells, (column) => (column === 1 ? tone : 'plain')))
  return `${[line(head, () => 'dim'), ...lines].join('\n')}\n`
}

const isApplied = ({ applications }: RunState): boolean => applications.some(({ status }) => status === 'applied')

function cellsOf(state: RunState, status: string): string[] {
  const { lanes, findings } = state
  const complete = state.status === 'passed' || state.status === 'flagged'
  return [
    String(state.run),
    status,
    oneLine(state.name),
    `${lanes.filter((lane) => lane.status === 'passed').length}/${lanes.length}`,
    // A run that did not finish has not shown that there are none.
    findings.length > 0 || complete ? count(findings.length) : '-',
    duration(state.elapsedMs),
    oneLine(moment(state.startedAt)),
  ]
}
