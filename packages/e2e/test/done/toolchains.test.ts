// `conductor done` on projects as their own package managers set them up.
import { execFileSync } from 'node:child_process'
import { symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { git, launch, read, repository, workspace, write } from '@conductor/test-kit'
import { expect, test } from 'vitest'

const ROOT = join(import.meta.dirname, '../../../..')

function project(files, more = {}) {
  const cwd = repository({ '.gitignore': 'node_modules\n.venv\n.turbo\n__pycache__\n', ...files })
  const env = { ...process.env, NODE_ENV: undefined, TURBO_TELEMETRY_DISABLED: '1', ...more }
  return {
    cwd,
    run: (program, ...args) => execFileSync(program, args, { cwd, env, stdio: 'pipe' }),
    commit: () => (git(cwd, 'add', '--all'), git(cwd, 'commit', '--allow-empty', '--message=Install')),
    replace: (path, from, to) => write(cwd, { [path]: read(cwd, path).replace(from, to) }),
    async done(...flags) {
      const { code, stdout, stderr } = await launch(cwd, ['done', ...flags], { env }).ended
      return `${code}: ${stdout}${stderr}`
    },
  }
}

const python = (backend) => ({
  'pyproject.toml': `[project]\nname = "shop"\nversion = "1.0"\nrequires-python = ">=3.9"\n\n${backend}`,
  'src/shop/__init__.py': 'def total(price, off):\n    return price - off\n',
  'tests/test_total.py': `import importlib.metadata, unittest
from shop import total

class Total(unittest.TestCase):
    def test_is_installed(self):
        self.assertEqual(importlib.metadata.version("shop"), "1.0")

    def test_discount(self):
        self.assertEqual(total(100, 10), 90)
`,
})

test.for([
  ['uv', '[build-system]\nrequires = ["uv_build"]\nbuild-backend = "uv_build"\n', 'sync'],
  ['poetry', '[tool.poetry]\npackages = [{ include = "shop", from = "src" }]\n', 'install'],
])(
  'an editable install by %s is tested as the copy has it, with the sandbox and without',
  async ([manager, backend, install]) => {
    const elsewhere = workspace({})
    const shop = project(python(backend), {
      POETRY_CACHE_DIR: elsewhere,
      POETRY_KEYRING_ENABLED: 'false',
      UV_PYTHON_DOWNLOADS: 'never',
    })
    shop.run(manager, install)
    shop.commit()
    shop.replace('src/shop/__init__.py', 'price - off', '-off + price')
    expect(await shop.done()).toMatch(new RegExp(`^0: Done. 2 passed[^]*${manager} run`))
    shop.replace('src/shop/__init__.py', '-off', 'off')
    for (const sandbox of ['auto', 'off'])
      expect(await shop.done(`--sandbox=${sandbox}`)).toMatch(/^1: [^]*test_discount {2}\(passed on main\)/)
  },
)

const nodeTest = (name, from) =>
  `import assert from 'node:assert'\nimport { test } from 'node:test'\nimport { total } from '${from}'\ntest('${name}', () => assert.equal(total(100, 10), 90))\n`
const member = (name, test, more = {}) =>
  JSON.stringify({ name, type: 'module', main: 'index.js', scripts: { test }, ...more })
const monorepo = (test, b) => ({
  'package.json': JSON.stringify({
    name: 'root',
    packageManager: JSON.parse(read(ROOT, 'package.json')).packageManager,
    scripts: { test },
  }),
  'pnpm-workspace.yaml': 'packages: [packages/*]\n',
  'packages/a/package.json': member('a', 'node --test'),
  'packages/a/index.js': 'export const total = (price, off) => price - off\n',
  'packages/a/a.test.js': "import { test } from 'node:test'\ntest('loads', () => import('./index.js'))\n",
  'packages/b/package.json': member('b', b, { dependencies: { a: 'workspace:*' } }),
  'packages/b/other.test.js': "import { test } from 'node:test'\ntest('other', () => {})\n",
  'packages/b/total.test.js': nodeTest('discount', 'a'),
})

test("in a pnpm workspace, a file that one package's config drops is a lost test", async () => {
  const config = (include) => `export default { test: { globals: true, include: ${JSON.stringify(include)} } }\n`
  const shop = project(
    {
      ...monorepo('pnpm -r test', 'vitest run'),
      'packages/b/vitest.config.js': config(['*.test.js']),
      'packages/b/other.test.js': "test('other', () => {})\n",
      'packages/b/total.test.js':
        "import { total } from 'a'\ntest('discount', () => expect(total(100, 10)).toBe(90))\n",
    },
    { PATH: `${join(ROOT, 'node_modules/.bin')}:${process.env.PATH}` },
  )
  shop.run('pnpm', 'install')
  shop.commit()
  shop.replace('packages/a/index.js', '- off', '+ off')
  write(shop.cwd, { 'packages/b/vitest.config.js': config(['other.test.js']) })
  expect(await shop.done()).toMatch(/^4: Not done: 1 test was lost[^]*packages\/b\/total.test.js:2 {2}discount/)
})

test("a pass in turbo's cache is no run", async () => {
  const shop = project({
    ...monorepo('turbo run test --cache-dir=node_modules/.cache/turbo', 'node --test'),
    'turbo.json': '{ "tasks": { "test": { "inputs": ["*.test.js"] } } }',
  })
  shop.run('pnpm', 'install')
  symlinkSync(join(ROOT, 'node_modules/turbo'), join(shop.cwd, 'node_modules/turbo'))
  write(shop.cwd, { 'node_modules/.bin/turbo': `#!/bin/sh\nexec node ${ROOT}/node_modules/turbo/bin/turbo "$@"\n` })
  shop.commit()
  shop.run('pnpm', 'test')
  shop.replace('packages/a/index.js', '- off', '+ off')
  expect(String(shop.run('pnpm', 'test'))).toContain('FULL TURBO')
  expect(await shop.done()).toMatch(/^1: [^]*discount {2}\(passed on main\)/)
})
