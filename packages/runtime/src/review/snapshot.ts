// What a reviewer can read is the lanes' snapshot, less the answers to its own test, and in an appeal with a decoy.
import { decodeText, splitLines } from '@conductor/adapter/internal'
import { type Anchor, limits } from '@conductor/contract'
import { documentKind, documentOf, textPathOf } from '@conductor/documents'
import { inSlices, type Sliced } from '../core/slices.ts'
import { diffText } from '../workspace/diff-text.ts'
import { BASE_FOLDER, DIFF_FILE, type PinnedSources } from '../workspace/sources.ts'
import type { Store } from '../workspace/store.ts'
import { type Entry, addEntry, readTree, writeTree } from '../workspace/tree.ts'

/** Quoting, escapes and line breaks in a playbook do not hide a text from this form. */
const lettersAndDigits = (text: string): string => text.replace(/[^\p{L}\p{N}]+/gu, '').toLowerCase()
/** A shorter text could stand anywhere by chance, so it counts only beside one of the words below. */
const DISTINCTIVE_LENGTH = 16
const DECLARES_PLANT = /falseFinding|unmetCriterion/

export interface Planted {
  /** The claims and criteria that the contract plants. */
  readonly texts: readonly string[]
  /** The files that its false findings cite. */
  readonly cited: readonly string[]
}

/**
 * Withholds each file that spells out something planted, such as a committed playbook, and its part of the diff.
 * Lines that `anchors` cite stay in place, so that findings about such a file can still be judged.
 */
export async function hidePlants(
  store: Store,
  snapshot: string,
  planted: Planted,
  anchors: readonly Anchor[],
  signal: AbortSignal,
): Promise<string> {
  if (planted.texts.length === 0) return snapshot
  const files = await inSlices(withholdFiles(store, snapshot, planted, anchors), signal)
  return files ? writeTree(store, files) : snapshot
}

/** `undefined`: there is nothing to withhold. */
function* withholdFiles(
  store: Store,
  snapshot: string,
  planted: Planted,
  anchors: readonly Anchor[],
): Sliced<Map<string, Entry> | undefined> {
  const needles = planted.texts.map(lettersAndDigits).filter(Boolean)
  const files = new Map(readTree(store, snapshot))
  const readText = ({ hash, size, mode }: Entry): string =>
    mode === 'link' || size > limits.answerBytes ? '' : decodeText(store.read(hash)).text
  const withheld = new Set<string>()
  for (const [path, entry] of files) {
    yield
    const text = path === DIFF_FILE ? '' : readText(entry)
    const isOld = path.startsWith(`${BASE_FOLDER}/`)
    const source = documentOf(isOld ? path.slice(BASE_FOLDER.length + 1) : path)
    const declares = DECLARES_PLANT.test(text)
    // The source that refutes a false finding may well share its words.
    if (!declares && planted.cited.includes(source)) continue
    const letters = lettersAndDigits(text)
    if (!needles.some((needle) => (declares || needle.length >= DISTINCTIVE_LENGTH) && letters.includes(needle)))
      continue
    withheld.add(source)
    const spans = anchors.filter((anchor) => anchor.path === source && (anchor.side === 'base') === isOld)
    const isShown = (line: string, number: number): boolean =>
      spans.some(({ lineStart, lineEnd }) => lineStart <= number && number <= lineEnd) &&
      !needles.some((needle) => lettersAndDigits(line).includes(needle))
    const shown = splitLines(text).map((line, index) => (isShown(line, index + 1) ? `${line}\n` : '\n'))
    if (spans.length === 0) files.delete(path)
    else files.set(path, addEntry(store, shown.join('')))
  }
  if (withheld.size === 0) return undefined
  const diff = files.get(DIFF_FILE)
  if (diff) {
    const isWithheld = (header: string): boolean =>
      withheld
        .values()
        .some((path) => [path, JSON.stringify(path).slice(1, -1)].some((form) => header.includes(`/${form}`)))
    const parts = store
      .read(diff.hash)
      .toString()
      .split(/^(?=diff --git )/m)
    files.set(DIFF_FILE, addEntry(store, parts.filter((part) => !isWithheld(part.split('\n', 1)[0] ?? '')).join('')))
  }
  return files
}

/** The decoy is a source like any other: it is listed, and a diff shows it as a new file. */
export async function addDecoy(
  store: Store,
  trees: PinnedSources,
  decoy: { path: string; content: string },
): Promise<PinnedSources> {
  const entry = addEntry(store, decoy.content)
  const path = documentKind(decoy.path) ? textPathOf(decoy.path) : decoy.path
  const focus = await writeTree(store, new Map(readTree(store, trees.focus)).set(path, entry))
  const files = new Map(readTree(store, trees.snapshot)).set(path, entry)
  const diff = files.get(DIFF_FILE)
  if (diff) {
    const added = (
      await diffText(store, [{ path: decoy.path, before: null, after: entry }], { forReading: true })
    ).toString()
    const parts = store
      .read(diff.hash)
      .toString()
      .split(/^(?=diff --git )/m)
    parts.splice(parts.filter((part) => part < added).length, 0, added)
    files.set(DIFF_FILE, addEntry(store, parts.join('')))
  }
  return { ...trees, focus, snapshot: await writeTree(store, files) }
}
