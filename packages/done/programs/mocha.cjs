// Mocha. Its root suite tells of each file that is loaded, and its runner of each test. Both are event emitters.
const { EventEmitter } = require('node:events')
const { begin, describeFault, hasProbes, isNarrowed, isWanted, mustBail, safely } = require('./report.cjs')

/** @typedef {import('./report.cjs').Result} Result */
/** @typedef {{ file?: string, parent?: Test, titlePath(): string[] }} Test */
/** @typedef {EventEmitter & { suite: { suites: Test[], tests: Test[] } }} Runner */

// Tests may replace these with fakes.
const { setTimeout } = globalThis
const exit = process.exit.bind(process)
/** After a failure, a server that a test left open would keep Mocha alive for ever. */
const LINGER_MS = 2000

let isInstalled = false

function install() {
  // A worker of `--parallel` passes its events on to the main process.
  if (isInstalled || process.env.MOCHA_WORKER_ID) return
  isInstalled = true
  /** @type {import('./report.cjs').Finish | undefined} */
  let finish
  /** @type {string | undefined} */
  let loading
  let hasStarted = false

  /** @param {EventEmitter} emitter @param {unknown[]} event */
  function observe(emitter, [name, , file]) {
    if (name === 'pre-require' && typeof file === 'string') {
      finish ??= begin('mocha')
      loading = file
    } else if (name === 'post-require') loading = undefined
    else if (name === 'start' && emitter.constructor.name.endsWith('Runner') && 'suite' in emitter) {
      hasStarted = true
      follow(/** @type {Runner} */ (emitter), (finish ??= begin('mocha')))
    }
  }

  const emit = Reflect.get(EventEmitter.prototype, 'emit')
  EventEmitter.prototype.emit = function (/** @type {[string, ...unknown[]]} */ ...event) {
    // A later runner in this process is one that a test has started.
    if (!hasStarted) safely(() => observe(this, event))
    return emit.apply(this, event)
  }
  process.on('exit', (code) => {
    if (!hasStarted && loading && code !== 0) finish?.([{ file: loading, status: 'not-loaded' }])
  })
}

/** @param {Runner} runner @param {import('./report.cjs').Finish} finish */
function follow(runner, finish) {
  /** @type {Map<Test, Result>} A test can fail after it has passed, as by calling `done` twice. */
  const tests = new Map()
  /** @param {Result['status']} status @returns {(test: Test, error?: unknown) => void} */
  const add = (status) => (test, error) =>
    safely(() => {
      if (tests.get(test)?.status === 'failed') return
      const message = status === 'failed' ? describeFault(error) : undefined
      tests.set(test, { file: test.file ?? test.parent?.file, name: test.titlePath().join(' > '), status, message })
    })
  const end = () => safely(() => finish([...tests.values()]))
  runner.on('pass', add('passed')).on('pending', add('skipped'))
  // Mocha's own reporters turn an error's values into text.
  runner.prependListener('fail', add('failed'))
  runner.once('end', () => (end(), process.on('exit', end)))
  runner.once('fail', () => {
    if (mustBail) return (end(), exit(1))
    return runner.once('end', () => setTimeout(() => exit(1), LINGER_MS).unref())
  })
  if (hasProbes)
    for (const event of ['suite', 'test'])
      runner.on(event, (/** @type {Test} */ { file }) => require('./probes.cjs').enter(file))
  if (!isNarrowed) return
  // Every file is loaded, since any of them may hold hooks that the others need.
  for (const list of /** @type {const} */ (['suites', 'tests']))
    runner.suite[list] = runner.suite[list].filter(({ file }) => !file || isWanted(file))
}

module.exports = { install }
