// The one reader of task lists. Each format's parser is loaded only when a file needs it.
import { stripVTControlCharacters } from 'node:util'
import { ContractError } from '@conductor/contract'
import { msg } from '@conductor/contract/internal/text'
import { readJsonLinesTasks, readJsonTasks, readYamlTasks } from './task-data.ts'
import { type PlannedTask, planTasks, type TaskEntry, TaskFileError } from './task-entry.ts'
import { nameByLabels, readMarks } from './task-marks.ts'

export type { PlannedTask }

const BULLET = /^(?:[-*+•–]\s+|\d{1,4}[.)]\s+|\d{1,4}、\s*)/
const TABBED_HEAD = /^(?=.*\S\t+\S)(?:.*\t)?(?:brief|task|description|prompt|title|summary|任务|描述)(?:\t|\n)/i
/** What `gh issue list` prints into a file. */
const ISSUE_ROW = /^\d+\t(?:OPEN|CLOSED)\t/
/** A checkbox, a task's heading, a comment or a code fence. */
const MARKDOWN = /^\s*(?:(?:[-*+•–]|\d+[.)])?\s*\[[ x]\]\s|#+\s+(?:task\s*|任务\s*|T)\d|<!--|```)/im

/**
 * The open tasks of a file in Markdown, YAML, JSON, JSON Lines, CSV or TSV, or with a task a line. Throws a
 * `ContractError` that names the fault. Tasks with no name are numbered, after `tasksBefore` others.
 */
export async function readTasks(text: string, fileName: string, tasksBefore = 0): Promise<PlannedTask[]> {
  try {
    return planTasks(await readEntries(tidy(text), fileName), tasksBefore)
  } catch (error) {
    const fix = error instanceof TaskFileError ? error.fix : msg`Correct it there.`
    throw new ContractError(msg`task file "${fileName}"`, [{ path: '', message: (error as Error).message, fix }])
  }
}

/** Undoes what editors, terminals and chats add: other line ends, colours, no-break spaces, a code fence. */
function tidy(content: string): string {
  const plain = stripVTControlCharacters(content)
    .replace(/^\ufeff/, '')
    .replaceAll('\x1a', '')
    .replaceAll('\0', '')
    .replace(/\r\n?/g, '\n')
    .replaceAll('\u00a0', ' ')
  const [, fenced] = /^\s*```\w*(\n[^]*\n)```\s*$/.exec(plain) ?? []
  // A file may also start with one code block and end with another.
  const isWrapped = fenced !== undefined && !/^```\s*$/.test(/^```.*$/m.exec(fenced)?.[0] ?? '')
  return isWrapped ? fenced : plain
}

function removeIndent(content: string): string {
  const indent = (content.match(/^[ \t]*(?=\S)/gm) ?? []).reduce((least, { length }) => Math.min(least, length), 99)
  return content.replace(new RegExp(`^[ \\t]{${indent}}`, 'gm'), '')
}

async function readEntries(content: string, fileName: string): Promise<TaskEntry[]> {
  if (!content.trim()) return []
  // Notepad adds ".txt" to whatever it is asked to save.
  const type = /\.(\w+)$/.exec(fileName.toLowerCase().replace(/\.txt$/, ''))?.[1] ?? ''
  if (/^(xlsx?|ods)$/.test(type)) throw new TaskFileError(msg`A workbook is not read.`, msg`Save its sheet as CSV.`)
  if (type === 'xml') throw new TaskFileError(msg`XML is not read.`, msg`Export the issues as CSV.`)
  if (ISSUE_ROW.test(content)) return (await import('./task-table.ts')).readIssueRows(content)
  // Excel's "Text" formats are tables too.
  if (/^(csv|tsv)$/.test(type) || TABBED_HEAD.test(content))
    return (await import('./task-table.ts')).readTaskTable(content)
  if (/^ya?ml$/.test(type)) return readYamlTasks(content)
  if (/^(jsonl|ndjson)$/.test(type) && !/^\s*\[/.test(content)) return readJsonLinesTasks(content)
  if (/^jsonc?$/.test(type) || /^\s*(\[\s*["{]|\{\s*")/.test(content)) return readJsonTasks(content)
  if (/^(md|mdx|markdown)$/.test(type) || MARKDOWN.test(content))
    return (await import('./task-markdown.ts')).readMarkdownTasks(removeIndent(content))
  return readLines(content)
}

function readLines(content: string): TaskEntry[] {
  const rows = content.split('\n').filter((line) => line.trim() && !/^\s*(#+(\s|$)|-{3,}\s*$)/.test(line))
  const indentOf = (line: string): number => line.replaceAll('\t', '    ').search(/\S/)
  const [first = '', second = ''] = rows.map((row) => row.trim())
  if (/[:：]$/.test(first) && !BULLET.test(first) && BULLET.test(second)) rows.shift()
  const tasks: string[] = []
  let bulletAt = Infinity
  for (const row of rows) {
    // What is indented under a bullet belongs to it.
    if (indentOf(row) > bulletAt + 1) tasks.push(`${tasks.pop()}\n${row.trim()}`)
    else {
      bulletAt = BULLET.test(row.trim()) ? indentOf(row) : Infinity
      tasks.push(row.trim().replace(BULLET, ''))
    }
  }
  return nameByLabels(tasks.map(readMarks))
}
