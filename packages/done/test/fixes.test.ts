import { expect, test } from 'vitest'
import { findFixFault, isWorse } from '../src/index.ts'

const RUST =
  'pub fn half(n: i32) -> i32 { n / 3 }\n\n#[cfg(test)]\nmod tests {\n    #[test]\n    fn halves() {\n        assert_eq!(super::half(0), 0);\n    }\n}\n'
const edit = (path: string, before: string, after: string) => [{ path, change: 'modified' as const, before, after }]

test('a fix may change Rust source, but not the tests inside it', async () => {
  expect(await findFixFault(edit('src/lib.rs', RUST, RUST.replace('/ 3', '/ 2')))).toBeUndefined()
  expect(await findFixFault(edit('src/lib.rs', RUST, RUST.replace('(0), 0', '(0), 1')))).toContain('the test "halves"')
  expect(await findFixFault(edit('src/lib.rs', RUST, RUST.split('#[cfg')[0]))).toContain('the test "halves"')
})

test('a fix may not silence a check', async () => {
  expect(await findFixFault(edit('a.ts', 'a()\n', '// @ts-nocheck\nb()\n'))).toContain('weakens the checks')
})

let count = 0

test.for([
  ['Node', (name) => `✖ ${name} (${++count}ms)`],
  ['TAP', (name) => `not ok ${++count} - ${name}`],
  ['pytest', (name) => `FAILED tests/test_a.py::${name} - assert ${++count} == 2`],
  ['unittest', (name) => `FAIL: ${name} (test_a.A)\nFAILED (failures=${++count})`],
  ['Go', (name) => `--- FAIL: ${name} (0.0${++count}s)\nFAIL\nFAIL\tshop\t0.002s`],
  ['Cargo', (name) => `test tests::${name} ... FAILED`],
] as const)('a suite on %s that fails already is worse only for another test', ([, line]) => {
  const fails = (...names: string[]) => ({
    kind: 'exited',
    exitCode: 1,
    stderr: '',
    stdout: names.map(line).join('\n'),
  })
  expect(isWorse(fails('one', 'two'), fails('two'))).toBe(false)
  expect(isWorse(fails('one'), fails('two'))).toBe(true)
  expect(isWorse(fails('one'), { kind: 'exited', exitCode: 1, stderr: '', stdout: 'It does not compile.' })).toBe(true)
})
