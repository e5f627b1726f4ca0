// git shows no line of a file that holds a NUL, so one stray byte could hide a change from a review.
import { decodeText } from '@conductor/adapter/internal'
import { limits } from '@conductor/contract'
import { documentKind, isUnreadFormat } from '@conductor/documents'
import type { Sliced } from '../core/slices.ts'
import type { Store } from './store.ts'
import { addEntry, type Entry, type FileMap } from './tree.ts'

/** Stands for a NUL in the text that lanes read and quote. */
const NUL_SYMBOL = '␀'

export interface Readable {
  /** With UTF-8 text in place of each file that git would call binary, but that is text. */
  readonly files: FileMap
  readonly binary: readonly string[]
}

export function* makeReadable(store: Store, given: FileMap): Sliced<Readable> {
  const files = new Map<string, Entry>(given)
  const binary: string[] = []
  for (const [path, entry] of given) {
    // Documents are read, or named, in a later step.
    if (entry.mode === 'link' || documentKind(path) || isUnreadFormat(path) || entry.size > limits.logBytes) continue
    const bytes = store.read(entry.hash)
    yield
    if (!bytes.includes(0)) continue
    const decoded = decodeText(bytes)
    // An image can pass for UTF-16 with NULs in it, but not for UTF-8 or ASCII.
    if (decoded.binary && decoded.encoding !== 'UTF-8' && decoded.encoding !== 'ascii') binary.push(path)
    else files.set(path, { ...addEntry(store, decoded.text.replaceAll('\0', NUL_SYMBOL)), mode: entry.mode })
  }
  return { files, binary }
}
