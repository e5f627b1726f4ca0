// What the probes in JavaScript source call. Each first hit is written at once, since the process may be killed.
const { appendFileSync } = require('node:fs')
const path = require('node:path')

/** @typedef {{ __vitest_worker__?: { filepath?: string }, [key: symbol]: { state?: { testPath?: string } } | undefined }} Realm */

const JEST = Symbol.for('$$jest-matchers-object')
const LOG = path.join(__dirname, 'hits', `${process.pid}.txt`)
const { env } = process

// The processes that a test starts inherit the variables, so what they run counts for that test.
if (env.NODE_TEST_CONTEXT && !env.CONDUCTOR_TEST_FILE) env.CONDUCTOR_TEST_FILE = process.argv[1]
let entered = env.CONDUCTOR_TEST_FILE ?? ''
let file = entered
let test = Number(env.CONDUCTOR_TEST_CASE ?? 0)
/** @type {Set<number>} */
const seen = new Set()

/** @param {number} probe A negative one marks the start of a test. @param {Realm} realm The caller's global object. */
function hit(probe, realm) {
  const now = realm.__vitest_worker__?.filepath ?? realm[JEST]?.state?.testPath ?? entered
  if (now !== file) moveTo(now, 0)
  if (probe < 0) return moveTo(now, -probe)
  if (seen.has(probe)) return
  seen.add(probe)
  try {
    appendFileSync(LOG, `${probe}\t${test}\t${file}\n`)
  } catch {
    // A test may have taken away the right to write.
  }
}

/** @param {string} nextFile @param {number} nextTest */
function moveTo(nextFile, nextTest) {
  file = nextFile
  if (test !== nextTest) env.CONDUCTOR_TEST_CASE = String(nextTest)
  test = nextTest
  seen.clear()
}

/** For a runner that has several test files in one process. @param {string} [testFile] */
function enter(testFile = '') {
  entered = env.CONDUCTOR_TEST_FILE = testFile
}

// Jest gives each test file a global object of its own, with a copy of this one.
Reflect.set(process, 'conductorHit', hit)

module.exports = { enter }
