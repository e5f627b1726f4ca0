// Which changed files belong to the tests, beyond what their names say: the runner's set-up, and data that tests read.
import { posix } from 'node:path'
import type { TreeChange } from '@conductor/contract'
import type { ProjectFiles } from '../checks/types.ts'
import { isCode, isProse, isRunnerFile, type IsTest } from '../paths.ts'

const VITE_CONFIG = /(?:^|\/)vite\.config\.\w+$/
/** How a config, or a script, names files for the runner to load. */
const LOADS =
  /\b(?:setupFiles\w*|globalSetup|testEnvironment|testRunner|reporters|pytest_plugins)["']?\s*[:=]\s*(\[[^\]]*\]|\S+)|["']?\b(?:require|file)["']?\s*:\s*(\[[^\]]*\])|(?:--require|--import|--file| -r)[ =](\S+)/g
const MOCHA_LOADS = /\b(?:require|file)["']?\s*:\s*(\S+)/g
/** Tests may read these, but they are the project's own. */
const NOT_DATA =
  /(?:^|\/)(?:package\.json|[^/]*lock[^/]*|[jt]sconfig[^/]*|go\.(?:mod|sum|work)|(?:pyproject|Cargo)\.toml|setup\.cfg|tox\.ini|\.[^/]+|[^/.]+)$/

export interface TestFiles {
  readonly isTest: IsTest
  /** The changed files that a runner is configured by, or loads before the tests. */
  readonly setup: readonly string[]
}

export async function classifyFiles(
  changes: readonly TreeChange[],
  sides: readonly ProjectFiles[],
  hasTestPath: IsTest,
): Promise<TestFiles> {
  const loaded = new Set((await Promise.all(sides.map(listLoadedFiles))).flat())
  const setup = changes
    .filter(({ path, before, after }) =>
      VITE_CONFIG.test(path)
        ? /\btest\s*:/.test(`${before}${after}`)
        : isRunnerFile(path) || loaded.has(withoutExtension(path)),
    )
    .map(({ path }) => path)
  const maybeData = changes.filter(
    ({ path, change }) =>
      change !== 'added' && !hasTestPath(path) && !isCode(path) && !isProse(path) && !NOT_DATA.test(path),
  )
  const [base] = sides
  const data = base
    ? await keepReadByTestsAlone(
        maybeData.map(({ path }) => path),
        base,
        hasTestPath,
      )
    : []
  const more = new Set([...setup, ...data])
  return { isTest: (path) => more.has(path) || hasTestPath(path), setup }
}

const withoutExtension = (path: string): string => path.replace(/\.\w+$/, '')

async function listLoadedFiles(files: ProjectFiles): Promise<string[]> {
  const configs = files.paths.filter(
    (path) => isRunnerFile(path) || VITE_CONFIG.test(path) || posix.basename(path) === 'package.json',
  )
  const lists = configs.map(async (config) => {
    const text = await files.read(config)
    const matches = [...text.matchAll(LOADS), ...(config.includes('.mocharc') ? text.matchAll(MOCHA_LOADS) : [])]
    const names = matches.flatMap(
      (match) =>
        match
          .slice(1)
          .join('')
          .replaceAll('<rootDir>/', '')
          .match(/[\w@./-]+/g) ?? [],
    )
    return names.map((name) => withoutExtension(posix.join(posix.dirname(config), name)))
  })
  return (await Promise.all(lists)).flat()
}

/** A file that the source names too is a part of the product. */
async function keepReadByTestsAlone(paths: readonly string[], files: ProjectFiles, isTest: IsTest): Promise<string[]> {
  const keepNamedIn = async (candidates: readonly string[], inTests: boolean): Promise<Set<string>> => {
    const named = new Set<string>()
    for (const reader of candidates.length > 0
      ? files.paths.filter((path) => isCode(path) && isTest(path) === inTests)
      : []) {
      const text = await files.read(reader)
      for (const path of candidates) if (text.includes(posix.basename(path))) named.add(path)
    }
    return named
  }
  const byTests = await keepNamedIn(paths, true)
  return [...byTests.difference(await keepNamedIn([...byTests], false))]
}
