import { spawnSync } from 'node:child_process'
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, describe, expect, test } from 'vitest'
import { planStart } from '../start-plan.mjs'
import { root } from '../toolchain.mjs'
import { vitestTotals } from '../totals.mjs'
import { packages, publicPackages } from '../workspace.mjs'

const scratch = mkdtempSync(join(tmpdir(), 'conductor-scripts-'))
afterAll(() => rmSync(scratch, { recursive: true }))

describe('npm start', () => {
  mkdirSync(join(scratch, 'a/deep'), { recursive: true })
  const plan = (calledFrom: string, ...args: string[]) => {
    const { cwd, args: line } = planStart(args, { root, calledFrom })
    return [cwd, line.slice(2).join(' ')]
  }

  test('reviews the sample with the offline agent', () => {
    expect(planStart([], { root, calledFrom: scratch })).toEqual({
      cwd: root,
      defaulted: true,
      args: ['run', 'review-panel', 'examples/launch-plan.md', '--fail-on', 'none', '--agent', 'offline'],
    })
  })

  test('takes paths from where npm was called', () => {
    expect(plan(join(root, 'docs'), '--json', 'my.md', '--agent', 'dsh')).toEqual([
      root,
      'docs/my.md --json --agent dsh',
    ])
    expect(plan(scratch, 'x.md', '--agent=./bot')).toEqual([scratch, `x.md --agent ${scratch}/bot`])
    expect(plan(scratch, 'x.md', '--agent', 'dsh:org/model')).toEqual([scratch, 'x.md --agent dsh:org/model'])
  })

  test('outside the repository, the common folder is the workspace', () => {
    expect(plan(scratch, 'a/deep/x.md', 'a/*.md')).toEqual([join(scratch, 'a'), 'deep/x.md *.md --agent offline'])
    expect(plan(root, join(scratch, 'a'))).toEqual([join(scratch, 'a'), '. --agent offline'])
    expect(plan(scratch, '--diff', 'main')).toEqual([scratch, '--diff main --agent offline'])
  })
})

describe('totals', () => {
  const file = (status: string, ...tests: string[]) => ({
    status,
    assertionResults: tests.map((each) => ({ status: each })),
  })

  test.each([
    ['all passed', 0, [file('passed', 'passed', 'passed')], 2, 0],
    ['a failed and a skipped test', 1, [file('failed', 'passed', 'failed', 'skipped')], 1, 2],
    ['a file that did not load', 1, [file('passed', 'passed'), file('failed')], 1, 1],
    ['an error outside any test', 1, [file('passed', 'passed')], 1, 1],
    ['no test', 0, [], 0, 1],
  ])('%s', (_, exitCode, testResults, passed, failed) => {
    expect(vitestTotals(exitCode, { testResults })).toEqual({ passed, failed })
  })

  test.each([
    ['echo 2 passed, 0 failed', '5 passed, 0 failed', 0],
    ['echo 2 passed, 4 failed; exit 1', '5 passed, 4 failed', 1],
    ['echo 2 passed, 0 failed; exit 1', '5 passed, 1 failed', 1],
    ['true', '3 passed, 1 failed', 1],
  ])('.ci/run after "%s" ends with %s', (temporal, totals, status) => {
    const project = mkdtempSync(join(scratch, 'ci-'))
    cpSync(join(root, '.ci'), join(project, '.ci'), { recursive: true })
    mkdirSync(join(project, 'packages/temporal'), { recursive: true })
    const scripts = { test: 'echo 3 passed, 0 failed', 'test:temporal': temporal }
    writeFileSync(join(project, 'package.json'), JSON.stringify({ scripts }))
    const result = spawnSync('bash', ['.ci/run'], { cwd: project, encoding: 'utf8' })
    expect(result.stdout.trim().split('\n').at(-1)).toEqual(totals)
    expect(result.status).toEqual(status)
  })
})

describe('the workspace', () => {
  test('every package with a tsconfig.json has a typecheck script', () => {
    const typed = packages().filter(({ dir }) => existsSync(join(root, dir, 'tsconfig.json')))
    expect(typed.filter(({ scripts }) => !scripts?.typecheck).map(({ name }) => name)).toEqual([])
  })

  test.each(publicPackages())('$name is ready to pack', (manifest) => {
    expect(manifest).toMatchObject({
      description: expect.any(String),
      license: 'MIT',
      type: 'module',
      files: expect.arrayContaining(['dist']),
      scripts: { build: expect.any(String) },
      engines: { node: '>=22.19' },
    })
  })

  test('changesets name only public packages', () => {
    const names = new Set(publicPackages().map(({ name }) => name))
    const named = readdirSync(join(root, '.changeset'))
      .filter((file) => file.endsWith('.md'))
      .flatMap((file) => [
        ...readFileSync(join(root, '.changeset', file), 'utf8').matchAll(
          /^['"]?([^'"\s]+)['"]?: (?:major|minor|patch)$/gm,
        ),
      ])
    expect(named.map(([, name]) => name).filter((name) => !names.has(name))).toEqual([])
  })
})
