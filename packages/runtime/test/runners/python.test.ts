import { expect, test } from 'vitest'
import { findMessage, list, runTests, sh } from './support.ts'

test('pytest', async () => {
  const files = {
    'test_a.py': `import pytest, subprocess, sys
@pytest.fixture
def leaks():
    yield
    raise OSError("leak")
class TestTotal:
    @pytest.mark.parametrize("n", [90, 110])
    def test_x(self, n): assert n == 90
def test_teardown(leaks): pass
@pytest.mark.skip(reason="no database")
def test_later(): pass
@pytest.mark.xfail
def test_known(): assert False
def test_deselected(): pass
def test_nests(): assert pytest.main(["inner.py"]) == 1 == subprocess.call([sys.executable, "-m", "pytest", "inner.py"])
`,
    'inner.py': 'def test_inner(): assert False',
    'exits.py': 'import pytest\ndef test_exits(): pytest.exit("bye", 0)',
    'test_broken.py': 'import gone',
    'other/conftest.py': 'import gone',
  }
  const env = { PYTEST_DISABLE_PLUGIN_AUTOLOAD: '1' }
  const commands = [
    sh('PYTHONPATH=. python3 -m pytest --ignore other -k "not deselected"', { only: ['test_a.py'] }),
    sh('python3 -m pytest --ignore other'),
    sh('python3 -m pytest --ignore other', { only: [] }),
    sh('python3 -m pytest exits.py'),
    sh('python3 -m pytest other'),
  ].map((command) => ({ ...command, env }))
  const [run, broken, none, vanished, conftest] = await runTests(files, commands)
  expect(list(run)).toEqual([
    'passed test_a.py: TestTotal > test_x[90]',
    'failed test_a.py: TestTotal > test_x[110]',
    'failed test_a.py: test_teardown',
    'skipped test_a.py: test_later',
    'skipped test_a.py: test_known',
    'passed test_a.py: test_nests',
  ])
  expect(run.tests[1]).toMatchObject({ message: 'assert 110 == 90', line: 7 })
  expect(findMessage(run, 'test_later')).toBe('no database')
  expect(list(broken)).toEqual(['not-loaded test_broken.py: test_broken.py'])
  expect(broken.tests[0].message).toBe("ModuleNotFoundError: No module named 'gone'")
  expect(none).toEqual({ kind: 'complete', tests: [], runners: ['pytest'], exitCode: 0 })
  expect(vanished.kind).toBe('errored')
  expect(list(conftest)).toEqual(['not-loaded other/conftest.py: other/conftest.py'])
})

test("unittest, with the project's own sitecustomize kept", async () => {
  const files = {
    'site/sitecustomize.py': 'import os\nos.environ["CUSTOM"] = "yes"',
    'test_a.py': `import os, unittest
class A(unittest.TestCase):
    def test_custom(self): self.assertEqual(os.environ["CUSTOM"], "yes")
    @unittest.expectedFailure
    def test_known(self): self.fail()
    def test_rows(self):
        for n in (90, 110):
            with self.subTest(n): self.assertEqual(n, 90)
class B(unittest.TestCase):
    @classmethod
    def setUpClass(cls): raise OSError("no server")
    def test_b(self): pass
`,
    'test_broken.py': 'import gone',
  }
  const script = 'PYTHONPATH=site python3 -m unittest'
  const commands = [script, sh(script, { only: ['test_broken.py'] }), 'python3 -I -m unittest discover']
  const [run, some, isolated] = await runTests(files, commands)
  expect(list(run)).toEqual([
    'passed test_a.py: A > test_custom',
    'skipped test_a.py: A > test_known',
    'failed test_a.py: A > test_rows',
    'failed test_a.py: B > setUpClass',
    'not-loaded test_broken.py: test_broken.py',
  ])
  expect(findMessage(run, 'A > test_rows')).toBe('110 != 90')
  expect(list(some)).toEqual(['not-loaded test_broken.py: test_broken.py'])
  expect(isolated).toEqual({ kind: 'exit-code-only', exitCode: 1 })
})
