// Node loads this into every process of a test command. It loads a runner's hook only when that runner shows up.
const { realpathSync } = require('node:fs')
const Module = require('node:module')
const path = require('node:path')

/** @typedef {{ _load(request: string, parent?: { filename?: string }): object }} Loader */

try {
  if (!process.env.CONDUCTOR_TEST_RUNNER && require('node:worker_threads').isMainThread) install()
} catch {
  // With no hook there is no report, and the result is unknown.
}

function install() {
  // A shim takes itself off the path before it starts the real program.
  const shims = path.join(__dirname, 'bin')
  const { PATH } = process.env
  if (PATH && !PATH.split(path.delimiter).includes(shims)) process.env.PATH = shims + path.delimiter + PATH

  if (process.execArgv.includes('--test')) return require('./node-test.cjs').install(true)
  const main = findMain()
  if (/\/vitest\/(vitest\.mjs|dist\/cli[\w-]*\.m?js)$/.test(main)) return require('./vitest.cjs').install()
  if (/\/ava\/(entrypoints\/)?cli\.m?js$/.test(main)) return require('./ava.cjs').install(main)
  if (/\/mocha\/(bin\/_?mocha|lib\/cli\/cli)(\.[cm]?js)?$/.test(main)) return require('./mocha.cjs').install()
  if (/\/(npm-cli|npx-cli|pnpm|yarn|tsc|eslint)(\.[cm]?js)?$/.test(main)) return
  require('./node-test.cjs').install(false)
  watchLibraries()
}

function findMain() {
  try {
    return realpathSync(process.argv[1] ?? '')
  } catch {
    return ''
  }
}

/** These runners are also started from other programs, such as react-scripts or a test file itself. */
function watchLibraries() {
  const loader = /** @type {Loader} */ (/** @type {unknown} */ (Module))
  const load = Reflect.get(loader, '_load')
  loader._load = function (...args) {
    const loaded = load.apply(this, args)
    try {
      const [request, parent] = args
      if (request === 'jest-config') return require('./jest.cjs').adaptConfig(loaded)
      if (request === 'mocha') require('./mocha.cjs').install()
      if (request === './lib/results' && parent?.filename?.endsWith('/tape/index.js'))
        require('./tape.cjs').install(parent.filename, loaded)
    } catch {
      // The library works as it is.
    }
    return loaded
  }
}
