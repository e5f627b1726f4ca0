// `npm run test:quick [-- FILTER]`: the inner loop. It fetches no harness, browser or server, and leaves out long files.
import { exec, useToolchain } from './toolchain.mjs'
import { build, install } from './workspace.mjs'

/** The CLI's bundle holds the other packages under test, so installing it installs them. */
const BUILT = ['@conductor/cli']
const INSTALLED = [...BUILT, '@conductor/testing']

/** These need a harness, Chromium, LibreOffice, Temporal or the npm registry. */
const NEED_MORE = [
  'packages/{e2e,temporal,scripts}/**',
  'packages/report/test/html.test.ts',
  'packages/{cli,documents}/test/documents.test.ts',
]

/** These run only when a filter asks for them. */
const LONG = [
  'packages/cli/test/{background,crash,done,hook,limits,load,run}.test.ts',
  'packages/runtime/test/repositories/**',
  'packages/runtime/test/{apply,damage,gates,processes,strict-sandbox,test-clock,writing}.test.ts',
  'playbooks/test/{done,proof}/**',
  'playbooks/test/since/{dismissals,repros,reuse,states}.test.ts',
  'playbooks/test/{gate,gate-property,root-entry}.test.ts',
]

const filters = process.argv.slice(2)
const leftOut = filters.length > 0 ? NEED_MORE : [...NEED_MORE, ...LONG]

useToolchain()
install(INSTALLED)
build(BUILT)
process.exitCode = exec('vitest', [
  'run',
  ...filters,
  '--config=.vitest.config.ts',
  '--reporter=dot',
  ...leftOut.map((pattern) => `--exclude=${pattern}`),
])
