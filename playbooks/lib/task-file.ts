import { stripVTControlCharacters } from 'node:util'
import type { ParseError } from 'jsonc-parser'
import { z } from 'zod'

export interface Task {
  readonly name?: string | undefined
  readonly brief: string
  readonly artifacts?: readonly string[] | undefined
}

const FIELDS = new Map([
  ...['name', 'id', 'title'].map((key) => [key, 'name'] as const),
  ...['brief', 'task', 'description', 'prompt'].map((key) => [key, 'brief'] as const),
  ...['artifacts', 'artifact'].map((key) => [key, 'artifacts'] as const),
])
const BULLET = /^(?:[-*+•–]\s+|\d{1,4}[.)]\s+|\d{1,4}、\s*)/
const TABBED_HEAD = /^(?=.*\S\t+\S)(?:.*\t)?(?:brief|task|description|prompt|任务|描述)(?:\t|\n)/i
const SHAPE = 'A task is a line of text, or has a "brief" and perhaps a "name" and "artifacts".'

const text = z.string().trim().min(1, 'is empty')
const taskSchema = z.object({
  name: z.union([text, z.number().transform(String)]).optional(),
  brief: text,
  artifacts: z.union([z.array(text), text.transform((one) => [one])]).optional(),
})

/** Reads JSON, JSON Lines, YAML, CSV, TSV, or a task a line. Throws an error that names the file and the fault. */
export async function parseTaskFile(path: string, content: string): Promise<Task[]> {
  try {
    const items = await itemsOf(path, tidy(content))
    if (items.length === 0) throw new Error('It holds no tasks.')
    return items.map(taskOf)
  } catch (error) {
    throw new Error(`Cannot read the tasks in ${path}. ${(error as Error).message}`, { cause: error })
  }
}

/** Undoes what editors, terminals and chats add: other line ends, colours, no-break spaces, a code fence. */
function tidy(content: string): string {
  return stripVTControlCharacters(content)
    .replaceAll('\x1a', '')
    .replaceAll('\0', '')
    .replace(/\r\n?/g, '\n')
    .replaceAll('\u00a0', ' ')
    .replace(/^\s*```\w*(\n[^]*\n)```\s*$/, '$1')
}

async function itemsOf(path: string, content: string): Promise<unknown[]> {
  if (!content.trim()) return []
  // Notepad adds ".txt" to whatever it is asked to save.
  const type = /\.(\w+)$/.exec(path.toLowerCase().replace(/\.txt$/, ''))?.[1] ?? ''
  if (/^(xlsx?|ods)$/.test(type)) throw new Error('A workbook is not read. Save its sheet as CSV.')
  // Excel's "Text" formats are tables too.
  if (/^(csv|tsv)$/.test(type) || TABBED_HEAD.test(content))
    return (await import('./task-table.ts')).parseTaskTable(content)
  if (/^ya?ml$/.test(type)) return (await yamlDocuments(content)).flatMap(listOf)
  if (/^(jsonl|ndjson)$/.test(type) && !/^\s*\[/.test(content))
    return Promise.all(
      content.split('\n').flatMap((line, index) => (/^\s*(\/\/|#|$)/.test(line) ? [] : [json(line, index + 1)])),
    )
  if (/^jsonc?$/.test(type) || /^\s*(\[\s*["{]|\{\s*")/.test(content)) return listOf(await json(content))
  return lines(content)
}

/** Editors let people write comments and trailing commas. */
async function json(content: string, firstLine = 1): Promise<unknown> {
  const { getNodeValue, parseTree, printParseErrorCode } = await import('jsonc-parser')
  const errors: ParseError[] = []
  const tree = parseTree(content, errors, { allowTrailingComma: true })
  const [error] = errors
  if (!error) return tree && getNodeValue(tree)
  const before = content.slice(0, error.offset).split('\n')
  const fault = printParseErrorCode(error.error)
    .replace(/\B[A-Z]/g, ' $&')
    .toLowerCase()
  throw new Error(
    `It is not valid JSON: ${fault} at line ${firstLine + before.length - 1} column ${(before.at(-1) ?? '').length + 1}.`,
  )
}

async function yamlDocuments(content: string): Promise<unknown[]> {
  const { parseAllDocuments, visit } = await import('yaml')
  // The failsafe schema keeps "1.10" and "no" as they were typed.
  return parseAllDocuments(content, { schema: 'failsafe', merge: true }).map((document) => {
    if (document.errors[0]) throw document.errors[0]
    visit(document, {
      Scalar(_key, { type, value, comment }) {
        if (type === 'PLAIN' && /^\d/.test(comment ?? ''))
          throw new Error(`YAML takes "#${comment}" after "${String(value)}" for a comment. Put the text in quotes.`)
      },
    })
    return document.toJS() as unknown
  })
}

function lines(content: string): string[] {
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
  return tasks.filter((task) => !/^\[x\]\s/i.test(task)).map((task) => task.replace(/^\[ \]\s+/, ''))
}

/** A list, a list under "tasks", one task, or tasks by name. */
function listOf(value: unknown): unknown[] {
  if (Array.isArray(value)) return value
  if (value === null || value === '') return []
  if (typeof value !== 'object') throw new Error('It holds no list. In YAML, start each task with "- ".')
  const entries = Object.entries(value).filter(([key]) => key !== '$schema')
  const listed = entries.find(([key]) => key.toLowerCase() === 'tasks')
  const other = listed && entries.find((entry) => entry !== listed)
  if (other)
    throw new Error(`"${other[0]}" is not read: the file holds only the tasks. Remove it, or give it as a flag.`)
  if (listed) return listOf(listed[1])
  if (entries.some(([key]) => FIELDS.get(key.toLowerCase()) === 'brief')) return [value]
  return entries.map(([name, task]) => named(name, task))
}

function named(name: string, task: unknown): object {
  return typeof task === 'object' && !Array.isArray(task) ? { name, ...task } : { name, brief: task }
}

function taskOf(item: unknown, index: number): Task {
  const fail = (fault: string): never => {
    throw new Error(`Task ${index + 1} ${fault}. ${SHAPE}`)
  }
  if (typeof item === 'string') return item.trim() ? { brief: item.trim() } : fail('is empty')
  if (typeof item !== 'object' || item === null || Array.isArray(item)) return fail(`is ${JSON.stringify(item)}`)
  const entries = Object.entries(item)
  const [key = '', value] = entries[0] ?? []
  // YAML reads "- Summarise: the API" as a pair.
  if (entries.length === 1 && !FIELDS.has(key.toLowerCase()))
    return taskOf(typeof value === 'string' ? `${key}: ${value}` : named(key, value), index)
  const fields: Record<string, unknown> = {}
  for (const [given, content] of entries) {
    const field = FIELDS.get(given.trim().toLowerCase()) ?? fail(`has the unknown field "${given}"`)
    if (field in fields) fail(`gives its ${field} twice, the second time as "${given}"`)
    if (content !== null && content !== '') fields[field] = content
  }
  const parsed = taskSchema.safeParse(fields)
  return parsed.data ?? fail(`has no usable ${String(parsed.error?.issues[0]?.path[0])}`)
}
