import { expect, test } from 'vitest'
import { restoreDefinitions } from '../src/checks/definitions.ts'
import { findChecks, namedChecks, testMatcher } from '../src/index.ts'

const commands = async (files) =>
  (await findChecks({ paths: Object.keys(files), read: async (path) => files[path] })).map(({ command }) => command)
const manifest = (scripts, more = {}) => ({ 'package.json': JSON.stringify({ scripts, ...more }) })
const jest = manifest({ test: 'jest' })

test.for([
  [
    'npm',
    manifest({ lint: 'eslint', test: 'jest', typecheck: 'tsc', start: 'node .' }),
    ['CI=true npm run test', 'npm run typecheck', 'npm run lint'],
  ],
  ['pnpm', { ...jest, 'pnpm-lock.yaml': '' }, ['CI=true pnpm run test']],
  ['yarn, by the manifest', manifest({ test: 'jest' }, { packageManager: 'yarn@4.1.0' }), ['CI=true yarn run test']],
  ['bun, with no script', { ...manifest({}), 'bun.lock': '' }, ['CI=true bun test']],
  ["npm's placeholder", manifest({ test: 'echo "Error: no test specified" && exit 1' }), []],
  ['a broken manifest', { 'package.json': '{' }, []],
  ['pytest', { 'tests/test_a.py': 'def test_a(): pass' }, [expect.stringMatching(/python3 -m pytest$/)]],
  [
    'a src layout',
    { 'src/a/__init__.py': '', 'pytest.ini': '', 'tests/test_a.py': '' },
    [expect.stringMatching(/^PYTHONPATH=/)],
  ],
  ['unittest', { 'tests/test_a.py': 'import unittest' }, [expect.stringMatching(/unittest discover -s tests$/)]],
  ['Go and Cargo', { 'go.mod': '', 'Cargo.toml': '' }, ['go test ./...', 'cargo test --workspace --no-fail-fast']],
  [
    'make, in place of the toolchain',
    { 'go.mod': '', Makefile: 'test := 1\ncheck: all\n\tgo test\nlint:\n\tgo vet' },
    ['make check', 'make lint'],
  ],
  ['make that only calls npm', { ...jest, Makefile: 'test:\n\tnpm test' }, ['CI=true npm run test']],
  ['just', { justfile: 'test *args:\n  cargo test {{args}}\n' }, ['just test']],
  [
    'projects below the root',
    { 'api/go.mod': '', 'web/package.json': jest['package.json'], 'examples/a/go.mod': '' },
    ['cd api/ && go test ./...', 'cd web/ && CI=true npm run test'],
  ],
])('%s', async ([, files, expected]) => {
  expect(await commands(files)).toEqual(expected)
})

test('named checks run tests if their name or command says so', () => {
  const kinds = namedChecks({ unit: './run', all: 'pytest', lint: 'eslint test/', build: 'make' }).map(
    ({ kind }) => kind,
  )
  expect(kinds).toEqual(['test', 'test', 'lint', 'build'])
})

test('only the definitions of checks are restored', () => {
  const before = JSON.stringify({ version: '1', scripts: { test: 'npm run unit', unit: 'jest', start: 'a' } })
  const after = JSON.stringify({ version: '2', scripts: { test: 'npm run unit', unit: 'true', start: 'b' } })
  const restored = restoreDefinitions([
    { path: 'package.json', before, after },
    { path: 'Makefile', before: 'all: a.o\n\ntest:\n\t./run\n', after: 'all: a.o b.o\n\ntest:\n\ttrue\n' },
  ])
  expect(JSON.parse(restored['package.json'])).toEqual({
    version: '2',
    scripts: { test: 'npm run unit', unit: 'jest', start: 'b' },
  })
  expect(restored.Makefile).toBe('all: a.o b.o\n\ntest:\n\t./run\n')
  expect(restoreDefinitions([{ path: 'package.json', before, after: before.replace('"a"', '"b"') }])).toEqual({})
})

test('tests are told from source', () => {
  const isTest = testMatcher(['checks/'])
  const tests = [
    'a.test.tsx',
    'src/__tests__/a.js',
    'test.js',
    'pkg/a_test.go',
    'test_a.py',
    'conftest.py',
    'tests/a.rs',
    'checks/a.sh',
  ]
  expect(tests.filter((path) => !isTest(path))).toEqual([])
  expect(['src/latest.js', 'contest/a.py', 'test_helper.go', 'src/lib.rs', 'test.md'].filter(isTest)).toEqual([])
})
