import { expect, test } from 'vitest'
import { readDocuments } from '../src/workspace/documents.ts'
import { Store } from '../src/workspace/store.ts'
import { addEntry, readTree, writeTree } from '../src/workspace/tree.ts'
import { workspace } from './support.ts'

test('a text that an earlier release pinned is kept, and its document is not read again', async () => {
  const store = new Store(workspace({}))
  const [original, text] = [addEntry(store, 'Reading this would fail.'), addEntry(store, 'Fee is  EUR\n')]
  const sources = await writeTree(store, new Map([['a.docx', original]]))
  const pinned = await writeTree(
    store,
    new Map([
      ['notes', addEntry(store, '[]')],
      ['text', text],
    ]),
  )
  const pins = { store, trees: new Map([[`text:docx:${original.hash}`, pinned]]) }
  const job = {
    pins,
    record: expect.unreachable,
    named: ['a.docx'],
    quotes: true,
    writes: false,
    signal: new AbortController().signal,
  }
  const { head } = await readDocuments(job, { head: sources, base: null, snapshot: sources, focus: sources })
  expect(readTree(store, head).get('a.docx')?.hash).toBe(text.hash)
})
