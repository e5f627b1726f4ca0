import { join } from 'node:path'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { differences, overlay } from '../src/workspace/changes.ts'
import { Store } from '../src/workspace/store.ts'
import { compareTrees, editTree, findClashes, listClashes, pickFiles } from '../src/workspace/tree-edits.ts'
import { listParts, readTree, writeTree } from '../src/workspace/tree.ts'
import { filesUnder, read, workspace } from './support.ts'

const entry = (seed) => ({ mode: 'file', hash: String(seed).padStart(64, '0'), size: 1 })
const pathAt = (index) => `p${index % 7}/m${index % 31}/f${index}`
const listOf = (count) => new Map(Array.from({ length: count }, (_, index) => [pathAt(index), entry(0)]))
const byPath = (a, b) => (a.path < b.path ? -1 : 1)

test('an edited tree has the name, and the differences, of the same list written whole', async () => {
  const store = new Store(workspace({}))
  const edit = fc.record({ path: fc.nat(800).map(pathAt), after: fc.option(fc.nat(2).map(entry), { freq: 2 }) })
  const edits = fc.uniqueArray(edit, { selector: ({ path }) => path, maxLength: 150, size: 'max' })
  const property = fc.asyncProperty(fc.constantFrom(3, 490, 520, 700), edits, async (count, changes) => {
    const [before, after] = [listOf(count), overlay(listOf(count), changes)]
    const tree = await writeTree(store, before)
    const edited = await editTree(store, tree, changes)
    expect(readTree(new Store(store.folder), edited)).toEqual(after)
    expect(edited).toBe(await writeTree(store, after))
    expect(compareTrees(store, tree, edited).toSorted(byPath)).toEqual(differences(before, after).toSorted(byPath))
  })
  await fc.assert(property, { seed: 23, numRuns: 30 })
})

test('a one-line change to 20,000 files adds under 100 kB to the store', async () => {
  const store = new Store(workspace({}))
  const measure = () => filesUnder(store.folder).reduce((sum, file) => sum + read(file).length, 0)
  const tree = await writeTree(store, listOf(20_000))
  const before = measure()
  const edited = await editTree(store, tree, [{ path: pathAt(77), after: entry(1) }])
  expect(measure() - before).toBeLessThan(100_000)
  expect(pickFiles(store, edited, [pathAt(77), 'absent'])).toEqual(new Map([[pathAt(77), entry(1)]]))
})

test.each([['p3'], ['p3/m3'], [`${pathAt(5)}/below`], ['p3.txt'], ['a']])('a clash of %s is found', async (path) => {
  const store = new Store(workspace({}))
  const edits = [{ path, after: entry(1) }]
  const found = findClashes(store, await writeTree(store, listOf(3000)), edits)
  expect(found).toEqual(listClashes(overlay(listOf(3000), edits)))
  expect(found.length).toBe(path.startsWith('p') && !path.includes('.') ? 1 : 0)
})

test('a long list that an earlier release stored uncut keeps its name', async () => {
  const store = new Store(join(workspace({}), 'store'))
  const rows = [...listOf(900)]
    .toSorted(([a], [b]) => (a < b ? -1 : 1))
    .map(([path, { hash }]) => [path, 'file', hash, 1])
  const uncut = await store.put(JSON.stringify(rows))
  const patched = await store.put(JSON.stringify(rows.slice(1)))
  expect(await writeTree(store, listOf(900))).toBe(uncut)
  expect(await editTree(store, uncut, [{ path: rows[0][0], after: null }])).toBe(patched)
})

test('parts in the wrong order are refused', async () => {
  const store = new Store(workspace({}))
  const parts = listParts(store, await writeTree(store, listOf(900)))
  const forged = await store.put(JSON.stringify({ parts: parts.toReversed() }))
  expect(() => readTree(store, forged)).toThrow('unsafe path')
})
