// Issues as GitHub, Jira and Linear give them in JSON. Their many other fields say nothing of the work.
import { msg } from '@conductor/contract/internal/text'
import { z } from 'zod'
import { type TaskEntry, TaskFileError } from './task-entry.ts'

const CLOSED =
  /^(?:done|closed|resolved|completed?|cancell?ed|duplicate|merged|won'?t (?:do|fix)|已?完成|已关闭|已取消)$/i

export const isClosed = (status: string): boolean => CLOSED.test(status.trim())

const text = z.string().nullish()
const status = z
  .union([
    z.string().transform((name) => [name]),
    z
      .object({ name: text, type: text, statusCategory: z.object({ key: text }).nullish() })
      .transform(({ name, type, statusCategory }) => [name, type, statusCategory?.key]),
  ])
  .nullish()
  .transform((words) => (words ?? []).some((word) => isClosed(word ?? '')))

const link = z.object({ type: z.object({ name: text }), inwardIssue: z.object({ key: z.string() }).optional() })

const jira = z
  .object({
    key: z.string(),
    fields: z.object({
      summary: z.string(),
      description: z.unknown().optional(),
      status,
      issuelinks: z.array(link).default([]),
    }),
  })
  .transform(({ key, fields }) => ({
    name: key,
    brief: joinText(fields.summary, readRichText(fields.description)),
    isDone: fields.status,
    mentions: fields.issuelinks.flatMap(({ type, inwardIssue }) =>
      type.name === 'Blocks' && inwardIssue ? inwardIssue.key : [],
    ),
  }))

const issueFields = z.object({
  title: z.string(),
  number: z.union([z.number(), z.string()]).nullish(),
  identifier: text,
  body: text,
  description: text,
  state: status,
  status,
  closed: z.boolean().optional(),
})

/** A card of a GitHub project holds its issue under `content`. */
const issue = issueFields.extend({ content: issueFields.optional() }).transform(({ content, ...card }) => {
  const { title, number, identifier, body, description } = content ?? card
  return {
    name: identifier ?? (number ? `issue-${number}` : undefined),
    brief: joinText(title, body ?? description),
    isDone: card.state || card.status || card.closed,
  }
})

const EXPORT_FIELDS = ['fields', 'body', 'number', 'identifier', 'content', 'url', 'state']

const isRecord = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null

const isIssue = (value: unknown): boolean =>
  isRecord(value) &&
  ('title' in value || 'key' in value) &&
  !('brief' in value) &&
  EXPORT_FIELDS.some((field) => field in value)

/** `undefined` if the value is no export. */
export function readExport(value: unknown): TaskEntry[] | undefined {
  return findIssues(value)?.flatMap((one, at) => {
    // GitHub's API lists pull requests among the issues.
    if (isRecord(one) && 'pull_request' in one) return []
    const { data } = z.union([jira, issue]).safeParse(one)
    if (!data?.brief)
      throw new TaskFileError(msg`Issue ${at + 1} has no title.`, msg`Export the issues with their titles.`)
    return data
  })
}

function findIssues(value: unknown): unknown[] | undefined {
  if (Array.isArray(value)) return value.flat().some(isIssue) ? value.flat() : undefined
  if (!isRecord(value)) return undefined
  if (isIssue(value)) return [value]
  const inner = ['data', 'repository', 'team', 'issues', 'items', 'nodes'].find((key) => key in value)
  return inner === undefined ? undefined : findIssues(value[inner])
}

const joinText = (...parts: readonly (string | null | undefined)[]): string =>
  parts
    .map((part) => part?.replaceAll('\r\n', '\n').trim())
    .filter(Boolean)
    .join('\n')

/** Jira Cloud gives a description as a tree, in the Atlassian Document Format. */
function readRichText(node: unknown): string {
  if (!isRecord(node)) return typeof node === 'string' ? node : ''
  const { type, content, attrs } = node
  if (type === 'hardBreak') return '\n'
  if (!Array.isArray(content)) return readRichText(node['text'] ?? (isRecord(attrs) && (attrs['text'] ?? attrs['url'])))
  const inner = content.map(readRichText)
  if (type === 'tableRow') return `${inner.map((cell) => cell.trim()).join(' | ')}\n`
  return `${type === 'listItem' ? '- ' : ''}${inner.join('').trimEnd()}\n`
}
