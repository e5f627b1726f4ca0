// The checks on a result's arrival, each against a result that is wrong in one way.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { EMPTY_RESULT, Store } from '@conductor/runtime/internal/executor'
import { workspace } from '@conductor/test-kit'
import { expect, test } from 'vitest'
import { collectAgent, receive } from '../src/coordinator/collect.ts'
import { digest } from '../src/protocol.ts'
import { putJson } from '../src/transfer.ts'

async function deliver(spoil) {
  const root = workspace({})
  const [from, store] = ['shared', 'own'].map((name) => new Store(join(root, name)))
  const stored = (text) => ({ hash: from.add(Buffer.from(text)), size: text.length })
  const base = await putJson(store, [['a.txt', 'file', await store.put('old'), 3]])
  const before = { mode: 'file', hash: digest('old'), size: 3 }
  const change = { path: 'a.txt', before, after: { mode: 'link', ...stored('b.txt'), link: 'b.txt' } }
  const artifacts = [{ name: 'notes/a.md', sha256: stored('note').hash, bytes: 4 }]
  const result = { ...EMPTY_RESULT, worker: 'one', answer: '{}', files: { result: digest('{}') }, artifacts }
  const delivery = { result, logs: [{ name: 'result', ...stored('{}') }], base }
  spoil({ result, delivery, change })
  result.changes = await putJson(from, [change])
  const reply = { kind: 'answer', ref: await putJson(from, delivery) }
  const folder = join(root, 'attempt')
  mkdirSync(folder)
  writeFileSync(join(folder, 'result'), 'what a killed owner left')
  return {
    root,
    store,
    received: receive(
      reply,
      () => from,
      (_, ref) => collectAgent({ from, ref, store, folder }, base),
    ),
  }
}

test('a sound result brings its logs, artifacts and patch', async () => {
  const { root, store, received } = await deliver(() => {})
  expect(await received).toMatchObject({ worker: 'one', answer: '{}' })
  const files = ['result', 'artifacts/notes/a.md'].map((name) => readFileSync(join(root, 'attempt', name), 'utf8'))
  expect([...files, store.read(digest('b.txt')).toString()]).toEqual(['{}', 'note', 'b.txt'])
})

test.each([
  ['not the one in its log', ({ result }) => (result.answer = '{"other":1}')],
  ['did not come with it', ({ delivery }) => (delivery.logs = [])],
  ['logs[0].name', ({ delivery }) => (delivery.logs[0].name = '../stray')],
  ['leaves its folder', ({ result }) => (result.artifacts[0].name = '../../stray')],
  ['not of the size', ({ result }) => (result.artifacts[0].bytes = 1)],
  ['is missing', ({ result }) => (result.artifacts[0].sha256 = digest('never stored'))],
  ['usage.usd', ({ result }) => (result.usage = { ...result.usage, usd: -5 })],
  ['another tree', ({ delivery }) => (delivery.base = null)],
  ['misstates what a.txt was', ({ change }) => (change.before = null)],
  ['misstates where a.txt leads', ({ change }) => (change.after.link = 'c.txt')],
])('a result is refused: %s', async (why, spoil) => {
  const { root, received } = await deliver(spoil)
  await expect(received).rejects.toMatchObject({ code: 'damaged', message: expect.stringContaining(why) })
  expect(existsSync(join(root, 'stray'))).toBe(false)
})
