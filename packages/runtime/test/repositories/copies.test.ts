import { existsSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { check, negativeCase } from '@conductor/contract'
import { describe, expect, test } from 'vitest'
import { openRun, run, verify } from '../../src/index.ts'
import { picture } from '../project.ts'
import { commit, editing, git, inMode, MODES, program, read, repository, workspace, write } from './support.ts'

const FILES = {
  '.gitignore': 'node_modules\n',
  'package.json': '{}',
  'src/a.txt': 'a\n',
  'src/b.txt': 'b\n',
  'src/deep/c.txt': 'c\n',
  'old/d.txt': 'd\n',
  'e.txt': 'e\n',
}

function project() {
  const cwd = repository(FILES)
  write(cwd, { 'node_modules/dep/index.js': 'dep\n' })
  return cwd
}

const agent = (body: string) => program(`set -e; ${body}; echo '{"status":"done","summary":"Done."}'`)
const LIST = 'find . -path ./.git -prune -o ! -type d -print | LC_ALL=C sort | xargs'

describe.for(MODES)('with %s', (mode) => {
  test('every kind of edit is in the patch, and a check sees exactly the patched tree', async () => {
    const cwd = project()
    const edits =
      'rm -r src; mkdir -p src/deep; echo new > src/a.txt; mv old moved; rm e.txt; mkdir e.txt; echo f > e.txt/f; ' +
      'ln -s package.json link; chmod +x package.json'
    const tree = './.gitignore ./e.txt/f ./link ./moved/d.txt ./node_modules/dep/index.js ./package.json ./src/a.txt'
    const contract = editing()
      .accept(check.command('files', `test "$(${LIST})" = "${tree}" && test ! -e old && test -x package.json`))
      .accept(
        check.command('committed', 'test -z "$(git status --short)" && git log --format=%s | xargs', {
          prints: 'The patch First',
        }),
      )
      .build()
    const outcome = await run(contract, { cwd, agent: agent(edits), ...inMode(mode) })
    expect(outcome.failure).toBeUndefined()
    expect(outcome.lanes.main.patch.files.map(({ change, path }) => `${change} ${path}`)).toEqual([
      'deleted e.txt',
      'added e.txt/f',
      'added link',
      'added moved/d.txt',
      'deleted old/d.txt',
      'modified package.json',
      'modified src/a.txt',
      'deleted src/b.txt',
      'deleted src/deep/c.txt',
    ])
  })

  test("what one job does to its copy and dependencies reaches no other job, and not the user's files", async () => {
    const cwd = project()
    const before = picture(cwd)
    const spoil =
      'echo x >> node_modules/dep/index.js; echo x > node_modules/new; echo x >> src/a.txt; rm src/b.txt; mv src/deep t; mv old src/deep; mv t old; chmod 500 old; git commit -qam x; true'
    const inspect = `${LIST}; cat node_modules/dep/index.js src/*.txt src/deep/* old/*; git log --format=%s`
    const printed = []
    const contract = editing()
      .accept(
        check.that('fresh', async (_, { tree }) => {
          printed.push((await tree.exec(inspect)).stdout)
          await tree.exec(spoil)
          return true
        }),
      )
      .lanes({ one: 'One.', two: 'Two.', three: 'Three.' })
      .budget({ concurrency: 1 })
      .build()
    const outcome = await run(contract, {
      cwd,
      agent: agent('echo lane >> node_modules/dep/index.js; echo x >> e.txt'),
      ...inMode(mode),
    })
    expect(outcome.failure).toBeUndefined()
    expect(printed[0]).toContain('\ndep\na\nb\nc\nd\nThe patch\nFirst\n')
    expect(printed).toEqual([printed[0], printed[0], printed[0]])
    expect(picture(cwd)).toEqual(before)
    expect(git(cwd, 'log', '--format=%s')).toBe('First\n')
    expect((await verify(outcome.run, { cwd })).problems).toEqual([])
  })

  test("an absolute link or path into the workspace leads to the copy's file", async () => {
    const cwd = project()
    symlinkSync(join(cwd, 'src'), join(cwd, 'node_modules/own'))
    const contract = editing()
      .accept(check.command('by link', 'cat node_modules/own/a.txt', { prints: 'patched' }))
      .accept(check.command('by path', `cat ${cwd}/src/a.txt`, { prints: 'patched' }))
      .reject(negativeCase.withoutPatch('before', 'grep patched node_modules/own/a.txt', { keep: [], exitCode: 1 }))
      .build()
    const outcome = await run(contract, { cwd, agent: agent('echo patched > node_modules/own/a.txt'), ...inMode(mode) })
    expect(outcome.failure).toBeUndefined()
    expect(read(cwd, 'src/a.txt')).toBe('a\n')
  })

  test('a repair goes on in the same copy, and finds the whole log there', async () => {
    const cwd = project()
    const contract = editing()
      .accept(check.command('tests', 'seq 3000; grep -q 1500 e.txt'))
      .budget({ repairs: 1 })
      .build()
    const body =
      'if grep -q "whole output is in .conductor/check.log"; then sed -n 1500p .conductor/check.log >> e.txt; else echo first > src/a.txt; fi'
    const outcome = await run(contract, { cwd, agent: agent(body), ...inMode(mode) })
    expect(outcome.lanes.main.patch.files.map(({ path }) => path)).toEqual(['e.txt', 'src/a.txt'])
  })

  test('link: [] gives no dependencies, and a named link is writable and private', async () => {
    const cwd = project()
    const withLink = (link, command) =>
      run(editing().workspace({ link }).accept(check.command('c', command)).build(), {
        cwd,
        agent: agent('echo x > e.txt'),
        ...inMode(mode),
      })
    expect((await withLink([], 'test ! -e node_modules')).failure).toBeUndefined()
    expect((await withLink(['node_modules'], 'rm -r node_modules')).failure).toBeUndefined()
    expect(existsSync(join(cwd, 'node_modules/dep/index.js'))).toBe(true)
  })
})

test('without an overlay, a lane, its check, its negative case and its repair share one real copy in turn', async () => {
  const cwd = project()
  const inode = 'stat -c %i . >&2'
  const contract = editing()
    .accept(check.command('tests', `${inode}; grep -q again e.txt`))
    .reject(negativeCase.withoutPatch('before', `${inode}; grep -q again e.txt`, { keep: [], exitCode: 1 }))
    .budget({ repairs: 1 })
    .build()
  const body = `${inode}; if grep -q first e.txt; then echo again >> e.txt; else echo first >> e.txt; fi`
  const outcome = await run(contract, { cwd, agent: agent(body), ...inMode('no overlay') })
  const { status, attempts, commands } = await openRun(outcome.run, { cwd })
  const inodes = [...attempts, ...commands].map(({ log }) => read(cwd, log, 'stderr'))
  expect(status).toBe('passed')
  expect(inodes).toEqual(Array.from({ length: 5 }, () => inodes[0]))
})

test("with an overlay, a lane's copy takes no room but for its edits", async () => {
  const contract = editing().build()
  const cwd = project()
  const outcome = await run(contract, {
    cwd,
    agent: agent('stat -f -c %T . node_modules >&2; echo x > e.txt'),
    ...inMode('overlay'),
  })
  expect(read(cwd, (await openRun(outcome.run, { cwd })).attempts[0].log, 'stderr')).toBe('overlayfs\noverlayfs\n')
})

test("a lane's own git settings and attributes run no program of its choosing", async () => {
  const [cwd, outside] = [project(), workspace({})]
  const body = `git config filter.x.clean 'touch ${outside}/ran'; git config core.fsmonitor 'touch ${outside}/ran'; echo '* filter=x' > .gitattributes`
  const outcome = await run(editing().accept(check.command('c', 'true')).build(), {
    cwd,
    agent: agent(body),
    ...inMode('no sandbox'),
  })
  expect(outcome.status).toBe('passed')
  expect(existsSync(join(outside, 'ran'))).toBe(false)
})

test('without bubblewrap, a manifest that names the live workspace is refused', async () => {
  const cwd = project()
  write(cwd, { 'go.mod': `module a\nreplace b => ${cwd}/src\n` })
  commit(cwd)
  const attempt = (mode) => run(editing().build(), { cwd, agent: agent('echo x > e.txt'), ...inMode(mode) })
  expect((await attempt('no sandbox')).failure.message).toContain('go.mod names the workspace by its absolute path')
  expect((await attempt('overlay')).status).toBe('passed')
})

test('under strict, setup sees the unpatched tree, and the check the patched one', async () => {
  const contract = editing()
    .workspace({ setup: 'cp e.txt node_modules/seen' })
    .accept(check.command('c', 'cat node_modules/seen e.txt | xargs', { prints: 'e patched' }))
    .build()
  const outcome = await run(contract, {
    cwd: project(),
    agent: agent('echo patched > e.txt'),
    ...inMode('overlay'),
    sandbox: 'strict',
  })
  expect(outcome.failure).toBeUndefined()
})
