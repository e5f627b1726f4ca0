// Tasks in a Markdown plan: headed sections, or else checkboxes, or else a table, a list, or a task a line.
import { msg } from '@conductor/contract/internal/text'
import { Lexer, type MarkedToken, type Token, type Tokens, walkTokens } from 'marked'
import { type TaskEntry, TaskFileError } from './task-entry.ts'
import { nameByLabels, readId, readMarks } from './task-marks.ts'
import { isHeadRow, readRows } from './task-table.ts'

interface Block {
  readonly token: MarkedToken
  /** Those that it stands under, outermost first. A heading stands under itself. */
  readonly headings: readonly Tokens.Heading[]
  /** Counts the headings so far. */
  readonly section: number
}

const FRONT_MATTER = /^\s*---\n(?=[\w-]+:)[^]*?\n---\n/
const COMMENT = /<!--[^]*?(?:-->|$)/g
const CHECKBOX = /^\[([ xX✓✔✅~/>!?-]?)\](?:\\?\*(?=\s))?(?![(:[])\s*/u
/** Bullets that people type and Markdown does not know, and a checkbox with no bullet. */
const LOOSE_BULLET = /^([ \t]*)(?:[•–]\s+|\d{1,4}、\s*|-?(?=\[[ xX]\]\s))/gm
const DONE_HEADING = /✅|✔|\[x\]|[([](?:done|completed?)[)\]]|^~~.*~~$/iu
const TASKS_HEADING = /^\P{L}*(?:tasks?|task list|to-?\s?dos?|action items|任务|待办)\P{L}*$/iu
const ASIDE_HEADING =
  /checklist|acceptance|criteria|definition of done|done when|validation|verification|review|\bnotes?\b|background|context|references|out of scope|non-goals|prerequisites|验收|备注|背景/i

export function readMarkdownTasks(content: string): TaskEntry[] {
  const blocks = listBlocks(content.replace(FRONT_MATTER, ''))
  const items = blocks.flatMap(({ token }) => listItems([token]))
  const boxes = items.filter((item) => readBox(item).hasBox)
  const hasIds = boxes.some((item) => /^T-?\d/.test(readId(readBox(item).text) ?? ''))
  const sections = findTaskHeadings(blocks, boxes.length > 0)
  const isSpecKit = hasIds && ![...sections].some((heading) => /^T-?\d/.test(readId(readTitle(heading)) ?? ''))

  if (sections.size > 0 && !isSpecKit) {
    refuseFencedTask(blocks, sections)
    return nameByLabels(readSections(blocks, sections))
  }
  if (boxes.length > 0) {
    const isNumbered = boxes.some((item) => readId(readBox(item).text))
    return nameByLabels(blocks.flatMap((block) => readChecklist(block, isNumbered)))
  }
  return readPlainTasks(blocks)
}

function listBlocks(content: string): Block[] {
  let headings: Tokens.Heading[] = []
  let section = 0
  return lex(content).map((token) => {
    if (token.type === 'heading') {
      headings = [...headings.filter(({ depth }) => depth < token.depth), token]
      section += 1
    }
    return { token, headings, section }
  })
}

function lex(content: string): MarkedToken[] {
  return (Lexer.lex(content) as MarkedToken[]).flatMap((token) => {
    // A tag such as <details> takes the lines below it for HTML.
    if (token.type === 'html') return Lexer.lex(token.raw.replace(COMMENT, '').replace(/^\s*<.*>[ \t]*$/gm, ''))
    return token.type === 'paragraph' && token.raw.search(LOOSE_BULLET) >= 0
      ? Lexer.lex(token.raw.replace(LOOSE_BULLET, '$1- '))
      : [token]
  }) as MarkedToken[]
}

/** Comments in code are the code's own, and stay. */
function removeComments(text: string): string {
  let rest = text
  void walkTokens(Lexer.lex(text), ({ type, raw }) => {
    if (type === 'html') for (const comment of raw.match(COMMENT) ?? []) rest = rest.replace(comment, '')
  })
  return rest.trim()
}

const listChildren = (tokens: readonly Token[]): Tokens.ListItem[] =>
  (tokens as MarkedToken[]).flatMap((token) => (token.type === 'list' ? token.items : []))

const listItems = (tokens: readonly Token[]): Tokens.ListItem[] =>
  listChildren(tokens).flatMap((item) => [item, ...listItems(item.tokens)])

function readBox(item: Tokens.ListItem): { hasBox: boolean; isDone: boolean; text: string } {
  const [box = '', mark = ''] = item.task ? [] : (CHECKBOX.exec(item.text) ?? [])
  const text = item.text.slice(box.length)
  const isStruck = /^~~[^~]*~~\s*(?:[(（—–-].*)?$/.test(text.split('\n')[0] ?? '')
  return { hasBox: item.task || box !== '', isDone: item.checked === true || /[x✓✔✅]/iu.test(mark) || isStruck, text }
}

const hasBoxes = (tokens: readonly Token[]): boolean => listItems(tokens).some((item) => readBox(item).hasBox)

const readTitle = ({ text }: Tokens.Heading): string => text.replace(CHECKBOX, '').replace(/^[^\p{L}\p{N}*[`]+/u, '')

const isAside = ({ headings }: Block): boolean =>
  headings.some(({ depth, text }) => depth > 1 && ASIDE_HEADING.test(text))

/** "Task 3: …". A bare number counts only in a plan with no checkboxes. A heading above other tasks is none itself. */
function findTaskHeadings(blocks: readonly Block[], isChecklist: boolean): Set<Tokens.Heading> {
  const all = blocks.flatMap(({ token }) => (token.type === 'heading' ? token : []))
  const named = all.filter((heading) => /^\D/.test(readId(readTitle(heading)) ?? '0'))
  const found = new Set(named.length > 0 || isChecklist ? named : all.filter((heading) => readId(readTitle(heading))))
  for (const { headings } of blocks)
    for (const above of headings.filter((heading) => found.has(heading)).slice(0, -1)) found.delete(above)
  return found
}

/** A code fence inside another closes it early, and the next one then swallows a heading. That leaves a gap in the numbers. */
function refuseFencedTask(blocks: readonly Block[], sections: ReadonlySet<Tokens.Heading>): void {
  const readNumber = (title: string): number => Number(/\d+/.exec(readId(title) ?? '')?.[0])
  const numbers = [...sections].map((heading) => readNumber(readTitle(heading)))
  const fenced = blocks.flatMap(({ token }) => (token.type === 'code' ? (token.text.match(/(?<=^#+ ).+/gm) ?? []) : []))
  const lost = fenced.find((title) => {
    const number = readNumber(title)
    return !numbers.includes(number) && numbers.includes(number - 1) && numbers.some((other) => other > number)
  })
  if (lost)
    throw new TaskFileError(
      msg`The heading "${lost}" lies in a code fence.`,
      msg`Give a fence that holds another fence four backticks.`,
    )
}

/** A section's checkboxes are its steps. It is done when its heading says so, or when they are all ticked. */
function readSections(blocks: readonly Block[], sections: ReadonlySet<Tokens.Heading>): TaskEntry[] {
  return blocks.flatMap((block) => {
    const { token, headings } = block
    if (token.type !== 'heading' || !sections.has(token))
      return headings.some((heading) => sections.has(heading)) ? [] : readChecklist(block, true)
    const body = blocks.filter((one) => one !== block && one.headings.includes(token)).map((one) => one.token)
    const steps = listItems(body)
      .map(readBox)
      .filter(({ hasBox }) => hasBox)
    const text = `${readTitle(token)}\n\n${body
      .map(({ raw }) => raw)
      .join('')
      .trim()}`
    const entry = readMarks(removeComments(text).replace(/\n+-{3,}$/, ''))
    const groups = headings.slice(0, -1).flatMap((heading) => readMarks(readTitle(heading)).name ?? [])
    return {
      ...entry,
      aliases: [...(entry.aliases ?? []), ...groups],
      isDone: steps.length > 0 ? steps.every(({ isDone }) => isDone) : DONE_HEADING.test(token.text),
      ...(/^\[x\]/i.test(token.text) && { isDone: true }),
      section: blocks.findIndex((one) => one.token === headings.at(-2)),
    }
  })
}

/** In a plan that numbers its tasks, a box with no number under a heading such as "Validation" is not a task. */
function readChecklist(block: Block, isNumbered: boolean): TaskEntry[] {
  const { token, section } = block
  if (!hasBoxes([token])) return []
  return readItems(listChildren([token]))
    .filter(({ name }) => name || !isNumbered || !isAside(block))
    .map((entry) => ({ ...entry, section }))
}

/** What stands under an open item is part of it, unless the subtasks have ids of their own. */
function readItems(items: readonly Tokens.ListItem[]): TaskEntry[] {
  const isChecklist = items.some((item) => readBox(item).hasBox)
  return items.flatMap((item) => {
    const { hasBox, isDone, text } = readBox(item)
    const children = listChildren(item.tokens)
    const entry = { ...readMarks(removeComments(text)), isDone }
    if (!hasBoxes(item.tokens)) return entry.brief && (hasBox || isChecklist) ? entry : []
    if (!hasBox) return readItems(children)
    const boxes = children.filter((child) => readBox(child).hasBox || hasBoxes(child.tokens))
    if (isDone) return [entry, ...readItems(boxes)]
    if (!boxes.every((child) => readId(readBox(child).text))) return entry

    const notes = boxes.reduce((rest, { raw }) => rest.replace(raw.trim(), ''), text)
    const parent = readMarks(removeComments(notes))
    const subtasks = readItems(boxes).map((subtask) => ({
      ...subtask,
      aliases: [...(subtask.aliases ?? []), ...(parent.name ? [parent.name, ...(parent.aliases ?? [])] : [])],
      brief: `${subtask.brief}\n\nPart of: ${parent.brief}`,
      needs: [...(parent.needs ?? []), ...(subtask.needs ?? [])],
    }))
    return subtasks.every((subtask) => subtask.isDone) ? [...subtasks, entry] : subtasks
  })
}

function readPlainTasks(all: readonly Block[]): TaskEntry[] {
  const underTasks = all.filter(({ headings }) => headings.some(({ text }) => TASKS_HEADING.test(text)))
  const scope = underTasks.some(({ token }) => /list|table|paragraph/.test(token.type)) ? underTasks : all
  const main = scope.filter((block) => !isAside(block))
  const blocks = main.some(({ token }) => /list|table/.test(token.type)) ? main : scope

  const rows = blocks.flatMap(({ token }) => {
    if (token.type !== 'table') return []
    const [head = [], ...body] = [token.header, ...token.rows].map((row) => row.map(({ text }) => text))
    return isHeadRow(head) ? readRows(head, body, 2) : []
  })
  const items = blocks.flatMap(({ token, section }) =>
    listChildren([token])
      .map(readBox)
      .map(({ text, isDone }) => ({ ...readMarks(removeComments(text)), isDone, section })),
  )
  const hasIds = items.some(({ name }) => /^T-?\d/.test(name ?? ''))
  if (hasIds) return nameByLabels(items.filter(({ name }) => name))
  if (rows.length > 0) return rows
  if (items.length > 0) return nameByLabels(items.filter(({ brief }) => brief))
  const lines = blocks.flatMap(({ token }) => (token.type === 'paragraph' ? removeComments(token.raw).split('\n') : []))
  return nameByLabels(lines.filter((line) => line.trim()).map((line) => readMarks(line.trim())))
}
