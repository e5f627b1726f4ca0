// `npm run bench:temporal [-- ROUNDS]`: how a run scales with its workers.
import { must, useToolchain } from '../../scripts/toolchain.mjs'
import { build } from '../../scripts/workspace.mjs'
import { useServer } from './server.mjs'

if (!useServer()) process.exit(1)
useToolchain()
build(['@conductor/cli', '@conductor/temporal'])
must('node', ['packages/temporal/test/bench.ts', ...process.argv.slice(2)])
