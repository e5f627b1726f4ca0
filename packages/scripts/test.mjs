// `npm test`: every check but the Temporal tests. `npm test -- FILTER` builds, then runs only the matching test files.
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { usePythonTools } from './python-tools.mjs'
import { installSystemPackages } from './system-packages.mjs'
import { exec, useToolchain } from './toolchain.mjs'
import { vitestTotals } from './totals.mjs'
import { install } from './workspace.mjs'

const filters = process.argv.slice(2)
const failures = []

useToolchain()
installSystemPackages()
usePythonTools()
install()

function step(name, program, ...args) {
  console.log(`\n== ${name}`)
  if (exec(program, args) !== 0) failures.push(name)
}

step('build', 'turbo', 'run', 'build')
if (filters.length === 0) {
  step('format', 'oxfmt', '--check')
  step('lint', 'oxlint', '--type-aware', '--deny-warnings')
  step('imports', 'depcruise', 'packages', 'playbooks', 'examples')
  step('types', 'turbo', 'run', 'typecheck', 'test:types', '--continue')
}

console.log('\n== tests')
const scratch = mkdtempSync(join(tmpdir(), 'conductor-test-'))
const reportFile = join(scratch, 'vitest.json')
const exitCode = exec('vitest', [
  'run',
  ...filters,
  '--config=.vitest.config.ts',
  '--project=!temporal',
  '--reporter=default',
  '--reporter=json',
  `--outputFile.json=${reportFile}`,
])
const tests = vitestTotals(exitCode, existsSync(reportFile) ? JSON.parse(readFileSync(reportFile, 'utf8')) : undefined)
rmSync(scratch, { recursive: true })

// Only tests count as passed. Any other step counts when it fails.
if (failures.length > 0) console.log(`\nFailed steps: ${failures.join(', ')}`)
const failed = tests.failed + failures.length
console.log(`\n${tests.passed} passed, ${failed} failed`)
process.exitCode = failed > 0 ? 1 : 0
