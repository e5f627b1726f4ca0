// The change that `done` checked, with what the tests do to each line.
import type { RunState } from '@conductor/contract'
import { msg } from '@conductor/contract/internal/text'
import { type Content, type Markup, markup } from '../markup.ts'
import { type Page } from './parts.ts'
import { TESTED_MARKS } from '../words.ts'

const SIGNS = { tested: '✓', run: '○', 'never-run': '✗', added: '+', removed: '−', context: '' } as const
const EXPLAINED = ['tested', 'run', 'never-run', 'added'] as const

type Mark = keyof typeof SIGNS
type Line = readonly [line: number, mark: Mark, text: string]

interface MarkedFile {
  readonly path: string
  readonly lines: readonly Line[]
  readonly omitted: number
}

const isLine = (line: unknown): line is Line =>
  Array.isArray(line) && typeof line[0] === 'number' && Object.hasOwn(SIGNS, line[1]) && typeof line[2] === 'string'

/** Any playbook may call itself `done`, so the shape is checked. */
function readMarkedFiles({ name, result }: RunState): MarkedFile[] {
  const { diff } = (result?.output ?? {}) as { diff?: unknown }
  if (name !== 'done' || !Array.isArray(diff)) return []
  return (diff as (Partial<MarkedFile> | null)[]).filter(
    (file): file is MarkedFile =>
      typeof file?.path === 'string' &&
      typeof file.omitted === 'number' &&
      Array.isArray(file.lines) &&
      file.lines.every(isLine),
  )
}

/** The run's output, less what this section shows. */
export function omitMarkedFiles(state: RunState): unknown {
  const output = state.result?.output
  return readMarkedFiles(state).length > 0 ? { ...(output as object), diff: undefined } : output
}

export function testedSection(state: RunState, { t }: Page): Content {
  const files = readMarkedFiles(state)
  const legend = EXPLAINED.map(
    (mark) => markup`<span class="mark-${mark}"><b>${SIGNS[mark]}</b> ${t(TESTED_MARKS[mark])}</span>`,
  )
  const row = ([number, mark, text]: Line, index: number, lines: readonly Line[]): Markup => {
    const [before, previous] = lines[index - 1] ?? []
    const followsGap = mark === 'context' && previous === 'context' && before !== number - 1
    const meaning = EXPLAINED.find((one) => one === mark)
    return markup`<div class="line marked mark-${mark}${followsGap && ' gap'}"><span data-line="${mark === 'removed' ? '' : number}"></span><b title="${meaning && t(TESTED_MARKS[meaning])}">${SIGNS[mark]}</b><samp>${text}</samp></div>`
  }
  const figures = files.map(
    ({ path, lines, omitted }) =>
      markup`<figure><figcaption>${path}</figcaption>${lines.map(row)}${omitted > 0 && markup`<figcaption>${t(msg`Lines that are not shown: ${omitted}`)}</figcaption>`}</figure>\n`,
  )
  return files.length > 0 && markup`<div class="legend marks">${legend}</div>${figures}`
}
