// Puts the text of .docx and PDF sources where lanes read and where quotes are looked up. The originals stay pinned.
import { ContractError } from '@conductor/contract'
import type { WordedProblem } from '@conductor/contract/internal'
import {
  english,
  isMessage,
  isText,
  joinText,
  listMessages,
  msg,
  restoreMessages,
  type StoredMessage,
  type Text,
} from '@conductor/contract/internal/text'
import { documentKind, type DocumentKind, DocumentReader, isUnreadFormat, textPathOf } from '@conductor/documents'
import type { LedgerEvent } from '../ledger/events.ts'
import type { Change } from './changes.ts'
import { diffText } from './diff-text.ts'
import type { Pins } from './pins.ts'
import { BASE_FOLDER, DIFF_FILE, type PinnedSources } from './sources.ts'
import type { Store } from './store.ts'
import { addEntry, type Entry, type FileMap, readTree, writeTree } from './tree.ts'

/** A document's text and what that lacks, or else why it has none. */
interface Read {
  readonly text: Entry | undefined
  readonly notes: readonly Text[]
}

export interface DocumentJob {
  readonly pins: Pick<Pins, 'store' | 'trees'>
  readonly record: (event: LedgerEvent) => void
  /** The files that the contract names one by one. */
  readonly named: readonly string[]
  /** The contract asks for quotes, so it cannot do without the text of a file that it names. */
  readonly quotes: boolean
  /** The contract delivers a patch. The documents in its folders are then the project's data, and are left alone. */
  readonly writes: boolean
  readonly signal: AbortSignal
}

const UNREAD_FORMAT: Read = {
  text: undefined,
  notes: [joinText([msg`Files of this kind are not read.`, msg`Save it as .docx, PDF or text.`], ' ')],
}

/**
 * In `head` and `base`, a document's path gets its text, so that an anchor names the user's own file. In `focus` and
 * `snapshot`, the text has a path of its own. A file that cannot be read is refused if it is named or if
 * nothing else is left, and is otherwise noted for the report.
 */
export async function readDocuments(job: DocumentJob, trees: PinnedSources): Promise<PinnedSources> {
  const { store } = job.pins
  const listed = readTree(store, trees.focus)
  const before = trees.base === null ? new Map<string, Entry>() : readTree(store, trees.base)
  if (![...listed.keys(), ...before.keys()].some((path) => documentKind(path) ?? isUnreadFormat(path))) return trees
  const [now, old] = await readSides(job, listed, before)
  if (now.size + old.size === 0) return trees
  const isAllUnread = listed.size > 0 && listed.keys().every((path) => now.has(path) && !now.get(path)?.text)
  reportGaps(job, now, isAllUnread)

  const head = new Map(readTree(store, trees.head))
  const snapshot = new Map(readTree(store, trees.snapshot))
  const [focus, base] = [new Map(listed), new Map(before)]
  for (const [path, { text }] of now) {
    if (!text) continue
    head.set(path, text)
    focus.delete(path)
    for (const files of [focus, snapshot]) files.set(textPathOf(path), text)
  }
  const changes: Change[] = []
  for (const [path, { text }] of old) {
    if (!text) continue
    base.set(path, text)
    snapshot.set(`${BASE_FOLDER}/${textPathOf(path)}`, text)
    const after = now.get(path)?.text ?? null
    if (after || !listed.has(path)) changes.push({ path, before: text, after })
  }
  const diff = snapshot.get(DIFF_FILE)
  if (diff && changes.length > 0) {
    const ofText = await diffText(store, changes, { forReading: true, signal: job.signal })
    snapshot.set(DIFF_FILE, addEntry(store, Buffer.concat([store.read(diff.hash), ofText])))
  }
  return {
    head: await writeTree(store, head),
    base: trees.base && (await writeTree(store, base)),
    snapshot: await writeTree(store, snapshot),
    focus: await writeTree(store, focus),
  }
}

type Side = Map<string, Read>

async function readSides(job: DocumentJob, now: FileMap, old: FileMap): Promise<[Side, Side]> {
  const reader = new DocumentReader()
  const readSide = async (files: FileMap): Promise<Side> => {
    const side: Side = new Map()
    for (const [path, entry] of files) {
      if (job.writes && !job.named.includes(path)) continue
      const kind = entry.mode === 'link' ? undefined : documentKind(path)
      if (kind) side.set(path, unpack(job.pins.store, await pinText(job, reader, kind, entry)))
      else if (isUnreadFormat(path)) side.set(path, UNREAD_FORMAT)
    }
    return side
  }
  try {
    return [await readSide(now), await readSide(old)]
  } finally {
    await reader.close()
  }
}

/** The text is pinned like a source, so that a resume sees the same lines even after a library has changed. */
async function pinText(job: DocumentJob, reader: DocumentReader, kind: DocumentKind, file: Entry): Promise<string> {
  const { store, trees } = job.pins
  const what = `text:${kind}:${file.hash}`
  const known = trees.get(what)
  if (known) return known
  const reading = await reader.read(kind, file.size, () => store.read(file.hash), job.signal)
  const notes = 'text' in reading ? reading.omissions : [reading.problem]
  const parts = new Map([['notes', addEntry(store, JSON.stringify(notes))]])
  const messages = listMessages(notes)
  if (messages) parts.set('messages', addEntry(store, JSON.stringify(messages)))
  if ('text' in reading) parts.set('text', addEntry(store, reading.text))
  const tree = await writeTree(store, parts)
  trees.set(what, tree)
  job.record({ type: 'pinned', what, tree })
  return tree
}

function unpack(store: Store, tree: string): Read {
  const parts = readTree(store, tree)
  const read = (name: string): unknown => JSON.parse(store.read(parts.get(name)?.hash ?? '').toString())
  const messages = parts.has('messages') ? (read('messages') as StoredMessage[]) : []
  return { text: parts.get('text'), notes: restoreMessages(read('notes') as Text[], messages) }
}

function reportGaps({ record, named, quotes }: DocumentJob, documents: Side, isAllUnread: boolean): void {
  const problems: WordedProblem[] = []
  for (const [path, { text, notes }] of documents) {
    const said = joinText(notes, ' ')
    if (text && said) record({ type: 'notice', message: msg`Only a part of ${path} was read. ${said}` })
    else if (text) continue
    else if (quotes && (isAllUnread || named.includes(path))) problems.push(refusal(path, said))
    else record({ type: 'notice', message: msg`${path} was not read. ${said}` })
  }
  if (problems.length > 0) throw new ContractError(msg`contract`, problems)
}

/** The last sentence of a problem says what to do about it. */
/** The problem's last sentence says what to do. */
function refusal(path: string, problem: Text): WordedProblem {
  const sentences =
    isMessage(problem) && problem.list ? problem.values.filter(isText) : english(problem).split(/(?<=\.) /)
  return {
    path: 'sources',
    message: joinText([msg`${path} cannot be read.`, ...sentences.slice(0, -1)], ' '),
    fix: sentences.at(-1) ?? '',
  }
}
