import { createHash } from 'node:crypto'
import { readFileSync, rmSync, symlinkSync } from 'node:fs'
import { join, relative } from 'node:path'
import { check, defineContract, evidence, negativeCase } from '@conductor/contract'
import { describe, expect, test } from 'vitest'
import { run, verify } from '../src/index.ts'
import {
  anchor,
  eventsOf,
  filesUnder,
  finding,
  finds,
  git,
  read,
  repository,
  scriptedAgent,
  workspace,
  write,
} from './support.ts'

const on = (...sources) =>
  defineContract('c')
    .goal('Look.')
    .sources(...sources)
    .deliver({ findings: true })
    .evidence(evidence.quote())
    .accept(check.that('any', () => true))
    .reject(negativeCase.missingPath())
    .budget({ repairs: 0 })
    .build()

/** What a lane finds in its snapshot. */
async function seenBy(cwd, contract, answer = finds()) {
  let seen
  const agent = scriptedAgent((task) => {
    seen = Object.fromEntries(filesUnder(task.cwd).map((file) => [relative(task.cwd, file), read(file)]))
    return answer
  })
  const outcome = await run(contract, { cwd, agent })
  return { seen, names: Object.keys(seen).toSorted(), outcome }
}

const files = {
  '.gitignore': 'build/\n*.log\n',
  'docs/.gitignore': '!keep.log\n',
  'docs/a.md': 'A',
  'docs/keep.log': 'kept',
  'docs/drop.log': 'ignored',
  'docs/deep/计划 b.md': 'B',
  'app/[id].ts': 'literal',
  'app/i.ts': 'what the glob would match',
  'build/out.js': 'built',
}

describe.each([
  ['a repository', repository],
  ['a plain folder', workspace],
])('in %s', (_, make) => {
  test.each([
    ['docs/', ['docs/.gitignore', 'docs/a.md', 'docs/deep/计划 b.md', 'docs/keep.log']],
    ['./docs/**/*.md', ['docs/a.md', 'docs/deep/计划 b.md']],
    ['docs/*.md', ['docs/a.md']],
    ['app/[id].ts', ['app/[id].ts']],
    ['build/out.js', ['build/out.js']],
  ])('the source %s', async (source, expected) => {
    expect((await seenBy(make(files), on(source))).names).toEqual(expected)
  })

  test('every source that matches nothing is named at once', async () => {
    await expect(
      run(on('nope.md', 'build', '*.xyz', '../up.md'), { cwd: make(files), agent: scriptedAgent(finds()) }),
    ).rejects.toMatchObject({ problems: { length: 4 } })
  })
})

test('uncommitted edits and untracked files are pinned, a deleted file is not, and git is left alone', async () => {
  const cwd = repository({ 'a.md': 'old', 'gone.md': 'x', 'inner/x.md': 'x' })
  write(cwd, { 'a.md': 'edited', 'new.md': 'new', 'nested/n.md': 'n' })
  rmSync(join(cwd, 'gone.md'))
  git(join(cwd, 'nested'), 'init', '--quiet')
  const before = [git(cwd, 'status', '--short'), readFileSync(join(cwd, '.git/index'))]
  expect((await seenBy(cwd, on('.'))).seen).toEqual({
    'a.md': 'edited',
    'new.md': 'new',
    'inner/x.md': 'x',
    'nested/n.md': 'n',
  })
  expect([readFileSync(join(cwd, '.git/index')), git(cwd, 'status', '--short')]).toEqual(before.toReversed())
})

test('a contract on one file pins nothing else, and the user can go on editing', async () => {
  const cwd = repository({ 'a.md': 'First words', 'b.md': 'Other words' })
  const agent = scriptedAgent(
    () => (write(cwd, { 'a.md': 'Changed' }), finds(finding('Real', anchor(1, 'First words', 'a.md')))),
  )
  expect((await run(on('a.md'), { cwd, agent })).status).toBe('passed')
  expect(filesUnder(join(cwd, '.conductor/store')).filter((file) => read(file).includes('Other words'))).toEqual([])
})

