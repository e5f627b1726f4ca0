// `npm run test:temporal [-- FILTER]`: the tests that need a Temporal server.
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { installSystemPackages } from '../../scripts/system-packages.mjs'
import { exec, useToolchain } from '../../scripts/toolchain.mjs'
import { vitestTotals } from '../../scripts/totals.mjs'
import { build } from '../../scripts/workspace.mjs'
import { useServer } from './server.mjs'

function test() {
  useToolchain()
  installSystemPackages()
  build(['@conductor/cli', '@conductor/temporal'])
  const scratch = mkdtempSync(join(tmpdir(), 'conductor-test-'))
  const file = join(scratch, 'vitest.json')
  const filters =
    process.argv.length > 2 ? process.argv.slice(2).map((name) => `temporal/test/${name}`) : ['temporal/test/']
  const flags = ['--config=.vitest.config.ts', '--reporter=default', '--reporter=json', `--outputFile.json=${file}`]
  const exitCode = exec('vitest', ['run', ...filters, '--maxWorkers=2', ...flags])
  const report = existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : undefined
  rmSync(scratch, { recursive: true })
  return vitestTotals(exitCode, report)
}

const { passed, failed } = useServer() ? test() : { passed: 0, failed: 1 }
console.log(`\n${passed} passed, ${failed} failed`)
process.exitCode = failed > 0 ? 1 : 0
