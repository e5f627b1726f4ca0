import { spawnSync } from 'node:child_process'
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { contractFromJson } from '@conductor/contract'
import { expect, onTestFinished, test } from 'vitest'
import { root } from '../../../scripts/toolchain.mjs'
import { publicPackages } from '../../../scripts/workspace.mjs'
import { FENCE, listSamples, readPages } from './samples.ts'

const pages = readPages('*.md', 'docs/**/*.md', '{examples,playbooks,packages/*}/README*.md')

const samplesOf = (text: string, ...languages: string[]) =>
  listSamples(text).filter(({ language }) => languages.includes(language))

/** Compiles each `ts` sample as a module. One that starts with `// name.ts` can be imported by the others on its page. */
function compile(docs: typeof pages): string {
  const project = mkdtempSync(join(tmpdir(), 'conductor-docs-'))
  onTestFinished(() => rmSync(project, { recursive: true }))
  const place = (path: string) => (mkdirSync(dirname(join(project, path)), { recursive: true }), join(project, path))
  const modules = [
    ...publicPackages().map(({ name, dir }) => [name, dir]),
    ...['zod', 'effect'].map((name) => [name, `packages/runtime/node_modules/${name}`]),
    ...['vitest', '@types/node'].map((name) => [name, `node_modules/${name}`]),
  ]
  for (const [name, dir] of modules) symlinkSync(join(root, dir), place(`node_modules/${name}`))
  symlinkSync(root, place(`node_modules/${JSON.parse(readFileSync(join(root, 'package.json'), 'utf8')).name}`))
  for (const { path, text } of docs) {
    for (const { code, linesBefore, file: name } of samplesOf(text, 'ts', 'typescript')) {
      const file = name && !existsSync(join(project, path, name)) ? name : `line-${linesBefore}.ts`
      // The padding makes an error's line number that of the page.
      writeFileSync(place(join(path, file)), '\n'.repeat(linesBefore) + code)
    }
  }
  const compilerOptions = { declaration: false, moduleDetection: 'force' }
  writeFileSync(place('tsconfig.json'), JSON.stringify({ extends: join(root, 'tsconfig.base.json'), compilerOptions }))
  writeFileSync(place('package.json'), '{ "type": "module" }')
  const tsc = spawnSync(join(root, 'node_modules/.bin/tsc'), ['--pretty', 'false'], { cwd: project, encoding: 'utf8' })
  return tsc.status === 0 ? '' : `${tsc.stdout}${tsc.stderr}` || 'tsc did not run'
}

test('the ts samples compile', () => {
  expect(compile(pages)).toBe('')
})

test('a sample that does not compile is reported with its page and line', () => {
  const text = "# Title\n\n```ts\nimport { check } from '@conductor/contract'\ncheck.nothing()\n```\n"
  expect(compile([{ path: 'docs/bad.md', text }])).toMatch(/^docs\/bad\.md\/line-3\.ts\(5,7\): error/)
})

test('the JSON contracts are valid', () => {
  const contracts = pages
    .flatMap(({ text }) => samplesOf(text, 'json'))
    .filter(({ code }) => /^ {2}"goal":/m.test(code) && /^ {2}"name":/m.test(code))
  expect(contracts.map(({ code }) => contractFromJson(JSON.parse(code)))).not.toEqual([])
})

test('the manual names every value that a public entry exports', async () => {
  const manual = pages.filter(({ path }) => /^(?:README|docs\/(?!architecture))/.test(path))
  const code = manual.flatMap(({ text }) => text.match(/```[^]*?```|`[^`\n]+`/g) ?? [])
  const named = new Set(code.join(' ').match(/\w+/g))
  const entries = publicPackages().flatMap(({ dir, exports = {} }) =>
    Object.entries<string>(exports)
      .filter(([entry, file]) => file.endsWith('.ts') && !entry.startsWith('./internal'))
      .map(([, file]) => join(dir, file)),
  )
  const unnamed: string[] = []
  for (const entry of entries) {
    const values = Object.keys(await import(join(root, entry)))
    unnamed.push(...values.filter((value) => !named.has(value)).map((value) => `${entry}: ${value}`))
  }
  expect(entries).toContain('packages/contract/src/index.ts')
  expect(unnamed).toEqual([])
})

test('relative links lead to files', () => {
  const broken = pages.flatMap(({ path, text }) =>
    [
      ...text
        .replace(FENCE, '')
        .replace(/`[^`\n]*`/g, '')
        .matchAll(/\]\((?!\w+:|#)([^)#\s]+)/g),
    ]
      .filter(([, target]) => !existsSync(join(root, dirname(path), decodeURI(target))))
      .map(([, target]) => `${path}: ${target}`),
  )
  expect(broken).toEqual([])
})