test('many files and a large one are stored once, and come back exact', async () => {
  const many = Object.fromEntries(
    Array.from({ length: 2100 }, (_, index) => [`d${index % 7}/f${index}`, `${index}`.repeat(index)]),
  )
  const cwd = workspace({ ...many, large: 'large\n'.repeat(2_000_000) })
  for (const id of [1, 2]) {
    const { large, ...rest } = (await seenBy(cwd, on('.'))).seen
    expect([rest, large.length, (await verify(id, { cwd })).ok]).toEqual([many, 12_000_000, true])
  }
  expect(filesUnder(join(cwd, '.conductor/store'))).toHaveLength(3)
})

test('a file outside the sources cannot be cited, by name or through a link', async () => {
  const cwd = workspace({ 'docs/a.md': 'Some words', 'secret.md': 'Hidden words' })
  symlinkSync('../secret.md', join(cwd, 'docs/link.md'))
  for (const path of ['secret.md', 'docs/link.md', 'docs/../secret.md']) {
    const { outcome } = await seenBy(cwd, on('docs'), finds(finding('Real', anchor(1, 'Hidden words', path))))
    expect(outcome.failure.code).toBe('evidence_rejected')
  }
  expect(
    (await seenBy(cwd, on('docs/link.md'), finds(finding('Real', anchor(1, 'Hidden words', 'docs/link.md'))))).outcome
      .status,
  ).toBe('passed')
})

test('a given hash must match', async () => {
  const cwd = workspace({ 'a.md': 'Words' })
  const sha256 = createHash('sha256').update('Words').digest('hex')
  expect((await seenBy(cwd, on({ path: 'a.md', sha256 }))).outcome.status).toBe('passed')
  write(cwd, { 'a.md': 'Other' })
  await expect(seenBy(cwd, on({ path: 'a.md', sha256 }))).rejects.toThrow(/has the hash/)
})

describe('a diff', () => {
  function branch() {
    const cwd = repository({
      'a.js': 'check(user)\nsave(user)\n',
      'same.js': 'const same = 1\n',
      'old.js': 'was here\n',
    })
    git(cwd, 'switch', '--quiet', '--create', 'work')
    git(cwd, 'rm', '--quiet', 'old.js')
    git(cwd, 'commit', '--quiet', '--message=Remove')
    write(cwd, { 'a.js': 'save(user)\n', 'new.js': 'is new\n' })
    return cwd
  }
  const removed = { ...anchor(1, 'check(user)', 'a.js'), side: 'base' }

  test('gives the change and the whole tree, and removed lines can be cited', async () => {
    const cwd = branch()
    const { seen, names, outcome } = await seenBy(
      cwd,
      on({ diff: 'main' }),
      finds(finding('Real', removed), finding('Real too', anchor(1, 'const same', 'same.js'))),
    )
    expect(names.filter((name) => !name.startsWith('.git/'))).toEqual([
      '.conductor/base/a.js',
      '.conductor/base/old.js',
      '.conductor/changes.diff',
      'a.js',
      'new.js',
      'same.js',
    ])
    expect(seen['.conductor/changes.diff']).toMatch(/-check\(user\).*\+is new.*-was here/s)
    expect(outcome.findings[0].evidence).toEqual([{ ...removed, match: 'exact' }])
    expect((await verify(1, { cwd })).checked.anchors).toBe(2)
    const pinned = eventsOf(cwd).flatMap(({ type, what }) => (type === 'pinned' ? what.split(':')[0] : []))
    expect(pinned).toEqual(['workspace', 'diff-context', 'diff-before', 'diff-after', 'instructions', 'history'])
  })

  test('refuses a removed line cited as present, an unknown revision and no changes', async () => {
    const { outcome } = await seenBy(
      branch(),
      on({ diff: 'main' }),
      finds(finding('Real', anchor(1, 'check(user)', 'a.js'))),
    )
    expect(outcome.failure.code).toBe('evidence_rejected')
    await expect(seenBy(branch(), on({ diff: '--nope' }))).rejects.toThrow(/cannot be compared/)
    await expect(seenBy(repository({ a: 'a' }), on({ diff: 'main' }))).rejects.toThrow(/no changes/)
  })
})
