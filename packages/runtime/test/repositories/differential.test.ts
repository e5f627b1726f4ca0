import { chmodSync, existsSync, lstatSync, mkdirSync, renameSync, rmSync, symlinkSync, utimesSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { IS_LONG_RUN } from '@conductor/test-kit'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { differences } from '../../src/workspace/changes.ts'
import { diffText } from '../../src/workspace/diff-text.ts'
import { Pins } from '../../src/workspace/pins.ts'
import { Store } from '../../src/workspace/store.ts'
import { readTree } from '../../src/workspace/tree.ts'
import { commit, git, repository, workspace, write } from './support.ts'

const PATHS = ['a.txt', 'b.rot', 'c.crlf', 'in/d.txt', 'in/e f.rot', 'in/(g)/é.txt', 'out/h.txt', 'out/i.crlf']
const path = fc.constantFrom(...PATHS, 'new.txt', 'in/new.rot', 'out/new.txt')
const edit = fc.record({
  kind: fc.constantFrom('edit', 'delete', 'rename', 'chmod', 'link', 'touch', 'folder', 'submodule', 'commit'),
  from: path,
  to: path,
})
const scenario = fc.record({
  edits: fc.array(edit, { minLength: 2, maxLength: 8 }),
  sparse: fc.boolean(),
  fileMode: fc.boolean(),
})

/** Unlike every other file's, so that only a real rename is one. */
const content = (name: string, version = 0) => {
  const lines = Array.from({ length: 12 }, (_, line) => `${name} ${line === 0 ? version : line} ${name}`)
  return lines.map((line) => line + (name.endsWith('.crlf') ? '\r\n' : '\n')).join('')
}

function build({ edits, sparse, fileMode }, library: string) {
  const cwd = repository({ '.gitattributes': '*.rot filter=rot\n*.crlf text eol=crlf\n' })
  for (const way of ['clean', 'smudge']) git(cwd, 'config', `filter.rot.${way}`, 'tr a-z n-za-m')
  git(cwd, 'config', 'core.fileMode', String(fileMode))
  git(cwd, 'config', 'core.safecrlf', 'false')
  write(cwd, Object.fromEntries(PATHS.map((name) => [name, content(name)])))
  git(cwd, '-c', 'protocol.file.allow=always', 'submodule', '--quiet', 'add', library, 'in/sub')
  commit(cwd)
  git(cwd, 'switch', '--quiet', '--create', 'work')
  for (const [index, { kind, from, to }] of edits.entries()) {
    const file = join(cwd, from)
    const isFile = lstatSync(file, { throwIfNoEntry: false })?.isFile()
    if (['delete', 'link', 'folder'].includes(kind) || (kind === 'edit' && !isFile))
      rmSync(file, { force: true, recursive: true })
    mkdirSync(dirname(file), { recursive: true })
    if (kind === 'edit') write(cwd, { [from]: content(from, index + 1) })
    if (kind === 'link') symlinkSync(`target-${index}`, file)
    if (kind === 'folder') write(cwd, { [`${from}/inner.txt`]: content(`inner ${index}`) })
    if (kind === 'chmod' && isFile) chmodSync(file, 0o755)
    if (kind === 'touch' && isFile) utimesSync(file, 1, 1)
    if (kind === 'rename' && isFile && from.endsWith('.txt'))
      renameSync(file, join(cwd, dirname(to), `moved-${index}.txt`))
    if (kind === 'submodule') write(cwd, { 'in/sub/lib.txt': content('lib', index + 1) })
    if (kind === 'submodule' && index % 2 === 0) commit(join(cwd, 'in/sub'))
    if (kind === 'commit') commit(cwd)
  }
  if (sparse) commit(cwd)
  if (sparse) git(cwd, 'sparse-checkout', 'set', 'in')
  return cwd
}

/** What the lanes' diff says, in the form of `git diff --name-status`. */
async function ourStatus(cwd: string) {
  const store = new Store(workspace({}))
  const pins = new Pins(cwd, store, { pins: new Map(), startedAt: Date.now() }, () => {})
  const trees = await pins.diff('main', new AbortController().signal)
  const changes = differences(readTree(store, trees.before), readTree(store, trees.after))
  const text = changes.length > 0 ? (await diffText(store, changes, { forReading: true })).toString() : ''
  const renames = [...text.matchAll(/^rename from (.*)\nrename to (.*)$/gm)].map(([, from, to]) => [from, to])
  const others = changes
    .filter((change) => !renames.flat().includes(change.path))
    .map(({ path: name, before, after }) => {
      const isRetyped = (before?.mode === 'link') !== (after?.mode === 'link')
      return `${before ? (after ? (isRetyped ? 'T' : 'M') : 'D') : 'A'} ${name.replace(/^in\/sub\/.*/, 'in/sub')}`
    })
  return [...others, ...renames.map((names) => `R ${names.join(' ')}`)].toSorted()
}

test('the diff of a random repository agrees with git diff --name-status', async () => {
  const library = repository({ 'lib.txt': content('lib') })
  const kinds = new Set()
  const agrees = fc.asyncProperty(scenario, async (given) => {
    const cwd = build(given, library)
    const ours = await ourStatus(cwd)
    if (!given.sparse) git(cwd, 'add', '--intent-to-add', '--ignore-removal', '.')
    const status = git(cwd, '-c', 'core.quotePath=false', 'diff', '--name-status', '-M', 'main')
    const theirs = status
      .split('\n')
      .filter(Boolean)
      .map((line) => line.replace(/^R\d+/, 'R').replaceAll('\t', ' '))
    for (const line of theirs) kinds.add(line[0])
    expect(ours).toEqual(theirs.toSorted())
    expect(existsSync(join(cwd, '.git/index.lock'))).toBe(false)
  })
  await fc.assert(agrees, { seed: 15, numRuns: IS_LONG_RUN ? 200 : 10, endOnFailure: true })
  expect([...kinds].toSorted()).toEqual(['A', 'D', 'M', 'R', 'T'])
})
