import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { check, definePlaybook } from '@conductor/contract'
import { describe, expect, test } from 'vitest'
import { jobsRoot } from '../src/core/temp.ts'
import { gc, resume, run, verify } from '../src/index.ts'
import { writes } from './project.ts'
import {
  editing,
  eventsOf,
  inMode,
  MODES,
  repository,
  scriptedAgent,
  workspace,
  write,
} from './repositories/support.ts'

const FILES = { 'a.txt': 'one\n', 'old.xml': 'stale', '.gitignore': 'node_modules\n' }
const sh = (script, more = {}) => ({ argv: ['sh', '-c', script], ...more })

const asPlaybook = (body) => definePlaybook({ name: 'book', run: async (context) => ({ output: await body(context) }) })
async function play(body, options = {}) {
  const outcome = await run(asPlaybook(body), { cwd: workspace(FILES), ...options })
  expect(outcome.failure).toBeUndefined()
  return outcome.output
}

test('every ending of a command is a result', async () => {
  const commands = ['echo hi; exit 3', sh('sleep 60', { timeout: '100ms' }), 'kill -9 $$', ['no-such-program']]
  expect(await play(({ tree }) => Promise.all(commands.map((command) => tree.with().run(command))))).toMatchObject([
    { kind: 'exited', exitCode: 3, stdout: 'hi\n' },
    { kind: 'timed-out', reason: expect.stringContaining('deadline') },
    { kind: 'killed', reason: 'It was killed by SIGKILL.' },
    { kind: 'not-started', reason: expect.stringContaining('no-such-program') },
  ])
})

test.each(MODES)('a command gets variables, and brings back only plain files that it wrote: %s', async (mode) => {
  const script = 'mkdir out; echo "$WHO" > out/a.xml; echo no > out/b.txt; ln -s /etc/passwd out/link.xml'
  const command = sh(script, { env: { WHO: 'me' }, outputs: ['**/*.xml', 'absent.txt'] })
  const cwd = workspace(FILES)
  const book = asPlaybook(async ({ tree }) => (await tree.run(command)).outputs)
  expect((await run(book, { cwd, ...inMode(mode) })).output).toEqual({ 'out/a.xml': 'me\n' })
  expect((await resume(1, book, { cwd, ...inMode(mode) })).output).toEqual({ 'out/a.xml': 'me\n' })
  expect(await verify(1, { cwd, rerun: true })).toMatchObject({ ok: true })
})

test("a playbook's commands take slots, and a check may use the playbook's tree in its lane's only slot", async () => {
  const folder = workspace({})
  const alone = `mkdir ${folder}/lock && sleep 0.1 && rmdir ${folder}/lock`
  const body = async ({ tree, delegate }) => {
    const ran = await Promise.all([1, 2, 3].map(() => tree.with().exec(alone)))
    await delegate(
      editing()
        .accept(check.that('outer', async () => (await tree.exec('true')).exitCode === 0))
        .build(),
    )
    return ran.map(({ exitCode }) => exitCode)
  }
  const agent = scriptedAgent(writes({ 'b.txt': 'b' }))
  expect(await play(body, { sandbox: 'off', budget: { concurrency: 1 }, agent })).toEqual([0, 0, 0])
})

test('a copy is given back, and made again if it is needed after all', async () => {
  const cwd = workspace(FILES)
  const countCopies = () => {
    const jobs = join(jobsRoot(eventsOf(cwd)[0].uuid), 'jobs')
    return readdirSync(jobs).filter((name) => existsSync(join(jobs, name, 'work'))).length
  }
  const body = async ({ tree }) => {
    await tree.exec('echo kept > b.txt')
    const used = countCopies()
    await tree.release()
    const released = countCopies()
    for (let index = 0; index < 34; index++) await tree.with().exec(['true'])
    return [used, released, countCopies(), await tree.read('b.txt')]
  }
  expect(await play(body, { cwd })).toEqual([1, 0, 32, 'kept\n'])
})

test('a conflict is a value that names its patches and files', async () => {
  const edits = { a: { 'a.txt': 'a\n' }, b: { 'b.txt': 'b\n' }, c: { 'a.txt': 'c\n' } }
  const agent = scriptedAgent((task) => writes(edits[task.lane.split('/').at(-1)]))
  const body = async ({ tree, delegate }) => {
    const { a, b, c } = (await delegate(editing().lanes({ a: 'A.', b: 'B.', c: 'C.' }).build())).lanes
    const [fits, clashes] = [await tree.merge(a.patch, b.patch), await tree.merge(a.patch, b.patch, c.patch)]
    expect(clashes).toEqual({ kind: 'conflict', patches: [a.patch, c.patch], files: ['a.txt'] })
    return [await fits.tree.read('a.txt'), await fits.tree.read('b.txt')]
  }
  expect(await play(body, { agent })).toEqual(['a\n', 'b\n'])
})

describe('a result that is kept', () => {
  const isReused = (cwd, command, options = {}) =>
    play(async ({ tree }) => (await tree.run({ reuse: true, ...command })).reused, { cwd, ...options })
  const project = () => repository({ ...FILES, 'node_modules/x/index.js': '1' })

  test('serves a later run, with its output, unless that is fresh', async () => {
    const cwd = project()
    const say = ({ tree }) => tree.run(sh('date +%N | tee out', { reuse: true, outputs: ['out'] }))
    const first = await play(say, { cwd })
    expect(await play(say, { cwd })).toMatchObject({ reused: true, stdout: first.stdout, outputs: first.outputs })
    expect(await verify(2, { cwd })).toMatchObject({ ok: true })
    expect(await play(say, { cwd, fresh: true })).toMatchObject({ reused: false })
    await gc({ cwd })
    expect(await play(say, { cwd })).toMatchObject({ reused: false })
  })

  test('is not taken once anything that it depends on differs', async () => {
    const cwd = project()
    const command = sh('true')
    expect([await isReused(cwd, command), await isReused(cwd, command)]).toEqual([false, true])
    expect(await isReused(cwd, { ...command, reuse: false })).toBe(false)
    expect(await isReused(cwd, { ...command, env: { A: '1' } })).toBe(false)
    expect(await isReused(cwd, command, { env: { ...process.env, TZ: 'Asia/Tokyo' } })).toBe(false)
    expect(await isReused(cwd, command, { sandbox: 'off' })).toBe(false)
    for (const path of ['a.txt', 'node_modules/x/index.js']) {
      write(cwd, { [path]: 'other' })
      expect(await isReused(cwd, command)).toBe(false)
    }
  })

  test('is a failure only after two runs gave it, and never a timeout', async () => {
    const cwd = project()
    const thrice = async (command) => [
      await isReused(cwd, command),
      await isReused(cwd, command),
      await isReused(cwd, command),
    ]
    expect(await thrice(sh('exit 1'))).toEqual([false, false, true])
    expect(await thrice(sh('sleep 60', { timeout: '50ms' }))).toEqual([false, false, false])
  })
})
