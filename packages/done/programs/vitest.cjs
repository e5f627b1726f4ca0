// Vitest. A reporter on the command line would replace those of the config, so this adds one where they are made.
const Module = require('node:module')
const { pathToFileURL } = require('node:url')
const { AROUND_TESTS, begin, describeFault, isNarrowed, isWanted, mustBail, safely } = require('./report.cjs')

/** @typedef {import('./report.cjs').Result} Result */
/**
 * @typedef {object} Task
 * @property {string} name
 * @property {string} [filepath]
 * @property {boolean} [fails]
 * @property {Task[]} [tasks]
 * @property {{ line: number }} [location]
 * @property {{ state?: string, note?: string, errors?: unknown[] }} [result]
 */
/** @typedef {{ moduleId?: string, 1: string }} Specification */
/** @typedef {{ filterTestsBySource(all: Specification[]): Promise<Specification[]> }} Finder */
/** @typedef {Finder & { specifications?: Finder, config: object, projects?: { config: object }[], logger: { printNoTestFound(): void } }} Vitest */

const PLACE = 'createReporters(resolved.reporters'
const KEY = 'conductor.addReporter'

function install() {
  if (['list', 'bench', 'init'].includes(process.argv[2] ?? '')) return
  Reflect.set(globalThis, Symbol.for(KEY), (/** @type {unknown[]} */ reporters) => [...reporters, makeReporter()])
  if (!Module.registerHooks) return Module.register(pathToFileURL(__filename))
  const hooks = Module.registerHooks({
    load(url, context, next) {
      const loaded = next(url, context)
      const patched = patch(url, loaded)
      if (patched !== loaded) queueMicrotask(() => hooks.deregister())
      return patched
    },
  })
}

/** @param {string} url @param {Module.LoadFnOutput} loaded @returns {Module.LoadFnOutput} */
function patch(url, loaded) {
  if (!url.includes('/vitest/dist/') || !loaded.source) return loaded
  const text = typeof loaded.source === 'string' ? loaded.source : new TextDecoder().decode(loaded.source)
  const source = text.replace(PLACE, `createReporters(globalThis[Symbol.for('${KEY}')](resolved.reporters)`)
  return source === text ? loaded : { ...loaded, source }
}

/** @type {Module.LoadHook} For a Node that has no `registerHooks`. */
const load = async (url, context, next) => patch(url, await next(url, context))

function makeReporter() {
  /** @type {import('./report.cjs').Finish | undefined} */
  let finish
  /** @param {Task[]} files */
  const end = (files) => finish?.(files.flatMap((file) => readTask(file, file.filepath, [])))
  return {
    onInit: (/** @type {Vitest} */ vitest) =>
      safely(() => {
        finish ??= begin('vitest')
        // With no test file, older versions end without a word to their reporters.
        const print = vitest.logger.printNoTestFound.bind(vitest.logger)
        vitest.logger.printNoTestFound = (...args) => (end([]), print(...args))
        if (isNarrowed) narrow(vitest)
        if (mustBail) for (const { config } of [vitest, ...(vitest.projects ?? [])]) Object.assign(config, { bail: 1 })
      }),
    // Up to version 3, and from version 3 on.
    onFinished: (/** @type {Task[]} */ files) => safely(() => end(files)),
    onTestRunEnd: (/** @type {{ task: Task }[]} */ modules) => safely(() => end(modules.map(({ task }) => task))),
  }
}

/** @param {Vitest} vitest */
function narrow(vitest) {
  const finder = vitest.specifications ?? vitest
  if (!('filterTestsBySource' in finder)) return
  const filter = finder.filterTestsBySource.bind(finder)
  finder.filterTestsBySource = (all) => filter(all.filter((one) => isWanted(one.moduleId ?? one[1])))
  Object.assign(vitest.config, { passWithNoTests: true })
}

/** @param {Task} task @param {string | undefined} file @param {string[]} names @returns {Result[]} */
function readTask({ tasks, result, fails, location }, file, names) {
  const { state, errors = [], note } = result ?? {}
  const message = errors.length > 0 ? describeFault(errors[0], String) : note
  if (!tasks) {
    const status = state === 'fail' ? 'failed' : state === 'pass' && !fails ? 'passed' : 'skipped'
    const said = status === 'passed' ? undefined : message
    return [{ file, name: names.join(' > '), status, message: said, line: location?.line }]
  }
  const tests = tasks.flatMap((task) => readTask(task, file, [...names, task.name]))
  if (errors.length === 0 || state !== 'fail') return tests
  if (names.length === 0 && tests.length === 0) return [{ file, status: 'not-loaded', message }]
  if (tests.some(({ status }) => status === 'failed')) return tests
  return [...tests, { file, name: [...names, AROUND_TESTS].join(' > '), status: 'failed', message }]
}

module.exports = { install, load }
