// `npm run bench:properties`: the property tests whose cases are whole runs, with many more cases than `npm test` tries.
import { exec, useToolchain } from '../scripts/toolchain.mjs'
import { build, install } from '../scripts/workspace.mjs'

const FILES = [
  'playbooks/test/gate-property.test.ts',
  'packages/runtime/test/repositories/differential.test.ts',
  'packages/cli/test/crash.test.ts',
]

useToolchain()
install(['@conductor/cli', '@conductor/testing'])
build(['@conductor/cli'])
const env = { ...process.env, CONDUCTOR_TEST_LONG_RUN: '1' }
process.exitCode = exec('vitest', ['run', ...FILES, '--config=.vitest.config.ts'], { env })
