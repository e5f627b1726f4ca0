import { chmodSync, existsSync, mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { check, definePlaybook } from '@conductor/contract'
import { describe, expect, test } from 'vitest'
import { apply, gc, openRun, run, undo, verify } from '../src/index.ts'
import { FIX, fixing, picture, PROJECT, writes } from './project.ts'
import { eventsOf, git, program, read, repository, scriptedAgent, workspace, write } from './support.ts'

async function fixed(lanes = { main: FIX }, cwd = repository(PROJECT), contract = fixing()) {
  const agent = scriptedAgent((task) => writes(lanes[task.lane]))
  await run(contract.lanes(Object.fromEntries(Object.keys(lanes).map((name) => [name, 'Fix.']))).build(), {
    cwd,
    agent,
  })
  return cwd
}

test('every kind of change is applied and undone byte for byte, and both are safe to repeat', async () => {
  const cwd = workspace({
    ...PROJECT,
    'src/gone': 'x',
    'src/was-file': 'x',
    'src/was-dir/a': 'x',
    'src/private': 'x',
    'src/crlf': 'a\r\n',
  })
  chmodSync(join(cwd, 'src/private'), 0o600)
  chmodSync(join(cwd, 'src/gone'), 0o640)
  const before = picture(cwd)
  const agent =
    program(`set -e; cd src; rm -r gone was-file was-dir; mkdir -p was-file new/deep; echo y > was-file/b; echo y > was-dir
    printf '\\0\\377' > 'new/deep/二 "x".bin'; chmod +x add.sh; ln -s add.sh link; echo y >> private; printf 'b\\r\\n' >> crlf; echo "$ANSWER"`)
  await run(fixing().build(), { cwd, agent })
  expect((await apply(1, { cwd, confirm: () => false })).status).toBe('declined')
  expect(picture(cwd)).toEqual(before)
  expect([(await apply(1, { cwd })).status, (await apply(1, { cwd })).status]).toEqual(['applied', 'unchanged'])
  expect(picture(cwd)).toMatchObject({
    'src/add.sh': expect.stringMatching(/^100755/),
    'src/link': '120777 add.sh',
    'src/private': '100600 xy\n',
    'src/crlf': '100644 a\r\nb\r\n',
    'src/new/deep/二 "x".bin': '100644 \0\u00ff',
    'src/was-dir': '100644 y\n',
    'src/was-file/b': '100644 y\n',
  })
  expect([(await undo(1, { cwd })).status, (await undo(1, { cwd })).status]).toEqual(['undone', 'unchanged'])
  expect(picture(cwd)).toEqual(before)
  expect(await verify(1, { cwd })).toMatchObject({ ok: true, status: 'passed' })
})

test("the user's edits since are kept, through apply and undo", async () => {
  const cwd = await fixed()
  const edited = PROJECT['src/add.sh'].replace('Adds', 'Sums')
  write(cwd, { 'src/add.sh': edited })
  await apply(1, { cwd })
  expect(read(cwd, 'src/add.sh')).toBe(FIX['src/add.sh'].replace('Adds', 'Sums'))
  await undo(1, { cwd })
  expect(read(cwd, 'src/add.sh')).toBe(edited)
})

test('undo merges around an edit that came after the apply', async () => {
  const cwd = await fixed()
  await apply(1, { cwd })
  write(cwd, { 'src/add.sh': FIX['src/add.sh'].replace('Adds', 'Sums') })
  expect((await undo(1, { cwd })).status).toBe('undone')
  expect(read(cwd, 'src/add.sh')).toBe(PROJECT['src/add.sh'].replace('Adds', 'Sums'))
  expect(git(cwd, 'status', '--short')).toBe(' M src/add.sh\n')
  expect(await verify(1, { cwd })).toMatchObject({ ok: true })
})

test.each([
  [
    'an edit of the same line',
    (cwd) => write(cwd, { 'src/add.sh': PROJECT['src/add.sh'].replace(' - ', ' * ') }),
    'src/add.sh',
  ],
  ['a file of the same name', (cwd) => write(cwd, { 'test/new.sh': 'mine' }), 'test/new.sh'],
  ['a folder of the same name', (cwd) => write(cwd, { 'test/new.sh/mine': 'mine' }), 'test/new.sh'],
  ['a deletion', (cwd) => rmSync(join(cwd, 'src/add.sh')), 'src/add.sh'],
  [
    'a folder that is now a link',
    (cwd) => (
      rmSync(join(cwd, 'test'), { recursive: true }),
      mkdirSync(join(cwd, 'other')),
      symlinkSync('other', join(cwd, 'test'))
    ),
    'test',
  ],
])('%s is a conflict, and nothing changes', async (_, edit, file) => {
  const cwd = await fixed()
  edit(cwd)
  const before = picture(cwd)
  await expect(apply(1, { cwd })).rejects.toMatchObject({
    code: 'conflict',
    message: expect.stringContaining(`  ${file}\n`),
  })
  expect(picture(cwd)).toEqual(before)
})

test('an edit made while the diff is shown, or after the apply, is never overwritten', async () => {
  const cwd = await fixed()
  await expect(apply(1, { cwd, confirm: () => (write(cwd, { 'test/new.sh': 'mine' }), true) })).rejects.toThrow(
    /test\/new\.sh/,
  )
  rmSync(join(cwd, 'test/new.sh'))
  await apply(1, { cwd })
  write(cwd, { 'test/new.sh': 'later' })
  await expect(undo(1, { cwd })).rejects.toThrow(/later edits to:\n {2}test\/new\.sh/)
  expect(read(cwd, 'src/add.sh')).toBe(FIX['src/add.sh'])
})

test('only passed lanes are taken', async () => {
  const cwd = await fixed({ good: FIX, bad: { 'test/fails.sh': 'false\n' } })
  await expect(apply(1, { cwd, lanes: ['bad'] })).rejects.toThrow(/bad did not pass.*good/)
  expect((await apply(1, { cwd })).lanes).toEqual(['good'])
  expect(existsSync(join(cwd, 'test/fails.sh'))).toBe(false)
})

describe('several patches', () => {
  const lanes = { a: { 'src/a': 'a' }, b: { 'src/b': 'b' } }
  const notBoth = '! { [ -e src/a ] && [ -e src/b ]; }'

  test.each([
    ['command', check.command('not both', notBoth)],
    ['function', check.that('not both', async (_, { tree }) => (await tree.exec(notBoth)).exitCode === 0)],
  ])('face a %s check on their sum, also when they are applied one by one', async (_, own) => {
    const cwd = await fixed(lanes, undefined, fixing().accept(own))
    await expect(apply(1, { cwd })).rejects.toThrow(/pass alone but not together/)
    expect(existsSync(join(cwd, 'src/a'))).toBe(false)
    await apply(1, { cwd, lanes: ['a'] })
    await expect(apply(1, { cwd, lanes: ['b'] })).rejects.toThrow(/not together/)
  })

  test('come with a warning where a function check read output that is now different', async () => {
    const counting = check.that('one file', async (_, { tree }) => (await tree.exec('ls src | wc -l')).stdout === '2\n')
    const cwd = await fixed(lanes, undefined, fixing().accept(counting))
    const shown = []
    await apply(1, { cwd, confirm: ({ warnings }) => (shown.push(...warnings), false) })
    expect(shown).toEqual([expect.stringContaining('`ls src | wc -l` prints something else')])
  })

  test('bring the lanes that they build on', async () => {
    const cwd = workspace(PROJECT)
    const book = definePlaybook({
      name: 'stack',
      async run({ delegate }) {
        await delegate(fixing('b').build(), { base: (await delegate(fixing('a').build())).lanes.main.patch })
      },
    })
    await run(book, {
      cwd,
      agent: scriptedAgent((task) => writes({ 'src/x': task.lane, [`src/${task.lane[0]}`]: '.' })),
    })
    expect(await apply(1, { cwd, lanes: ['b/main'] })).toMatchObject({
      lanes: ['a/main', 'b/main'],
      files: { length: 3 },
    })
    expect(read(cwd, 'src/x')).toBe('b/main')
  })
})

test.each([
  ['apply', apply],
  ['undo', undo],
])('an apply that was killed midway is settled by %s', async (name, settle) => {
  const cwd = await fixed()
  const before = picture(cwd)
  await apply(1, { cwd })
  const after = picture(cwd)
  const kept = eventsOf(cwd).findIndex(({ status }) => status === 'applied')
  const ledger = join(cwd, '.conductor/runs/1/spans.jsonl')
  writeFileSync(ledger, `${read(ledger).split('\n').slice(0, kept).join('\n')}\n`)
  rmSync(join(cwd, 'test/new.sh'))
  expect((await gc({ cwd, olderThanMs: 0 })).removed).toEqual([])
  await settle(1, { cwd })
  expect(picture(cwd)).toEqual(name === 'apply' ? after : before)
})

describe('a branch', () => {
  test("gets a commit, and the user's files, index and hooks play no part", async () => {
    const root = repository(Object.fromEntries(Object.entries(PROJECT).map(([name, text]) => [`app/${name}`, text])))
    const cwd = await fixed(undefined, join(root, 'app'))
    write(root, { 'app/staged': 'x', '.git/hooks/reference-transaction': '#!/bin/sh\nexit 1\n' })
    git(cwd, 'add', 'staged')
    const before = [picture(cwd), git(cwd, 'status', '--short')]
    await apply(1, { cwd, branch: 'fixes' })
    expect(git(cwd, 'diff', '--name-only', 'main', 'fixes')).toBe('app/src/add.sh\napp/test/new.sh\n')
    expect([picture(cwd), git(cwd, 'status', '--short')]).toEqual(before)
    expect((await apply(1, { cwd, branch: 'fixes' })).status).toBe('unchanged')
    await undo(1, { cwd })
    expect([git(cwd, 'branch', '--list', 'fixes'), (await openRun(1, { cwd })).applications[0].status]).toEqual([
      '',
      'undone',
    ])
  })

  test('is left alone when it is checked out, or has moved on', async () => {
    const cwd = await fixed()
    await expect(apply(1, { cwd, branch: 'main' })).rejects.toThrow(/checked out/)
    await expect(apply(1, { cwd, branch: 'a b' })).rejects.toThrow(/not a valid branch name/)
    await apply(1, { cwd, branch: 'fixes' })
    git(
      cwd,
      'update-ref',
      'refs/heads/fixes',
      git(cwd, 'commit-tree', 'fixes^{tree}', '-p', 'fixes', '-m', 'Later').trim(),
    )
    await expect(undo(1, { cwd })).rejects.toThrow(/has moved/)
  })
})
