// Times `done`, with coverage, beside the project's own checks, on a change that touches no test. The base's run is kept.
// Usage: overhead.ts CLONE CHECKS FILE OLD NEW [ROUNDS]
// The change replaces the text OLD in FILE by NEW, and must break nothing.
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { git, median, runDone, time } from './clone.ts'

const [cwd = '', checks = '', file = '', old = '', replacement = '', rounds = '3'] = process.argv.slice(2)

const path = join(cwd, file)
writeFileSync(path, readFileSync(path, 'utf8').replace(old, replacement))
try {
  const { output, status } = runDone(cwd, undefined, '--base', 'HEAD')
  const pairs = Array.from({ length: Number(rounds) }, () => ({
    done: runDone(cwd, undefined, '--base', 'HEAD').ms,
    own: time(cwd, 'sh', '-c', checks).ms,
  }))
  const [ms, ownMs] = [median(pairs.map(({ done }) => done)), median(pairs.map(({ own }) => own))]
  console.log(
    JSON.stringify({ cwd, status, coverage: output.coverage, ms, ownMs, allowedMs: ownMs * 1.5 + 1000, pairs }),
  )
} finally {
  git(cwd, 'checkout', '--quiet', '--force', '--', '.')
}
