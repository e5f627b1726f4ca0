import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { config, copyOf, EXAMPLES } from './support.ts'

const source = (file: string) => readFileSync(join(EXAMPLES, 'fix-queue/project/src', file), 'utf8')

function fix(id: string, file: string, [from, to]: [string, string], call: string, expected: unknown) {
  const test = `import assert from 'node:assert/strict'
import * as lib from '../../src/${file}'
assert.deepEqual(lib.${call}, ${JSON.stringify(expected)})\n`
  const files = { [`src/${file}`]: source(file).replace(from, () => to), [`test/bugs/${id}.test.js`]: test }
  return { answer: { status: 'done', summary: 'Fixed, and all tests pass.' }, files }
}

const FIXES = {
  'lost-cents': fix(
    'lost-cents',
    'split.js',
    ['() => Math.floor(cents / parts)', '(_, n) => Math.ceil((cents - n) / parts)'],
    'split(100, 3)',
    [34, 33, 33],
  ),
  'short-cents': fix(
    'short-cents',
    'format.js',
    ['size % 100', "String(size % 100).padStart(2, '0')"],
    'format(1205)',
    '$12.05',
  ),
  'month-end': fix(
    'month-end',
    'due.js',
    ['  return', '  if (date.getUTCDate() !== new Date(issued).getUTCDate()) date.setUTCDate(0)\n  return'],
    'due("2027-01-31")',
    '2027-02-28',
  ),
  'invoice-order': fix(
    'invoice-order',
    'numbers.js',
    ['(b))', "(b, 'en', { numeric: true }))"],
    'nextNumber(["INV-9", "INV-10"])',
    'INV-11',
  ),
}

function queue(lanes: object) {
  const example = copyOf('fix-queue', 'project')
  example.write('conductor.config.ts', config(`{ fixer: scriptedAgent({ lanes: ${JSON.stringify(lanes)} }) }`))
  return example
}

it('outlasts a spent quota, and gives patches that apply and undo', () => {
  const { cwd, sh } = queue({ ...FIXES, 'invoice-order': [{ fail: 'quota' }, FIXES['invoice-order']] })
  expect(sh('conductor run ../fix-queue.ts --agent fixer')).toMatchObject({ status: 3 })
  const resumed = sh('conductor resume 1 --json')
  expect(resumed).toMatchObject({ status: 0 })
  expect(JSON.parse(resumed.stdout).attempts).toHaveLength(5)
  expect(sh('conductor report 1 --format html').stdout).toContain('+  if (date.getUTCDate()')

  expect(sh('conductor apply 1 --yes')).toMatchObject({ status: 0 })
  expect(sh('node --test --test-reporter=tap')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('# pass 8'),
  })
  expect(sh('conductor undo 1')).toMatchObject({ status: 0 })
  expect(readFileSync(join(cwd, 'src/split.js'), 'utf8')).toBe(source('split.js'))
})

it('takes no word for a fix', () => {
  const { sh } = queue({
    'lost-cents': { answer: FIXES['lost-cents'].answer },
    'short-cents': { ...FIXES['short-cents'], files: { ...FIXES['short-cents'].files, 'test/invoices.test.js': '' } },
    'month-end': {
      ...FIXES['month-end'],
      files: { ...FIXES['month-end'].files, 'test/bugs/month-end.test.js': '// fine\n' },
    },
    'invoice-order': {
      ...FIXES['invoice-order'],
      files: { ...FIXES['invoice-order'].files, 'src/numbers.js': source('numbers.js') },
    },
  })
  const { status, stdout } = sh('conductor run ../fix-queue.ts --agent fixer --json')
  expect(status).toBe(1)
  expect(JSON.parse(stdout).lanes).toMatchObject(
    ['empty_patch', 'scope_violation', 'negative_case_accepted', 'check_failed'].map((code) => ({ failure: { code } })),
  )
})
