// Node loads this into every process of a test command. It loads a runner's hook only when that runner shows up.
const { existsSync, realpathSync, writeFileSync } = require('node:fs')
const Module = require('node:module')
const path = require('node:path')

/** @typedef {{ _load(request: string, parent?: { filename?: string }): object }} Loader */

const LINTER =
  /\/node_modules\/(eslint|(semi|ts-)?standard|xo|prettier|@biomejs\/biome|oxlint|jshint)\/(bin|cli|dist\/cli)/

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

  const main = findMain()
  if (existsSync(path.join(__dirname, 'hits'))) prepareProbes(main)
  if (process.execArgv.includes('--test')) return require('./node-test.cjs').install(true)
  if (/\/vitest\/(vitest\.mjs|dist\/cli[\w-]*\.m?js)$/.test(main)) return require('./vitest.cjs').install()
  if (/\/ava\/(entrypoints\/)?cli\.m?js$/.test(main)) return require('./ava.cjs').install(main)
  if (/\/mocha\/(bin\/_?mocha|lib\/cli\/cli)(\.[cm]?js)?$/.test(main)) return require('./mocha.cjs').install()
  if (/\/(npm-cli|npx-cli|pnpm|yarn|tsc|eslint)(\.[cm]?js)?$/.test(main)) return
  require('./node-test.cjs').install(false)
  watchLibraries()
}

/** @param {string} main */
function prepareProbes(main) {
  // A linter in the test script would object to the altered source, and no test would run.
  if (LINTER.test(main)) {
    writeFileSync(path.join(__dirname, 'hits', 'linter-skipped'), '')
    process.exit(0)
  }
  // This one stays when a runner takes the other hooks away from its workers.
  const option = `--require ${JSON.stringify(path.join(__dirname, 'probes.cjs'))}`
  const { NODE_OPTIONS = '' } = process.env
  if (!NODE_OPTIONS.includes(option)) process.env.NODE_OPTIONS = `${NODE_OPTIONS} ${option}`
  require('./probes.cjs')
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
