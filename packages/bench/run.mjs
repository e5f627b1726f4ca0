// `npm run bench [-- SECTION...]`: builds the CLI, and prints each section as a Markdown table.
import { exec, useToolchain } from '../scripts/toolchain.mjs'
import { build, install } from '../scripts/workspace.mjs'

useToolchain()
install()
build(['@conductor/cli'])
process.exit(exec('node', ['packages/bench/src/main.ts', ...process.argv.slice(2)]))
