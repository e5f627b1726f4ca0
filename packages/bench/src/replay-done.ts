// Runs `conductor done` on each of a repository's last commits, against the commit's parent, beside the project's own checks.
// It checks commits out, so give it a clone that you can spare. INSTALL is a shell command to run after each checkout.
import { execFileSync, execSync, spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { stripVTControlCharacters } from 'node:util'
import type { RunState } from '@conductor/contract'

const BIN = join(import.meta.dirname, '../../cli/bin/conductor.js')
/** Every so many commits, `done` runs a second time, to be timed with the base's run kept. */
const TIMED_EVERY = 5

const [cwd, count = '30', checks = 'npm test', install] = process.argv.slice(2)
if (cwd === undefined) {
  console.error('Usage: node packages/bench/src/replay-done.ts CLONE [COUNT] [CHECKS] [INSTALL]')
  process.exit(2)
}

/** The totals of Mocha, node:test, Jest, Vitest and pytest, and each test of `go test -v`. */
const PASSED =
  /^\s*(\d+) passing|^ℹ pass (\d+)|^\s*Tests:? .*?(\d+) passed|^=* ?(?:\d+ failed, )?(\d+) passed|^\s*--- PASS: /gm

function countPassed(output: string): number {
  const lines = stripVTControlCharacters(output).replace(/^\S+ test: /gm, '')
  return [...lines.matchAll(PASSED)].reduce((sum, match) => sum + Number(match.slice(1).find(Boolean) ?? 1), 0)
}

function time(program: string, args: readonly string[]): { status: number | null; stdout: string; ms: number } {
  const began = performance.now()
  const env = { ...process.env, CI: 'true' }
  const { status, stdout } = spawnSync(program, args, { cwd, env, encoding: 'utf8', maxBuffer: Infinity })
  return { status, stdout, ms: Math.round(performance.now() - began) }
}

const git = (...args: string[]): string => execFileSync('git', args, { cwd, encoding: 'utf8' }).trim()
const start = git('branch', '--show-current') || git('rev-parse', 'HEAD')
const commits = git('rev-list', '--no-merges', `--max-count=${count}`, 'HEAD').split('\n')

try {
  for (const [index, commit] of commits.entries()) {
    git('checkout', '--quiet', '--force', '--detach', commit)
    if (install) execSync(install, { cwd, stdio: 'ignore' })
    const own = time('sh', ['-c', checks])
    git('checkout', '--quiet', '--force', '--', '.')
    // With another level, the receipt does not answer.
    const done = (level: string): ReturnType<typeof time> =>
      time(process.execPath, [BIN, 'done', '--base', `${commit}^`, '--json', `--fail-on=${level}`])
    const { status, stdout } = done('high')
    const { result, failure, error } = JSON.parse(stdout) as Partial<RunState> & { error?: { message: string } }
    const { tests, changed = [] } = (result?.output ?? {}) as { tests?: { passed: number }; changed?: string[] }
    const row = {
      commit: commit.slice(0, 7),
      ownExit: own.status,
      exit: status,
      ownPassed: countPassed(own.stdout),
      passed: tests?.passed,
      editsTests: changed.some((path) => /test/i.test(path)),
      ownMs: own.ms,
      ...(index % TIMED_EVERY === 0 && { ms: done('critical').ms }),
    }
    console.log(JSON.stringify(row))
    if (status !== 0) console.log((result?.summary ?? (failure ?? error)?.message)?.split('\n', 14).join('\n'))
  }
} finally {
  git('checkout', '--quiet', '--force', start)
}
