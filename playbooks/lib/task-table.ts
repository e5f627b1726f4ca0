// Tasks as a spreadsheet saves them: a row each, under a row that names the columns.
import { msg } from '@conductor/contract/internal/text'
import Papa from 'papaparse'
import { type TaskEntry, TaskFileError } from './task-entry.ts'
import { isClosed } from './task-export.ts'
import { splitNames } from './task-marks.ts'

const DELIMITERS = [',', '\t', ';', '|']
/** A title, a date and an empty row or two may stand above the columns' names. */
const MOST_TITLE_ROWS = 10

const COLUMNS = {
  name: /^(?:(?:task)?(?:name|id)|(?:issue|workitem)?key|任务名称?|名称|(?:任务)?编号)$/,
  title: /^(?:title|summary|(?:任务)?标题)$/,
  brief: /^(?:brief|tasks?|(?:task)?description|body|prompt|任务|(?:任务)?(?:描述|内容|说明))$/,
  artifacts: /^(?:artifacts?|产物|交付物)$/,
  needs: /^(?:needs|dependson|依赖)$/,
  blockers: /^(?:blockedby|inwardissuelink\(blocks\))$/,
  write: /^write$/,
}
const STATUS = /^(?:status|state|status category|resolution|状态)$/i
/** Columns that only a tracker's export has. Of its dozens of others, few say anything of the work. */
const EXPORTED = /^(?:issue key|issue id|work item key|cycle number)$/i
const WORTH_KEEPING = /label|priority|component|type|environment|acceptance|reproduce|^comment/i

type Column = keyof typeof COLUMNS
type Row = readonly string[]

const findColumn = (head: string): Column | undefined =>
  (Object.keys(COLUMNS) as Column[]).find((column) =>
    COLUMNS[column].test(head.toLowerCase().replace(/[\s_*:：-]/g, '')),
  )

const filled = (row: Row): string[] => row.filter(Boolean)

export const isHeadRow = (row: Row): boolean =>
  row.some((cell) => findColumn(cell) === 'brief' || findColumn(cell) === 'title')

export function readTaskTable(content: string): TaskEntry[] {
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
      throw new TaskFileError(
        msg`No row names its columns.`,
        msg`Put one above the tasks, and call the column with the tasks "task".`,
      )
    return (tables[0]?.rows.flatMap(filled) ?? []).map((brief) => ({ brief }))
  }
  const { rows, head, headAt, badRow } = table
  const firstRow = hint ? 2 : 1
  if (badRow !== undefined)
    throw new TaskFileError(
      msg`Row ${badRow + firstRow} has a quote mark that is not closed.`,
      msg`Save it from a spreadsheet again.`,
    )
  return readRows(head, rows.slice(headAt + 1), headAt + 1 + firstRow)
}

/** `gh issue list` names no columns, and quotes nothing. */
export function readIssueRows(content: string): TaskEntry[] {
  const rows = content
    .split('\n')
    .filter((line) => line.trim())
    .map((line) => line.split('\t'))
  return rows.map(([number, state = '', title = '']) => ({
    name: `issue-${number}`,
    brief: title,
    isDone: isClosed(state),
  }))
}

/** Other columns, such as an owner or a priority, are added to the brief under their names. */
export function readRows(head: Row, rows: readonly Row[], firstRow: number): TaskEntry[] {
  const entries = rows.flatMap((row, at) =>
    filled(row).length === 0 || row.join() === head.join() ? [] : readRow(row, head, at + firstRow),
  )
  // A title serves as a name only where no other row has it.
  const byTitle = Map.groupBy(entries, ({ aliases }) => aliases?.[0])
  return entries.map((entry) => {
    const [title] = entry.aliases ?? []
    return entry.name === undefined &&
      title !== entry.brief &&
      byTitle.get(title)?.length === 1 &&
      head.some((cell) => findColumn(cell) === 'brief')
      ? { ...entry, name: title }
      : entry
  })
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
    .filter(isHeadRow)
    .toSorted((a, b) => filled(b).length - filled(a).length)
  return { rows, head, headAt: rows.indexOf(head as string[]), badRow: errors[0]?.row }
}

function readRow(row: Row, head: Row, number: number): TaskEntry {
  if (filled(row.slice(head.length)).length > 0)
    throw new TaskFileError(
      msg`Row ${number} has more cells than there are columns.`,
      msg`Put quotes around a text that holds the delimiter.`,
    )
  const under = (wanted: Column): string[] => filled(row.filter((_, at) => findColumn(head[at] ?? '') === wanted))
  const listPaths = (column: Column): string[] =>
    filled(under(column).flatMap((cell) => cell.split(/\s*[,;，；、\n](?![^{]*\})\s*/)))
  const [name, ...otherNames] = under('name')
  const text = [...under('title'), ...under('brief')]
  if (text.length === 0) throw new TaskFileError(msg`Row ${number} has no task.`, msg`Fill it in, or remove the row.`)

  const isExport = head.some((cell) => EXPORTED.test(cell))
  const others = row.flatMap((cell, at) => {
    const label = head[at] ?? ''
    return cell && label && !findColumn(label) && (!isExport || WORTH_KEEPING.test(label)) ? `${label}: ${cell}` : []
  })
  return {
    name,
    aliases: under('title'),
    brief: [...otherNames, ...text, ...others].join('\n'),
    needs: under('needs').flatMap(splitNames),
    mentions: under('blockers').flatMap(splitNames),
    write: listPaths('write'),
    artifacts: listPaths('artifacts'),
    isDone: row.some((cell, at) => STATUS.test(head[at] ?? '') && isClosed(cell)),
  }
}
