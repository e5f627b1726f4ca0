// AVA. Every event of its workers goes through one method in the main process.
const { pathToFileURL } = require('node:url')
const { stripVTControlCharacters } = require('node:util')
const { begin, safely } = require('./report.cjs')

/** @typedef {import('./report.cjs').Result} Result */
/** @typedef {{ message?: string, formattedError?: string, formattedDetails?: { label: string, formatted: string }[] }} Fault */
/** @typedef {{ type: string, testFile?: string, title?: string, skip?: boolean, todo?: boolean, knownFailing?: boolean, err?: Fault }} Change */

/** @param {string} main */
function install(main) {
  const url = pathToFileURL(main.replace(/(entrypoints\/)?cli\.m?js$/, 'lib/run-status.js'))
  import(url.href).then(({ default: RunStatus }) => follow(RunStatus.prototype)).catch(() => {})
}

/** @param {{ emitStateChange(change: Change): unknown }} prototype */
function follow(prototype) {
  const emit = Reflect.get(prototype, 'emitStateChange')
  const finish = begin('ava')
  /** @type {Result[]} */
  const tests = []
  const loaded = new Set()
  let hasTimedOut = false

  /** @param {Change} change */
  function observe({ type, testFile: file, title, skip, todo, knownFailing, err }) {
    const name = title?.replaceAll(' › ', ' > ')
    if (type === 'timeout') hasTimedOut = true
    else if (type === 'selected-test') {
      loaded.add(file)
      if (skip || todo) tests.push({ file, name, status: 'skipped' })
    } else if (type === 'test-passed') tests.push({ file, name, status: knownFailing ? 'skipped' : 'passed' })
    else if (type === 'test-failed' || type === 'hook-failed')
      tests.push({ file, name, status: 'failed', message: describeFailure(err) })
    else if (['uncaught-exception', 'unhandled-rejection', 'worker-failed', 'process-exit'].includes(type)) {
      if (tests.some((test) => test.file === file && test.name === undefined)) return
      tests.push({ file, status: loaded.has(file) ? 'failed' : 'not-loaded', message: describeFailure(err) })
    }
  }

  prototype.emitStateChange = function (change) {
    safely(() => observe(change))
    return emit.call(this, change)
  }
  process.on('exit', () => hasTimedOut || finish(tests))
}

/** @param {Fault} fault */
function describeFailure({ message, formattedError, formattedDetails = [] } = {}) {
  const details = stripVTControlCharacters(formattedDetails.map((one) => `${one.label}\n${one.formatted}`).join('\n'))
  const [, actual = '', expected] = /^Difference.*\n- (.*)\n\+ (.*)$/.exec(details) ?? []
  return expected ? { expected, actual } : `${message || formattedError || ''}\n${details}`
}

module.exports = { install }
