// Jest. This adds a reporter to the config once Jest has read it, and is that reporter.
const { stripVTControlCharacters } = require('node:util')
const { AROUND_TESTS, begin, describeFault, isNarrowed, isWanted, mustBail, safely } = require('./report.cjs')

/** @typedef {import('./report.cjs').Result} Result */
/** @typedef {{ reporters?: unknown[], testSequencer: string, listTests?: boolean }} GlobalConfig */
/** @typedef {{ globalConfig: GlobalConfig }} Configs */
/**
 * @typedef {object} Case
 * @property {string[]} ancestorTitles
 * @property {string} title
 * @property {string} status
 * @property {boolean} [failing]
 * @property {string[]} failureMessages
 * @property {{ matcherResult?: object }[]} [failureDetails]
 * @property {{ line: number } | null} [location]
 */
/** @typedef {{ testFilePath: string, testResults: Case[], testExecError?: Error, failureMessage?: string }} FileResult */

/** @type {import('./report.cjs').Finish | undefined} */
let finish
let isRunning = false

class Reporter {
  onRunStart() {
    isRunning = true
  }

  /** @param {unknown} _contexts @param {{ testResults: FileResult[] }} results */
  onRunComplete(_contexts, results) {
    safely(() => finish?.(results.testResults.flatMap(readFile)))
  }

  getLastError() {}

  /** @param {object} library The exports of jest-config. */
  static adaptConfig(library) {
    const read = Reflect.get(library, 'readConfigs')
    if (typeof read !== 'function') return library
    /** @param {unknown[]} args */
    const readConfigs = (...args) => {
      const configs = read(...args)
      return configs instanceof Promise ? configs.then(addReporter) : addReporter(configs)
    }
    return { ...library, __esModule: true, readConfigs }
  }
}

/** @param {Configs} configs @returns {Configs} */
function addReporter(configs) {
  let adapted = configs
  safely(() => {
    const { globalConfig } = configs
    const runsNothing = globalConfig.listTests || process.argv.some((word) => /^--(show-?c|clear-?c)/i.test(word))
    if (runsNothing || process.env.CONDUCTOR_TEST_RUNNER) return
    const end = (finish = begin('jest'))
    isRunning = false
    // Jest exits before it makes its reporters when it finds no test.
    process.on('exit', (code) => code !== 0 && !isRunning && end([]))
    const reporters = [...(globalConfig.reporters ?? [['default', {}]]), [__filename, {}]]
    const narrowed = isNarrowed && narrow(globalConfig.testSequencer) && { passWithNoTests: true }
    const bail = mustBail && { bail: 1 }
    adapted = { ...configs, globalConfig: Object.freeze({ ...globalConfig, reporters, ...narrowed, ...bail }) }
  })
  return adapted
}

/**
 * The sequencer is given every file that would run. A pattern in the config would empty the cache of transforms.
 * @param {string} sequencer
 */
function narrow(sequencer) {
  try {
    const loaded = require(sequencer)
    const { prototype } = loaded.default ?? loaded
    const { sort } = prototype
    prototype.sort = function (/** @type {{ path: string }[]} */ tests) {
      const wanted = tests.filter(({ path }) => isWanted(path))
      return sort.call(this, wanted)
    }
    return true
  } catch {
    return false
  }
}

/** @param {FileResult} result @returns {Result[]} */
function readFile({ testFilePath: file, testResults, testExecError, failureMessage }) {
  /** @type {Result[]} */
  const tests = testResults.map((test) => ({
    file,
    name: [...test.ancestorTitles, test.title].join(' > '),
    status: test.status === 'failed' ? 'failed' : test.status === 'passed' && !test.failing ? 'passed' : 'skipped',
    message: test.status === 'failed' ? describeFailure(test) : undefined,
    line: test.location?.line,
  }))
  if (!testExecError) return tests
  const message = testExecError.message || failureMessage
  if (tests.length === 0) return [{ file, status: 'not-loaded', message }]
  return [...tests, { file, name: AROUND_TESTS, status: 'failed', message }]
}

/** @param {Case} test */
function describeFailure({ failureMessages, failureDetails }) {
  const message = stripVTControlCharacters(failureMessages[0] ?? '').replace(/^Error: /, '')
  const [, expected, actual = ''] = /^Expected: (?!not )(.*)\nReceived: (.*)$/m.exec(message) ?? []
  if (expected) return { expected, actual }
  return describeFault({ ...failureDetails?.[0]?.matcherResult, message })
}

module.exports = Reporter
