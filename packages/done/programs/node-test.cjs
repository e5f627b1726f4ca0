// node:test. Its reporters are fed by one stream, and this listens to what is pushed into it.
const path = require('node:path')
const { Readable } = require('node:stream')

/** @typedef {import('./report.cjs').Result} Result */
/**
 * @typedef {object} Data
 * @property {string} name
 * @property {number} nesting
 * @property {string} [file]
 * @property {string} [entryFile]
 * @property {number} [line]
 * @property {string} [message]
 * @property {string | boolean} [skip]
 * @property {string | boolean} [todo]
 * @property {string | boolean} [expectFailure]
 * @property {{ type?: string, error?: Error & { failureType?: string } }} [details]
 */
/** @typedef {{ type: string, data: Data } | null} TestEvent */

/** @param {boolean} isRunner Whether this is `node --test` itself. */
function install(isRunner) {
  /** @type {WeakMap<object, (event: TestEvent) => void>} */
  const listeners = new WeakMap()
  const push = Reflect.get(Readable.prototype, 'push')
  Readable.prototype.push = function (...args) {
    if (this.constructor?.name === 'TestsStream')
      require('./report.cjs').safely(() => {
        if (!listeners.has(this)) listeners.set(this, follow())
        listeners.get(this)?.(args[0])
      })
    return push.apply(this, args)
  }
  if (isRunner && require('./report.cjs').isNarrowed) skipOtherFiles()
}

/** Each test file has a process of its own. Those of no interest get one that does nothing. */
function skipOtherFiles() {
  const { isWanted } = require('./report.cjs')
  const { prototype } = require('node:child_process').ChildProcess
  const spawn = Reflect.get(prototype, 'spawn')
  /** @this {unknown} @param {{ args?: string[], envPairs?: string[] }} options */
  function spawnIfWanted(options) {
    const isTestFile = options.envPairs?.some((pair) => pair.startsWith('NODE_TEST_CONTEXT='))
    const isLeftOut = isTestFile && !isWanted(path.resolve(options.args?.at(-1) ?? ''))
    return spawn.call(this, isLeftOut ? { ...options, file: '/bin/sh', args: ['sh', '-c', ':'] } : options)
  }
  Reflect.set(prototype, 'spawn', spawnIfWanted)
}

/** @returns {(event: TestEvent) => void} */
function follow() {
  const { AROUND_TESTS, begin, describeFault, isWanted, mustBail } = require('./report.cjs')
  const finish = begin('node:test')
  const cwd = process.cwd()
  /** @type {Result[]} */
  const tests = []
  /** @type {{ name: string, from: number }[]} */
  const parents = []
  /** @type {Map<string | undefined, string>} What each file that has a process of its own wrote to stderr. */
  const entries = new Map()
  /** @type {Result[]} Declared in a shared module, where Node does not name the file that loaded it. */
  let unplaced = []
  /** @type {Set<string | undefined>} Files that have reported a test, and not yet their end. */
  const open = new Set()
  let isCutShort = false

  /** @param {Data} data */
  const isFile = ({ nesting, name, file }) => nesting === 0 && path.resolve(cwd, name) === file

  /** @param {Data} data @param {boolean} passed */
  function addFile({ file = '', details }, passed) {
    open.delete(file)
    if (passed) {
      if (isWanted(file)) tests.push({ file, status: 'passed' })
      return
    }
    const stderr = entries.get(file) ?? ''
    // A script that ends with no error at all has set its own exit code.
    const isOwnVerdict = /^AssertionError\b/m.test(stderr) || !/Error\b/.test(stderr)
    const ran = isOwnVerdict || tests.some((test) => test.file === file)
    const message = /^\w*Error\b.*(\n+[^\s].*)?/m.exec(stderr)?.[0] ?? (stderr || details?.error?.message)
    tests.push({ file, status: ran ? 'failed' : 'not-loaded', message })
  }

  /** @param {Data} data @param {boolean} passed */
  function addTest(data, passed) {
    const { error, type } = data.details ?? {}
    const file = data.entryFile ?? data.file
    const name = [...parents.slice(0, data.nesting).map((parent) => parent.name), data.name].join(' > ')
    const fault = error && describeFault(error.cause ?? error)
    if (type === 'suite') {
      if (passed || data.todo || error?.failureType === 'subtestsFailed') return
      const failed = tests.slice(parents[data.nesting]?.from).filter(({ status }) => status === 'failed')
      for (const test of failed)
        if (typeof test.message === 'string' && test.message.includes('before its parent')) test.message = fault
      if (failed.length === 0) tests.push({ file, name: `${name} > ${AROUND_TESTS}`, status: 'failed', message: fault })
      return
    }
    const excuse = [data.todo, passed ? (data.skip ?? data.expectFailure) : undefined].find((one) => one || one === '')
    const status = excuse !== undefined ? 'skipped' : passed ? 'passed' : 'failed'
    const message = status === 'failed' ? fault : typeof excuse === 'string' ? excuse : undefined
    /** @type {Result} */
    const test = { file, name, status, message, line: file === data.file ? data.line : undefined }
    tests.push(test)
    if (entries.has(file)) open.add(file)
    else unplaced.push(test)
  }

  return (event) => {
    if (event === null) return isCutShort || finish(tests)
    const { type, data } = event
    if (type === 'test:enqueue' && isFile(data)) entries.set(data.file, '')
    else if (type === 'test:start') parents[data.nesting] = { name: data.name, from: tests.length }
    else if (type === 'test:pass' || type === 'test:fail') {
      const add = isFile(data) ? addFile : addTest
      add(data, type === 'test:pass')
      if (!mustBail || tests.at(-1)?.status !== 'failed') return
      finish(tests)
      process.exit(1)
    } else if (type === 'test:stderr') {
      const file = path.resolve(cwd, data.file ?? '')
      entries.set(file, `${entries.get(file) ?? ''}${data.message}`.slice(-20_000))
    } else if (type === 'test:summary') {
      // Node passes a file that exits with 0 after some of its tests, and drops the rest in silence.
      if (!data.file) return (isCutShort = open.size > 0) || finish(tests)
      open.delete(path.resolve(cwd, data.file))
      for (const test of unplaced) Object.assign(test, { file: data.file, line: undefined })
      unplaced = []
    }
  }
}

module.exports = { install }
