import { toEnglish } from '@conductor/contract/internal/text'
import { expect, test } from 'vitest'
import { findFixFault, isWorse } from '../src/index.ts'

const RUST =
  'pub fn half(n: i32) -> i32 { n / 3 }\n\n#[cfg(test)]\nmod tests {\n    #[test]\n    fn halves() {\n        assert_eq!(super::half(0), 0);\n    }\n}\n'
const edit = (path: string, before: string, after: string) => [{ path, change: 'modified' as const, before, after }]

test('a fix may change Rust source, but not the tests inside it', async () => {
  expect(toEnglish(await findFixFault(edit('src/lib.rs', RUST, RUST.replace('/ 3', '/ 2'))))).toBeUndefined()
  expect(toEnglish(await findFixFault(edit('src/lib.rs', RUST, RUST.replace('(0), 0', '(0), 1'))))).toContain(
    'the test "halves"',
  )
  expect(toEnglish(await findFixFault(edit('src/lib.rs', RUST, RUST.split('#[cfg')[0])))).toContain('the test "halves"')
})

test('a fix may not silence a check', async () => {
  expect(toEnglish(await findFixFault(edit('a.ts', 'a()\n', '// @ts-nocheck\nb()\n')))).toContain('weakens the checks')
})

test('a suite that fails already is worse only for another test, a lost one, or no report', () => {
  const check = { name: 'test', kind: 'test', folder: '' }
  const result = { kind: 'exited', exitCode: 1, stdout: '', stderr: '' }
  const ran = (statuses) => {
    const tests = Object.entries(statuses).map(([file, status]) => ({ file, name: 'same', status }))
    return { check, result, tests: { kind: 'complete', tests } }
  }
  const before = ran({ a: 'failed', b: 'passed' })
  expect(isWorse(before, before)).toBe(false)
  expect(isWorse(before, ran({ a: 'passed', b: 'failed' }))).toBe(true)
  expect(isWorse(before, ran({ a: 'failed' }))).toBe(true)
  expect(isWorse(before, { check, result, tests: { kind: 'did-not-build' } })).toBe(true)
})
