import { expect, test } from 'vitest'
import { restoreDefinitions } from '../src/checks/definitions.ts'
import { findChecks, namedChecks, testMatcher, typedCommand } from '../src/index.ts'

const commands = async (files, changed = []) =>
  (await findChecks({ paths: Object.keys(files), read: async (path) => files[path] }, changed)).map(typedCommand)
const manifest = (scripts, more = {}) => ({ 'package.json': JSON.stringify({ scripts, ...more }) })
const jest = manifest({ test: 'jest' })

test.for([
  [
    'npm',
    manifest({ lint: 'eslint', test: 'jest', typecheck: 'tsc', start: 'node .' }),
    ['npm test', 'npm run typecheck', 'npm run lint'],
  ],
  ['pnpm', { ...jest, 'pnpm-lock.yaml': '' }, ['pnpm test']],
  ['yarn, by the manifest', manifest({ test: 'jest' }, { packageManager: 'yarn@4.1.0' }), ['yarn test']],
  ['bun, with no script', { ...manifest({}), 'bun.lock': '' }, ['bun test']],
  ["npm's placeholder", manifest({ test: 'echo "Error: no test specified" && exit 1' }), []],
  ['a broken manifest', { 'package.json': '{' }, []],
  ['pytest', { 'tests/test_a.py': 'def test_a(): pass' }, [expect.stringMatching(/python3 -m pytest$/)]],
  ['a src layout', { 'src/a/__init__.py': '', 'pytest.ini': '', 'tests/test_a.py': '' }, ['python3 -m pytest']],
  ['unittest', { 'tests/test_a.py': 'import unittest' }, [expect.stringMatching(/unittest discover -s tests$/)]],
  ['Go and Cargo', { 'go.mod': '', 'Cargo.toml': '' }, ['go test ./...', 'cargo test --workspace --no-fail-fast']],
  [
    'make, in place of the toolchain',
    { 'go.mod': '', Makefile: 'test := 1\ncheck: all\n\tgo test\nlint:\n\tgo vet' },
    ['make check', 'make lint'],
  ],
  ['make that only calls npm', { ...jest, Makefile: 'test:\n\tnpm test' }, ['npm test']],
  ['just', { justfile: 'test *args:\n  cargo test {{args}}\n' }, ['just test']],
  [
    'projects below the root',
    { 'api/go.mod': '', 'web/package.json': jest['package.json'], 'examples/a/go.mod': '' },
    ['cd api && go test ./...', 'cd web && npm test'],
  ],
])('%s', async ([, files, expected]) => {
  expect(await commands(files)).toEqual(expected)
})

test('a change is checked in the projects that hold it, and in those that depend on them', async () => {
  const member = (name, more = {}) => JSON.stringify({ name, scripts: { test: 'jest' }, ...more })
  const files = {
    'pnpm-workspace.yaml': '',
    'package.json': '{}',
    'packages/lib/package.json': member('lib'),
    'packages/app/package.json': member('app', { dependencies: { lib: 'workspace:*' } }),
    'services/deep/down/go.mod': 'module down',
  }
  expect(await commands(files, ['packages/lib/a.js'])).toEqual([
    'cd packages/app && pnpm test',
    'cd packages/lib && pnpm test',
  ])
  expect(await commands(files, ['services/deep/down/a.go'])).toEqual(['cd services/deep/down && go test ./...'])
  expect(await commands(files, ['tsconfig.json'])).toHaveLength(3)
})

test('named checks run tests if their name or command says so', () => {
  const kinds = namedChecks({ unit: './run', all: 'pytest', lint: 'eslint test/', build: 'make' }).map(
    ({ kind }) => kind,
  )
  expect(kinds).toEqual(['build', 'test', 'test', 'lint'])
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
