// Tasks as a spreadsheet saves them: a row each, under a row that names the columns.
import Papa from 'papaparse'

const DELIMITERS = [',', '\t', ';', '|']
/** A title, a date and an empty row or two may stand above the columns' names. */
const MOST_TITLE_ROWS = 10

const COLUMNS = {
  name: /^(?:(?:task)?(?:name|id)|key|任务名称?|名称|(?:任务)?编号)$/,
  title: /^(?:title|summary|(?:任务)?标题)$/,
  brief: /^(?:brief|tasks?|(?:task)?description|prompt|任务|(?:任务)?(?:描述|内容|说明))$/,
  artifacts: /^(?:artifacts?|产物|交付物)$/,
}

type Column = keyof typeof COLUMNS
type Row = readonly string[]

export interface TableTask {
  readonly name: string
  readonly brief: string
  readonly artifacts: readonly string[] | null
}

const columnOf = (head: string): Column | undefined =>
  (Object.keys(COLUMNS) as Column[]).find((column) =>
    COLUMNS[column].test(head.toLowerCase().replace(/[\s_*:：-]/g, '')),
  )

const filled = (row: Row): string[] => row.filter(Boolean)

/** Other columns, such as an owner or a priority, are added to the brief under their names. */
export function parseTaskTable(content: string): TableTask[] {
  // Excel reads a first line such as `sep=;` as the name of the delimiter.
  const [hint = '', stated] = /^"?sep=(.)"?\n/i.exec(content) ?? []
  const tables = (stated ? [stated] : DELIMITERS).map((delimiter) => split(content.slice(hint.length), delimiter))
  // The right delimiter is the one that sets the most names of columns apart.
  const [table] = tables.toSorted((a, b) => filled(b.head).length - filled(a.head).length)
  if (!table || table.headAt < 0) {
    if (
      tables[0]?.rows.some((row) => filled(row).length > 1) !== false ||
      content.includes('\t') ||
      content.includes(';')
    )
      throw new Error('No row names its columns. Put one above the tasks, and call the column with the tasks "task".')
    return (tables[0]?.rows.flatMap(filled) ?? []).map((brief) => ({ name: '', brief, artifacts: null }))
  }
  const { rows, head, headAt, badRow } = table
  const firstRow = hint ? 2 : 1
  if (badRow !== undefined)
    throw new Error(`Row ${badRow + firstRow} has a quote mark that is not closed. Save it from a spreadsheet again.`)
  return rows.flatMap((row, at) =>
    at <= headAt || filled(row).length === 0 || row.join() === head.join() ? [] : taskOf(row, head, at + firstRow),
  )
}

function split(
  content: string,
  delimiter: string,
): { rows: Row[]; head: Row; headAt: number; badRow: number | undefined } {
  const { data, errors } = Papa.parse<string[]>(content, { delimiter, newline: '\n' })
  const rows = data.map((row) => row.map((cell) => cell.trim()))
  // A title may be the one word "Tasks", so of the rows that could be the head, the fullest is taken.
  const [head = []] = rows
    .slice(0, MOST_TITLE_ROWS + 1)
    .filter((row) => row.some((cell) => columnOf(cell) === 'brief' || columnOf(cell) === 'title'))
    .toSorted((a, b) => filled(b).length - filled(a).length)
  return { rows, head, headAt: rows.indexOf(head as string[]), badRow: errors[0]?.row }
}

function taskOf(row: Row, head: Row, number: number): TableTask {
  if (filled(row.slice(head.length)).length > 0)
    throw new Error(
      `Row ${number} has more cells than there are columns. Put quotes around a text that holds the delimiter.`,
    )
  const under = (wanted: Column): string[] => filled(row.filter((_, at) => columnOf(head[at] ?? '') === wanted))
  const [name = '', ...words] = [...under('name'), ...under('title')]
  const [briefs, isTitleOnly] = [under('brief'), !head.some((cell) => columnOf(cell) === 'brief')]
  const text = isTitleOnly ? under('title') : briefs.length > 0 ? [...words, ...briefs] : []
  if (text.length === 0) throw new Error(`Row ${number} has no task. Fill it in, or remove the row.`)
  const others = row.flatMap((cell, at) => (cell && head[at] && !columnOf(head[at]) ? `${head[at]}: ${cell}` : []))
  const artifacts = filled(under('artifacts').flatMap((cell) => cell.split(/\s*[,;，；、\n]\s*/)))
  return {
    name: isTitleOnly ? (under('name')[0] ?? '') : name,
    brief: [...text, ...others].join('\n'),
    artifacts: artifacts.length > 0 ? artifacts : null,
  }
}
