// tape. It counts assertions, so each of them is a result, under the names of its tests.
const Module = require('node:module')
const path = require('node:path')
const { fileURLToPath } = require('node:url')
const { begin, describeFault, safely } = require('./report.cjs')

/** @typedef {import('node:events').EventEmitter & { name: string, _skip?: boolean }} Test */
/** @typedef {{ ok: boolean, name?: string, skip?: unknown, todo?: unknown, operator?: string, error?: unknown }} Assertion */
/** @typedef {{ prototype: { push(test: Test): void, close(): void } }} Results */

/** @type {import('./report.cjs').Result[]} */
const tests = []
/** @type {import('./report.cjs').Finish | undefined} */
let finish
/** @type {{ file: string | undefined, name: string } | undefined} */
let running
/** @type {object | undefined} A test may make a harness of its own, which is not the project's. */
let harness

/** @param {string} index The path of tape's main module. @param {object} library */
function install(index, library) {
  const folder = path.dirname(index)
  const { prototype } = /** @type {Results} */ (library)
  const [push, close] = [Reflect.get(prototype, 'push'), Reflect.get(prototype, 'close')]
  prototype.push = function (test) {
    safely(() => {
      finish ??= begin('tape')
      if ((harness ??= this) === this) follow(test, findCaller(folder), [])
    })
    return push.call(this, test)
  }
  prototype.close = function () {
    if (harness === this) finish?.(tests)
    return close.call(this)
  }

  const findLoading = watchLoading(path.join(folder, 'bin'))
  // tape catches nothing, so an error ends the run.
  process.on('uncaughtExceptionMonitor', (error) => {
    if (process.listenerCount('uncaughtException') > 0) return
    const message = describeFault(error)
    tests.push(
      running ? { ...running, status: 'failed', message } : { file: findLoading(), status: 'not-loaded', message },
    )
    finish ??= begin('tape')
    finish(tests)
  })
}

/** @param {Test} test @param {string | undefined} file @param {string[]} parents */
function follow(test, file, parents) {
  const names = [...parents, test.name]
  const name = names.join(' > ')
  test.on('prerun', () => {
    running = { file, name }
    if (test._skip) tests.push({ file, name, status: 'skipped' })
  })
  test.on('test', (child) => safely(() => follow(child, file, names)))
  test.on('result', (/** @type {Assertion | string} */ result) => {
    if (typeof result === 'string') return
    const status = result.skip || result.todo ? 'skipped' : result.ok ? 'passed' : 'failed'
    const fault = { ...result, message: result.name }
    const message = status === 'failed' ? describeFault(fault) : undefined
    tests.push({ file, name: `${name} > ${result.name ?? result.operator}`, status, message })
  })
}

/** @param {string} folder tape's own. */
function findCaller(folder) {
  const frames = (new Error().stack ?? '').matchAll(/(?:\(|at )((?:file:\/\/)?\/.*?):\d+:\d+\)?$/gm)
  return [...frames]
    .map(([, file = '']) => (file.startsWith('file:') ? fileURLToPath(file) : file))
    .find((file) => !file.startsWith(`${folder}/`) && !file.startsWith(__dirname) && !file.includes('/node_modules/'))
}

/** @param {string} folder That of tape's command. @returns {() => string | undefined} The file that it asked for last. */
function watchLoading(folder) {
  let last = process.argv[1]
  const load = Reflect.get(Module, '_load')
  Reflect.set(Module, '_load', (/** @type {[string, { filename?: string }?]} */ ...args) => {
    if (args[0].startsWith('/') && args[1]?.filename?.startsWith(folder)) last = args[0]
    return load.apply(Module, args)
  })
  return () => last
}

module.exports = { install }
