import { execFileSync, spawnSync } from 'node:child_process'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { plantFailure, plantsSeenIn } from '../src/plant.ts'
import { parseSource } from '../src/syntax/source-file.ts'
import { findTestCase, findTestModule, findTests } from '../src/syntax/test-cases.ts'

const SOURCES = {
  'a.test.tsx': `const maybe = ok ? it : it.skip
describe('one', () => { it('works', () => <p>it('no test', f)</p>) })
describe('two', () => { it('works', () => {}) })
maybe('aliased 🎉', () => {})
test.each([[1, 2]])('adds %i to $b', () => {})
for (const n of all) it(\`takes \${n} away\`, () => {})
describe.each(all)('as %s', () => { it(name, () => {}) })
test('parent', async (ctx) => {
  await ctx.test('child', () => {})
})
it('a > b isn\\'t split', () => /a/.test('b'))
`,
  'test_a.py': `class TestOne:
    def test_x(self): pass
class TestTwo:
    @pytest.mark.parametrize("a", all)
    def test_x(self, a): pass
class Mixin:
    def test_y(self): pass
`,
  'a_test.go': `package a
import "testing"
func TestA(t *testing.T) { t.Run("sub", f) }
func TestB(t *testing.T) { suite.Run(t, new(S)) }
func (s *S) TestC() {}
`,
  'src/a.rs': `#[cfg(test)]
mod tests {
    #[test] fn name() {}
    mod inner { #[tokio::test] async fn name() {} }
}
`,
}

test.for([
  ['a.test.tsx', 'one > works', 2],
  ['a.test.tsx', 'two > works', 3],
  ['a.test.tsx', 'aliased 🎉', 4],
  ['a.test.tsx', 'adds 1 to 2', 5],
  ['a.test.tsx', 'takes 3 away', 6],
  ['a.test.tsx', 'as admin > anything', 7],
  ['a.test.tsx', 'parent > child', 9],
  ['a.test.tsx', 'parent > made elsewhere', 8],
  ['a.test.tsx', "a > b isn't split", 11],
  ['a.test.tsx', 'no test', undefined],
  ['test_a.py', 'TestOne > test_x', 2],
  ['test_a.py', 'TestTwo > test_x[a > b]', 5],
  ['test_a.py', 'TestChild > test_y', 7],
  ['a_test.go', 'TestA > sub', 3],
  ['a_test.go', 'TestA > TestB', 3],
  ['a_test.go', 'TestB > TestC', 5],
  ['src/a.rs', 'a > tests > name', 3],
  ['src/a.rs', 'a > tests > inner > name > case_1', 4],
] as const)('in %s, the result "%s" comes from line %s', async ([path, name, line]) => {
  const file = await parseSource(path, SOURCES[path])
  const found = findTestCase(file, { name })
  expect(found && file.lineAt(found.nameAt)).toBe(line)
})

test("a result's line tells two tests of one full name apart", async () => {
  const file = await parseSource('a.test.js', "it('a', f)\r\nit('a', g)\r\n")
  expect(findTestCase(file, { name: 'a', line: 2 })).toBe(findTests(file)[1])
  expect(file.anchorAtLine(2)).toEqual({ path: 'a.test.js', lineStart: 2, lineEnd: 2, quote: "it('a', g)" })
})

test('a script that asserts is one test', async () => {
  expect(findTests(await parseSource('test.js', 'assert(a)'))).toMatchObject([{ isScript: true }])
  expect(findTests(await parseSource('test.js', 'export const a = () => assert(b)'))).toEqual([])
})

test("Rust's test module begins at its attribute", async () => {
  const file = await parseSource('src/a.rs', `fn a() {}\n${SOURCES['src/a.rs']}`)
  expect(file.read(findTestModule(file))).toBe(SOURCES['src/a.rs'].trim())
})

test('files that are parsed at once, each over several turns, keep their own trees', async () => {
  const files = await Promise.all([
    parseSource('a.test.js', "it('a', () => { f(1) })\n".repeat(5000)),
    parseSource('a_test.go', 'func TestA(t *testing.T) { f(1) }\n'.repeat(4000)),
  ])
  expect(files.map((file) => findTests(file).length)).toEqual([5000, 4000])
  expect(files.flatMap((file) => file.findNodes('ERROR'))).toEqual([])
})

test.for(Object.entries(SOURCES))('the test planted in %s is named for its id', async ([path, text]) => {
  const planted = await parseSource(path, plantFailure(await parseSource(path, text), 7))
  expect(findTests(planted).filter(({ name }) => /planted.*7/.test(name))).toHaveLength(1)
  expect(planted.findNodes('ERROR')).toEqual([])
})

test('a planted C program compiles, and fails when it runs', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'plant-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  const input = plantFailure(await parseSource('test.c', 'int main(void) { return 0; }'), 7)
  execFileSync('cc', ['-Wall', '-Werror', '-pedantic', '-x', 'c', '-o', join(folder, 't'), '-'], { input })
  const { status, stdout } = spawnSync(join(folder, 't'), { encoding: 'utf8' })
  expect([status, plantsSeenIn(stdout), plantsSeenIn(input)]).toEqual([1, new Set([7]), new Set()])
})
