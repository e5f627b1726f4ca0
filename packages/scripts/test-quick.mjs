// `npm run test:quick [-- FILTER]`: the inner loop. It fetches no harness, browser or server, and leaves out long files.
import { exec, useToolchain } from './toolchain.mjs'
import { build, install } from './workspace.mjs'

/** The CLI's bundle holds the other packages under test, so installing it installs them. */
const BUILT = ['@conductor/cli']
const INSTALLED = [...BUILT, '@conductor/testing']

const LEFT_OUT = [
  // These need a harness, Chromium, LibreOffice, Temporal or the npm registry.
  'packages/{e2e,temporal,scripts}/**',
  'packages/report/test/html.test.ts',
  'packages/{cli,documents}/test/documents.test.ts',
  // These are long.
  'packages/cli/test/{background,crash,limits}.test.ts',
  'packages/runtime/test/repositories/{differential,toolchains}.test.ts',
  'playbooks/test/proof/{compiled,false-proofs}.test.ts',
  'playbooks/test/{gate-property,root-entry}.test.ts',
]

useToolchain()
install(INSTALLED)
build(BUILT)
process.exitCode = exec('vitest', [
  'run',
  ...process.argv.slice(2),
  '--config=.vitest.config.ts',
  '--reporter=dot',
  ...LEFT_OUT.map((pattern) => `--exclude=${pattern}`),
])
