// What a file is, going by its path.
import picomatch from 'picomatch'

/** TypeScript counts as JavaScript: its tests are written and run in the same way. */
export type Language = 'javascript' | 'python' | 'go' | 'rust'

const EXTENSIONS: readonly (readonly [Language, RegExp])[] = [
  ['javascript', /\.[cm]?[jt]sx?$/],
  ['python', /\.pyi?$/],
  ['go', /\.go$/],
  ['rust', /\.rs$/],
]

const OTHER_CODE = /\.(?:c|cc|cpp|h|hpp|cs|java|kt|scala|swift|rb|php|pl|t|lua|ex|exs|zig|sh|bash|bats|vue|svelte)$/
const TEST_FOLDER = /(?:^|\/)(?:tests?|specs?|e2e|testdata|_*fixtures_*|_*snapshots_*|__tests__|__mocks__)\//
const TEST_NAME = /(?:^|\/)(?:tests?|test[_-][^/]+|[^/]+[._-](?:tests?|spec|test-d))\.\w+$/
const SNAPSHOT = /\.(?:snap|snapshot|golden|ambr)$/
const RUNNER_FILE =
  /(?:^|\/)(?:conftest\.py|\.?pytest\.(?:ini|toml)|\.mocharc\.\w+|mocha\.opts|\.taprc|setupTests\.\w+|(?:jest|vitest|ava)[\w.-]*\.(?:config|setup|workspace)\.\w+)$/
const DATA_FOLDER = /(?:^|\/)(?:_*fixtures?_*|testdata|node_modules|vendor|third_party)\//

export const languageOf = (path: string): Language | undefined => EXTENSIONS.find(([, name]) => name.test(path))?.[0]

export const isCode = (path: string): boolean => languageOf(path) !== undefined || OTHER_CODE.test(path)

/** Samples that tests read, and other people's code. What looks like a test in there is none of the project's. */
export const isData = (path: string): boolean => DATA_FOLDER.test(path)

/** Its name alone says that it holds tests, where a folder may also hold their helpers. */
export const hasTestName = (path: string): boolean =>
  path.endsWith('.go') ? path.endsWith('_test.go') : isCode(path) && TEST_NAME.test(path)

/** A runner's own config, or a file that it loads by its name. */
export const isRunnerFile = (path: string): boolean => RUNNER_FILE.test(path)

export const isProse = (path: string): boolean => /\.(?:md|mdx|rst|adoc)$|(?:^|\/)\.github\//i.test(path)

export type IsTest = (path: string) => boolean

/** Tells tests, with their helpers, data and runner's settings, from source. `globs` adds to the usual names. */
export function testMatcher(globs: readonly string[] = []): IsTest {
  const patterns = globs.map((glob) => glob.replace(/^\.\/|\/+$/g, '')).filter(Boolean)
  const isListed = picomatch([...patterns, ...patterns.map((glob) => `${glob}/**`)], { dot: true })
  return (path) =>
    hasTestName(path) || TEST_FOLDER.test(path) || RUNNER_FILE.test(path) || SNAPSHOT.test(path) || isListed(path)
}
