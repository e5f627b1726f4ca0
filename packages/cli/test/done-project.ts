import { read, repository, write } from './cli.ts'

export const SHOP = {
  'package.json': '{ "type": "module", "scripts": { "test": "node --test" } }\n',
  'src/total.js': 'export const total = (price, discount) => price - discount\n',
  'test/total.test.js': `import assert from 'node:assert/strict'
import { test } from 'node:test'
import { total } from '../src/total.js'

test('takes the discount off', () => assert.equal(total(100, 10), 90))
test('keeps the price', () => assert.equal(total(100, 0), 100))
`,
}

/** npm keeps its logs in the home folder, which is the workspace in these tests. */
export const shop = (files = {}) => repository({ '.gitignore': '.npm\n.cache\n', ...SHOP, ...files })

const replace = (cwd, path, from, to) => write(cwd, { [path]: read(cwd, path).replace(from, to) })
export const breakTotal = (cwd) => replace(cwd, 'src/total.js', 'price - discount', 'price + discount')
export const rewordTotal = (cwd) => replace(cwd, 'src/total.js', /=> .*/, '=> -discount + price')
export const skipTest = (cwd) => replace(cwd, 'test/total.test.js', "test('takes", "test.skip('takes")
