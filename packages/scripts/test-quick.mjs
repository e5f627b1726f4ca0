// `npm run test:quick [-- FILTER]`: the inner loop. It fetches no harness, browser or server.
import { exec, useToolchain } from './toolchain.mjs'
import { build, install } from './workspace.mjs'

/** The CLI's bundle holds the other packages under test, so installing it installs them. */
const BUILT = ['@conductor/cli']
const INSTALLED = [...BUILT, '@conductor/testing']

const filters = process.argv.slice(2)
// The tiers are in .vitest.config.ts. A long file runs only when a filter asks for it.
const tiers = filters.length > 0 ? ['--project=quick', '--project=long'] : ['--project=quick']

useToolchain()
install(INSTALLED)
build(BUILT)
process.exitCode = exec('vitest', ['run', ...filters, '--config=.vitest.config.ts', '--reporter=dot', ...tiers])
