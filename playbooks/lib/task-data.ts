// Tasks in JSON, JSON Lines and YAML.
import { english, msg, type Text } from '@conductor/contract/internal/text'
import type { ParseError } from 'jsonc-parser'
import { z } from 'zod'
import { type TaskEntry, TaskFileError } from './task-entry.ts'
import { readExport } from './task-export.ts'
import { splitNames } from './task-marks.ts'

const FIELDS = new Map([
  ...['name', 'id', 'title'].map((key) => [key, 'name'] as const),
  ...['brief', 'task', 'description', 'prompt'].map((key) => [key, 'brief'] as const),
  ...['artifacts', 'artifact'].map((key) => [key, 'artifacts'] as const),
  ...['needs', 'depends_on', 'dependson', 'dependencies'].map((key) => [key, 'needs'] as const),
  ['write', 'write'] as const,
])
const SHAPE = msg`A task is a line of text, or has a "brief" and perhaps a "name", "needs", "write" and "artifacts".`

const text = z
  .string()
  .trim()
  .min(1, english(msg`is empty`))
const name = z.union([text, z.number().transform(String)])
const paths = z.union([z.array(text), text.transform((one) => [one])])
const taskSchema = z.object({
  name: name.optional(),
  brief: text,
  needs: z.union([z.array(name), name.transform(splitNames)]).optional(),
  write: paths.optional(),
  artifacts: paths.optional(),
})

export async function readJsonTasks(content: string): Promise<TaskEntry[]> {
  const value = await parseJson(content)
  return readExport(value) ?? listTasks(value).map(readTask)
}

export async function readJsonLinesTasks(content: string): Promise<TaskEntry[]> {
  const values = await Promise.all(
    content.split('\n').flatMap((line, index) => (/^\s*(\/\/|#|$)/.test(line) ? [] : [parseJson(line, index + 1)])),
  )
  return readExport(values) ?? values.map(readTask)
}

export const readYamlTasks = async (content: string): Promise<TaskEntry[]> =>
  (await parseYaml(content)).flatMap(listTasks).map(readTask)

/** Editors let people write comments and trailing commas. */
async function parseJson(content: string, firstLine = 1): Promise<unknown> {
  const { getNodeValue, parseTree, printParseErrorCode } = await import('jsonc-parser')
  const errors: ParseError[] = []
  const tree = parseTree(content, errors, { allowTrailingComma: true })
  const [error] = errors
  if (!error) return tree && getNodeValue(tree)
  const before = content.slice(0, error.offset).split('\n')
  const fault = printParseErrorCode(error.error)
    .replace(/\B[A-Z]/g, ' $&')
    .toLowerCase()
  throw new TaskFileError(
    msg`It is not valid JSON: ${fault} at line ${firstLine + before.length - 1} column ${(before.at(-1) ?? '').length + 1}.`,
    msg`Correct it there.`,
  )
}

async function parseYaml(content: string): Promise<unknown[]> {
  const { parseAllDocuments, visit } = await import('yaml')
  // The failsafe schema keeps "1.10" and "no" as they were typed.
  return parseAllDocuments(content, { schema: 'failsafe', merge: true }).map((document) => {
    if (document.errors[0]) throw new TaskFileError(document.errors[0].message.trim(), msg`Correct it there.`)
    visit(document, {
      Scalar(_key, { type, value, comment }) {
        if (type === 'PLAIN' && /^\d/.test(comment ?? ''))
          throw new TaskFileError(
            msg`YAML takes "#${comment}" after "${String(value)}" for a comment.`,
            msg`Put the text in quotes.`,
          )
      },
    })
    return document.toJS() as unknown
  })
}

/** A list, a list under "tasks", one task, or tasks by name. */
function listTasks(value: unknown): unknown[] {
  if (Array.isArray(value)) return value
  if (value === null || value === '') return []
  if (typeof value !== 'object')
    throw new TaskFileError(msg`It holds no list.`, msg`In YAML, start each task with "- ".`)
  const entries = Object.entries(value).filter(([key]) => key !== '$schema')
  const listed = entries.find(([key]) => key.toLowerCase() === 'tasks')
  const other = listed && entries.find((entry) => entry !== listed)
  if (other)
    throw new TaskFileError(
      msg`"${other[0]}" is not read: the file holds only the tasks.`,
      msg`Remove it, or give it as a flag.`,
    )
  if (listed) return listTasks(listed[1])
  if (entries.some(([key]) => FIELDS.get(key.toLowerCase()) === 'brief')) return [value]
  return entries.map(([name, task]) => named(name, task))
}

function named(name: string, task: unknown): object {
  return typeof task === 'object' && !Array.isArray(task) ? { name, ...task } : { name, brief: task }
}

function readTask(item: unknown, index: number): TaskEntry {
  const fail = (fault: Text): never => {
    throw new TaskFileError(msg`Task ${index + 1} ${fault}.`, SHAPE)
  }
  if (typeof item === 'string') return item.trim() ? { brief: item.trim() } : fail(msg`is empty`)
  if (typeof item !== 'object' || item === null || Array.isArray(item)) return fail(msg`is ${JSON.stringify(item)}`)
  const entries = Object.entries(mergeTitle(item))
  const [key = '', value] = entries[0] ?? []
  // YAML reads "- Summarise: the API" as a pair.
  if (entries.length === 1 && !['name', 'brief', 'artifacts'].includes(FIELDS.get(key.toLowerCase()) ?? ''))
    return readTask(typeof value === 'string' ? `${key}: ${value}` : named(key, value), index)
  const fields: Record<string, unknown> = {}
  for (const [given, content] of entries) {
    const field = FIELDS.get(given.trim().toLowerCase()) ?? fail(msg`has the unknown field "${given}"`)
    if (field in fields) fail(msg`gives its ${field} twice, the second time as "${given}"`)
    if (content !== null && content !== '') fields[field] = content
  }
  const parsed = taskSchema.safeParse(fields)
  return parsed.data ?? fail(msg`has no usable ${String(parsed.error?.issues[0]?.path[0])}`)
}

/** A title names a task that has a brief and no other name. Otherwise it is the brief, or its first line. */
function mergeTitle(item: object): object {
  const { title, ...rest } = item as Record<string, unknown>
  const findKey = (field: string): string | undefined =>
    Object.keys(rest).find((key) => FIELDS.get(key.toLowerCase()) === field)
  const brief = findKey('brief') ?? 'brief'
  const body = rest[brief] ?? ''
  if (typeof title !== 'string' || typeof body !== 'string' || (body && !findKey('name'))) return item
  return { ...rest, [brief]: `${title}\n${body}` }
}
