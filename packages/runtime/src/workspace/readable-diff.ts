// git shows no line of a file that holds a NUL, so one stray byte could hide a change from a review.
import { isUtf8 } from 'node:buffer'
import { decodeText } from '@conductor/adapter'
import { limits } from '@conductor/contract'
import { documentKind, isUnreadFormat } from '@conductor/documents'
import type { Sliced } from '../core/slices.ts'
import type { Store } from './store.ts'
import { addEntry, type Entry, type FileMap } from './tree.ts'

/** Stands for a NUL in the text that lanes read and quote. */
const NUL_SYMBOL = '␀'
// oxlint-disable-next-line no-control-regex -- these are what tell a binary file from text
const CONTROL = /[\x01-\x08\x0e-\x1a]/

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
    const text = decodeText(bytes)?.text ?? withNulShown(bytes)
    if (text === undefined) binary.push(path)
    else files.set(path, { ...addEntry(store, text), mode: entry.mode })
  }
  return { files, binary }
}

function withNulShown(bytes: Buffer): string | undefined {
  const text = isUtf8(bytes) ? bytes.toString() : undefined
  if (text === undefined || CONTROL.test(text)) return undefined
  const nuls = text.split('\0').length - 1
  return nuls * 4 < text.length ? text.replaceAll('\0', NUL_SYMBOL) : undefined
}
