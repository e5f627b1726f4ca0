// What people write into a task's own text: an id, `[P]`, and what it needs.
import type { TaskEntry } from './task-entry.ts'

/** `T003`, `T003a`, `T1.2`, `TASK-7`, `Task 3`, `任务 3` or `2.1`, perhaps in bold or in brackets. */
const ID = String.raw`T-?\d+[a-z]?(?:[.-]\d+[a-z]?)*|(?:task|任务)[\s#_-]*(?:[a-z]{1,3}-?)?\d+[a-z]?(?:\.\d+[a-z]?)*`
const LEADING_ID = new RegExp(
  String.raw`^(?<open>[*_\x60]*)\[?(?<id>${ID}|\d+(?:\.\d+)+(?=[.:*]*\s)|\d+(?=\.\s))(?![a-z\d])\]?[.:：、)]?(?<close>[*_\x60]*)\s*(?:[:：.–—-]\s+|：)?`,
  'i',
)
const ANY_ID = new RegExp(String.raw`(?<![a-z\d])(?:${ID})(?![a-z\d])`, 'gi')
const RANGE = /\b(T|tasks?\s*)(\d+)\s*(?:[-–—~]|\.\.+|to|through)\s*(?:T|task\s*)?(\d+)\b/gi
const LONGEST_RANGE = 500
const LABEL = /^[*_`]*([\p{L}\p{N}][\p{L}\p{N}._-]*?)(?:[*_`]*[:：][*_`]*|\*\*|`)\s+/u
const PARALLEL = /(?<=^|[\s\]*])[*`]*\[P\][*`]*(?::?[ \t]+(?:[–—-] )?|$|(?=\[))/
const NEEDS = /[ \t]*[(（]needs[:：]\s*([^()（）]*)[)）]/gi
const DEPENDS =
  /[(（;,—]\s*(?:depends(?: on)?|blocked by|(?:requires|after)(?=:? (?:T|tasks? )\d)|依赖于?)[:：]?\s*([^()（）\n]*)/gi
const DEPENDS_LINE =
  /^[\s*_+-]*(?:depends(?: on)?|dependencies|blocked by|needs|依赖)[*_]*[:：][*_]*[ \t]*([^\n(（;|]*)/gim
const DEPENDS_ON_IDS = /[ \t]*\(depends on:?(?:[\s,&–-]|and|T\d+[a-z]?)+\)/gi

export const readId = (text: string): string | undefined => LEADING_ID.exec(text)?.groups?.['id']

/** `Task 3` and `task-3` are one id. */
const toName = (id: string): string => id.replace(/^(?:task|任务)[\s#_-]*/i, 'task-')

/** One task, from its text with no bullet and no checkbox. */
export function readMarks(text: string): TaskEntry {
  const { open = '', id, close = '' } = LEADING_ID.exec(text)?.groups ?? {}
  const rest = id ? (close ? '' : open) + text.replace(LEADING_ID, '') : text
  const [firstLine = '', ...lines] = rest.split('\n')
  const name = id && toName(id)
  const prose = rest.replace(/^\s*```[^]*?^\s*```/gm, '')
  const dependencies = [...prose.matchAll(DEPENDS), ...prose.matchAll(DEPENDS_LINE)]
    .map(([, list = '']) => list.split(/\.\s|;/)[0] ?? '')
    .filter((list) => !/^(?:none|no |nothing|n\/a|无)/i.test(list))
  const brief = [firstLine.replace(PARALLEL, ''), ...lines].join('\n').replace(NEEDS, '').replace(DEPENDS_ON_IDS, '')
  return {
    name,
    aliases: name ? [name.replace(/^task-/, ''), `task-${name}`] : [],
    brief: brief.trim() || text.trim(),
    needs: [
      ...[...prose.matchAll(NEEDS)].flatMap(([, list = '']) => splitNames(list).map(toName)),
      ...dependencies.flatMap(listIds).filter((need) => need !== name),
    ],
    mentions: dependencies.flatMap((list) => [...splitNames(list), ...listRanges(list)]),
    isParallel: PARALLEL.test(firstLine),
  }
}

export const splitNames = (list: string): string[] =>
  list
    .split(/[,，、;\n]|\sand\s/)
    .map((name) => name.replace(/^[\s*`]+|[\s*`.]+$/g, ''))
    .filter((name) => name && !/^(?:none|-|无)$/i.test(name))

function listIds(list: string): string[] {
  const numbers = /^tasks\s+((?:\d+(?:\.\d+)*(?:[\s,&]|and)*)+)$/i.exec(list.trim())?.[1]?.match(/[\d.]+/g) ?? []
  const ids = list.replace(RANGE, '').match(ANY_ID) ?? []
  return [...ids.map(toName), ...numbers.map((number) => `task-${number}`)]
}

/** A range may have gaps, so its ids count only where they exist. */
function listRanges(list: string): string[] {
  return [...list.matchAll(RANGE)].flatMap(([, prefix = '', from = '', to = '']) =>
    Array.from({ length: Math.min(Number(to) - Number(from) + 1, LONGEST_RANGE) }, (_, step) => {
      const number = String(Number(from) + step).padStart(from.length, '0')
      return prefix.length === 1 ? `T${number}` : `task-${number}`
    }),
  )
}

/** In `percent: Let a discount…` the first word is a name only if the task needs another, or another needs it. */
export function nameByLabels(entries: readonly TaskEntry[]): TaskEntry[] {
  const wanted = new Set(
    entries.flatMap(({ needs = [], mentions = [] }) => [...needs, ...mentions]).map((need) => need.toLowerCase()),
  )
  const uses = new Map<string, number>()
  return entries.map((entry) => {
    const [mark = '', label = ''] = LABEL.exec(entry.brief) ?? []
    const isNamed = label && (wanted.has(label.toLowerCase()) || (entry.needs?.length && /[:：]/.test(mark)))
    const name = entry.name ?? (isNamed ? label : undefined)
    if (!name) return entry
    // Long plans that were edited by hand often repeat an id.
    const count = (uses.get(name) ?? 0) + 1
    uses.set(name, count)
    return {
      ...entry,
      name: count > 1 ? `${name} (${count})` : name,
      aliases: [...(entry.aliases ?? []), ...(isNamed ? [label] : [])],
      brief: entry.name === undefined && /[:：]/.test(mark) ? entry.brief.slice(mark.length) : entry.brief,
    }
  })
}
