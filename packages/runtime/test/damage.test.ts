// A damaged store harms only the runs that used it.
import { existsSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { check, negativeCase } from '@conductor/contract'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { jobsRoot } from '../src/core/temp.ts'
import { cancel, gc, openRun, resume, run, verify } from '../src/index.ts'
import { fixing, PROJECT } from './project.ts'
import {
  audit,
  filesUnder,
  finding,
  finds,
  PLAN,
  program,
  read,
  scriptedAgent,
  until,
  workspace,
  write,
} from './support.ts'

const many = (count: number) => ({
  'plan.md': PLAN,
  ...Object.fromEntries(
    Array.from({ length: count }, (_, index) => [`notes/${index % 20}/${index}.txt`, `Note ${index}.\n`]),
  ),
})
const everything = audit().sources('.').build()
const review = (cwd: string, agent = scriptedAgent(finds(finding()))) => run(everything, { cwd, agent })
const stored = (cwd: string, ending: RegExp) =>
  filesUnder(join(cwd, '.conductor/store')).filter((file) => ending.test(file))

function flipBit(file: string) {
  const bytes = readFileSync(file)
  bytes[3] ^= 1
  writeFileSync(file, bytes)
}

/** Files count as settled, and so go in the stat cache, two seconds after their last change. */
const letFilesSettle = () => vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 10_000, shouldAdvanceTime: true })
afterEach(() => void vi.useRealTimers())

describe.for([
  ['a flipped bit in a pack', 30, /\.pack$/, flipBit],
  ['a deleted pack', 30, /\.pack$/, rmSync],
  ['a pack index that holds null', 30, /\.json$/, (file) => writeFileSync(file, 'null')],
  ['an emptied object', 0, /objects/, (file) => writeFileSync(file, '')],
  ['a flipped bit behind the stat cache', 600, /\.pack$/, flipBit],
])('after %s', ([, count, which, damage]) => {
  async function damaged() {
    const cwd = workspace(many(count))
    letFilesSettle()
    await review(cwd)
    for (const file of stored(cwd, which)) damage(file)
    return cwd
  }

  test('a new run stores the files again', async () => {
    const cwd = await damaged()
    expect((await review(cwd)).status).toBe('passed')
    expect((await verify(2, { cwd })).problems).toEqual([])
  })

  test('the old run fails verify with a message, refuses a resume, stays passed, and can be collected', async () => {
    const cwd = await damaged()
    const ledger = read(cwd, '.conductor/runs/1/spans.jsonl')
    expect((await verify(1, { cwd })).problems.join()).toMatch(
      /The stored content \w+ (is missing|does not match its hash)/,
    )
    await expect(resume(1, everything, { cwd, agent: scriptedAgent(finds()) })).rejects.toMatchObject({
      code: 'damaged',
    })
    expect(read(cwd, '.conductor/runs/1/spans.jsonl')).toBe(ledger)
    expect(await gc({ cwd, olderThanMs: 0 })).toMatchObject({ removed: [1], swept: true })
  })
})

test('a run whose ledger cannot be read is removed by name, and its content is then freed', async () => {
  const cwd = workspace()
  await review(cwd)
  write(cwd, { '.conductor/runs/1/spans.jsonl': 'not a ledger\nat all\n' })
  expect(await gc({ cwd, olderThanMs: 0 })).toMatchObject({
    removed: [],
    kept: [{ run: 1, code: 'unreadable' }],
    swept: false,
  })
  expect(await gc({ cwd, runs: [1] })).toMatchObject({ removed: [1], swept: true })
  expect(stored(cwd, /objects|packs/)).toEqual([])
})

test('a second run on a large tree sees every edit, to the workspace or to the checkout that was kept', async () => {
  const cwd = workspace(many(2100))
  letFilesSettle()
  // Other runs share the temp folder, which keeps only a few checkouts.
  vi.stubEnv('TMPDIR', workspace({}))
  // The last files of a checkout may share a tick of the clock with its stamp, and are then rightly written again.
  const untouched = 'notes/0/0.txt'
  const seen = []
  const looking = () =>
    scriptedAgent((task) => {
      seen.push({ inode: statSync(join(task.cwd, untouched)).ino, files: filesUnder(task.cwd).length })
      seen.at(-1).notes = ['1/1', '2/2', '4/4'].map((name) => read(task.cwd, `notes/${name}.txt`)).join('')
      return finds()
    })
  await review(cwd, looking())
  const [kept] = filesUnder(join(jobsRoot('kept'))).filter(
    (file) => file.endsWith(untouched) && statSync(file).ino === seen[0].inode,
  )
  write(join(kept, '../../..'), { 'notes/2/2.txt': 'Planted.\n', 'extra.txt': 'Planted.\n' })
  rmSync(join(kept, '../../4'), { recursive: true })
  write(cwd, { 'notes/1/1.txt': 'Note X.\n' })
  rmSync(join(cwd, 'notes/3/3.txt'))

  expect((await review(cwd, looking())).status).toBe('passed')
  expect(seen[1]).toEqual({ inode: seen[0].inode, files: 2100, notes: 'Note X.\nNote 2.\nNote 4.\n' })
  await gc({ cwd })
  expect(existsSync(kept)).toBe(false)
})

test('the only source holding a NUL is refused by name and cause', async () => {
  const cwd = workspace({ 'plan.md': Buffer.from([0x23, 0, 1, 2, 0xff, 0x0a]) })
  const outcome = await run(audit().reject(negativeCase.wrongQuote()).build(), { cwd, agent: scriptedAgent(finds()) })
  expect(outcome.failure.message).toMatch(/plan\.md.*(NUL|binary)/)
})

test('a cancel frees the copies that an interrupted run kept for its resume', async () => {
  const cwd = workspace(PROJECT)
  const controller = new AbortController()
  const running = run(fixing().build(), {
    cwd,
    agent: program('echo started >&2; sleep 600'),
    signal: controller.signal,
  })
  await until(() => existsSync(join(cwd, '.conductor/runs/1/steps/main/1/stderr')))
  controller.abort()
  await running
  const { uuid } = await openRun(1, { cwd })
  expect(existsSync(jobsRoot(uuid))).toBe(true)
  await cancel(1, { cwd })
  expect(existsSync(jobsRoot(uuid))).toBe(false)
})

test("a run's folder and the store are private, whatever the umask", async () => {
  const cwd = workspace()
  await review(cwd)
  for (const folder of ['runs/1', 'store']) expect(statSync(join(cwd, '.conductor', folder)).mode & 0o077).toBe(0)
})

test('a check gets the same tree whether it uses it inline or through a helper', async () => {
  const readOther = ({ tree }) => tree.read('other.md')
  const checks = [
    async (_, { tree }) => (await tree.read('other.md')) === 'Before.\n',
    async (_, context) => (await readOther(context)) === 'Before.\n',
  ]
  for (const one of checks) {
    const cwd = workspace({ 'plan.md': PLAN, 'other.md': 'Before.\n' })
    const agent = scriptedAgent(() => (write(cwd, { 'other.md': 'After.\n' }), finds()))
    expect((await run(audit().accept(check.that('reads', one)).build(), { cwd, agent })).status).toBe('passed')
  }
})
