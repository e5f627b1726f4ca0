// What the hooks of all JavaScript runners share: the report, the files of interest, and the wording of a failure.
const { existsSync, readFileSync, writeFileSync } = require('node:fs')
const path = require('node:path')
const { inspect } = require('node:util')

/**
 * @typedef {object} Result
 * @property {string | undefined} file Absolute.
 * @property {string | undefined} [name] Left out for a result that stands for its whole file.
 * @property {'passed' | 'failed' | 'skipped' | 'not-loaded'} status
 * @property {string | Mismatch | undefined} [message]
 * @property {number | undefined} [line]
 */
/** @typedef {{ expected: string, actual: string, note?: string }} Mismatch Conductor words it, in the reader's language. */
/** @typedef {{ message?: string, expected?: unknown, actual?: unknown, operator?: string, generatedMessage?: boolean }} Fault */
/** @typedef {(tests: Result[]) => void} Finish */

// Tests may replace these with fakes.
const { stringify } = JSON
const clock = process.hrtime.bigint.bind(process.hrtime)

const NOT_EQUALITY = /\bnot\b|above|below|greater|less ?than|at least|at most|match\b|contain|include|throw|close ?to/i
/** The last part of the name of a failure that belongs to a suite, and to none of its tests. */
const AROUND_TESTS = '(set-up or tear-down)'

/** @type {string[] | null} */
const only = JSON.parse(readFileSync(path.join(__dirname, 'only.json'), 'utf8'))
const wanted = only && new Set(only)

const mustBail = existsSync(path.join(__dirname, 'bail'))
const hasProbes = existsSync(path.join(__dirname, 'hits'))

/** @param {string} file */
const isWanted = (file) => !wanted || wanted.has(file)

/**
 * Records that a runner has started. Until it finishes, the processes that it starts report nothing.
 * @param {string} runner
 * @returns {Finish}
 */
function begin(runner) {
  const file = path.join(__dirname, 'reports', `${clock()}-${process.pid}.json`)
  const { env } = process
  const options = env.NODE_OPTIONS
  const others = options?.replace(`--require ${stringify(path.join(__dirname, 'preload.cjs'))}`, '').trim()
  env.CONDUCTOR_TEST_RUNNER = runner
  if (others) env.NODE_OPTIONS = others
  else delete env.NODE_OPTIONS
  safely(() => writeFileSync(file, stringify({ runner })))
  return (tests) => {
    delete env.CONDUCTOR_TEST_RUNNER
    if (options) env.NODE_OPTIONS = options
    safely(() => writeFileSync(file, stringify({ runner, tests })))
  }
}

let isBroken = false

/**
 * A hook's error never reaches the runner. Nothing more is recorded after one, so a report with a gap never finishes.
 * @param {() => unknown} work
 */
function safely(work) {
  try {
    if (!isBroken) work()
  } catch {
    isBroken = true
  }
}

/** @param {unknown} value */
const showValue = (value) => inspect(value, { breakLength: Infinity, compact: true, depth: 4 })

/**
 * @param {unknown} thrown
 * @param {(value: unknown) => string} show
 */
function describeFault(thrown, show = showValue) {
  try {
    if (typeof thrown !== 'object' || thrown === null) return String(thrown)
    const { message = '', expected, actual, operator, generatedMessage } = /** @type {Fault} */ (thrown)
    const isEquality =
      generatedMessage === undefined
        ? !NOT_EQUALITY.test(message.split('\n', 1)[0] ?? '')
        : /^(?!not).*equal$|^==$/i.test(operator ?? '')
    const [want = '', got = ''] = [expected, actual].map((value) => show(value).replace(/\s*\n\s*/g, ' '))
    if (!isEquality || want === got || `${want}${got}`.length > 300) return message.slice(0, 4000) || showValue(thrown)
    return { expected: want, actual: got, ...(generatedMessage === false && { note: message.split('\n', 1).join() }) }
  } catch {
    return undefined
  }
}

module.exports = {
  AROUND_TESTS,
  begin,
  describeFault,
  hasProbes,
  isNarrowed: wanted !== null,
  isWanted,
  mustBail,
  safely,
}
