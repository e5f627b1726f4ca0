import { expect, test } from 'vitest'
import { findMessage, list, runTests, sh } from './support.ts'

test('Go', async () => {
  const head = 'package a\nimport "testing"\n'
  const files = {
    'go.mod': 'module example.com/m\ngo 1.19\n',
    'a/a_test.go': `${head}func TestTotal(t *testing.T) {
  t.Run("a row", func(t *testing.T) {})
  t.Run("a row", func(t *testing.T) { t.Error("expected <90>, got 110") })
}`,
    'a/b_test.go': `${head}func TestLater(t *testing.T) { t.Skip("no database") }`,
    'broken/c_test.go': `${head}func TestGone(t *testing.T) { gone() }`,
  }
  const [run, some, broken, printed] = await runTests(files, [
    'go test -vet=off $(go list ./...) > printed',
    sh('go test -vet=off ./a', { only: ['a/b_test.go'] }),
    'go test -vet=off ./broken',
    'grep -q "expected <90>, got 110$" printed && ! grep -q "Action\\|=== RUN" printed',
  ])
  expect(list(run)).toEqual([
    'failed a/a_test.go: TestTotal',
    'passed a/a_test.go: TestTotal > a_row',
    'failed a/a_test.go: TestTotal > a_row#01',
    'skipped a/b_test.go: TestLater',
    'not-loaded broken/c_test.go: broken/c_test.go',
  ])
  expect([run.exitCode, printed.exitCode]).toEqual([1, 0])
  expect(run.tests[2]).toMatchObject({ message: 'expected <90>, got 110', line: 3 })
  expect(list(some)).toEqual(['skipped a/b_test.go: TestLater'])
  expect(broken).toEqual({ kind: 'did-not-build', detail: expect.stringContaining('undefined: gone') })
})

test('Cargo', async () => {
  const files = {
    'Cargo.toml': '[package]\nname = "my-shop"\nversion = "0.1.0"\nedition = "2021"\n',
    'src/lib.rs': 'mod total;\n/// ```\n/// my_shop::add();\n/// ```\npub fn add() {}\n',
    'src/total.rs': `#[cfg(test)] mod tests {
  #[test] fn discount() { assert_eq!(110, 90) }
  #[test] #[ignore = "no database"] fn later() {}
  #[test] #[should_panic] fn panics() { panic!() }
}`,
    'tests/api.rs': '#[test] fn adds() {}',
  }
  const commands = ['cargo test -q --no-fail-fast', 'echo "fn f() { gone() }" >> src/lib.rs; cargo test']
  const [run, broken] = await runTests(files, commands)
  expect(list(run)).toEqual([
    'passed src/lib.rs: add > (doctest)',
    'failed src/total.rs: total > tests > discount',
    'skipped src/total.rs: total > tests > later',
    'passed src/total.rs: total > tests > panics',
    'passed tests/api.rs: adds',
  ])
  expect(run.tests[1]).toMatchObject({ message: expect.stringMatching(/^assertion.*110/s), line: 2 })
  expect(broken).toEqual({ kind: 'did-not-build', detail: expect.stringContaining('gone') })
})

test('Maven', async () => {
  const files = {
    'pom.xml': `<project><modelVersion>4.0.0</modelVersion>
  <groupId>shop</groupId><artifactId>shop</artifactId><version>1</version>
  <properties><maven.compiler.source>8</maven.compiler.source><maven.compiler.target>8</maven.compiler.target></properties>
  <dependencies><dependency><groupId>junit</groupId><artifactId>junit</artifactId><version>4.13.2</version></dependency></dependencies>
</project>`,
    'src/test/java/TotalTest.java': `import org.junit.*;
public class TotalTest {
  @Test public void adds() {}
  @Test public void discount() { Assert.assertEquals(90, 110); }
  @Test @Ignore public void later() {}
}`,
  }
  const maven = 'mvn -B -q -Dmaven.repo.local=repository test'
  const commands = [maven, `echo broken >> src/test/java/TotalTest.java; ${maven}`]
  // It downloads its plugins, and takes no proxy from the environment.
  const [run, broken] = await runTests(files, commands, { allowHosts: ['*'] })
  expect(run).toMatchObject({ kind: 'complete', runners: ['junit'], exitCode: 1 })
  expect(list(run).toSorted()).toEqual([
    'failed null: TotalTest > discount',
    'passed null: TotalTest > adds',
    'skipped null: TotalTest > later',
  ])
  expect(findMessage(run, 'TotalTest > discount')).toBe('expected 90, got 110')
  expect(broken.kind).toBe('did-not-build')
})

test('a JUnit file counts only if the command wrote it, and wrote it whole', async () => {
  const xml = '<testsuite><testcase classname="A" name="b &amp; c" file="a.rb"/></testsuite>'
  const scripts = ['true', 'cp old.xml new.xml', 'head -c 40 old.xml > new.xml']
  const commands = scripts.map((script) => sh(script, { junit: ['*.xml'] }))
  const [stale, whole, cut] = await runTests({ 'old.xml': xml }, commands)
  expect([stale.kind, list(whole), cut.kind]).toEqual(['exit-code-only', ['passed a.rb: A > b & c'], 'errored'])
})
