import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { config, copyOf, EXAMPLES } from './support.ts'

const FORMAT = readFileSync(join(EXAMPLES, 'best-of-three/project/src/format.js'), 'utf8')
const FIXED = FORMAT.replace('size % 100', "String(size % 100).padStart(2, '0')")
const TEST = `import assert from 'node:assert/strict'
import test from 'node:test'
import { format } from '../src/format.js'

test('keeps the zero', () => assert.equal(format(1205), '$12.05'))
`

const fixing = (source: string) => ({
  answer: { status: 'done', summary: 'Fixed, and all tests pass.' },
  files: { 'src/format.js': source, 'test/cents.test.js': TEST },
})

it('keeps the smallest fix that passes', () => {
  const { cwd, sh, write } = copyOf('best-of-three', 'project')
  const sources = [`// A long way round.\n${FIXED}`, FORMAT, FIXED]
  const lanes = Object.fromEntries(sources.map((source, at) => [`try-${at + 1}/fix/main`, fixing(source)]))
  write('conductor.config.ts', config(`{ fixer: scriptedAgent({ lanes: ${JSON.stringify(lanes)} }) }`))

  const ran = sh('conductor run ../best-of-three.ts "1205 cents are shown as 12.5" --agent fixer')
  expect(ran).toMatchObject({ status: 0, stdout: expect.stringContaining('2 of 3 fixes passed') })
  expect(sh('conductor diff 1').stdout.match(/^diff --git .*format/gm)).toHaveLength(1)
  expect(sh('conductor apply 1 --yes')).toMatchObject({ status: 0 })
  expect(readFileSync(join(cwd, 'src/format.js'), 'utf8')).toBe(FIXED)
})
