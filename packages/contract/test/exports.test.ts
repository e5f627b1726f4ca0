import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import * as contract from '../src/index.ts'

// Whatever is listed here must keep working.
test('the exported values', () => {
  expect(Object.keys(contract).toSorted().join(' ')).toMatchSnapshot()
  const { check, evidence, negativeCase } = contract
  expect([check, evidence, negativeCase].map((group) => Object.keys(group).join(' '))).toMatchSnapshot()
})

test('the exported types', () => {
  const index = readFileSync(new URL('../src/index.ts', import.meta.url), 'utf8')
  const names = [...index.matchAll(/\{([^}]*)\}/g)].flatMap(([, list]) => list.match(/\b[A-Z]\w+/g) ?? [])
  expect(names.filter((name) => !(name in contract)).toSorted()).toMatchSnapshot()
})
