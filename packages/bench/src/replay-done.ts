// Runs `conductor done` on each of a repository's last commits, against the commit's parent.
// It checks commits out, so give it a clone that you can spare. INSTALL is a shell command to run after each checkout.
import { execFileSync, execSync, spawnSync } from 'node:child_process'
import { join } from 'node:path'
import type { RunState } from '@conductor/contract'

const BIN = join(import.meta.dirname, '../../cli/bin/conductor.js')

const [cwd, count = '30', install] = process.argv.slice(2)
if (cwd === undefined) {
  console.error('Usage: node packages/bench/src/replay-done.ts CLONE [COUNT] [INSTALL]')
  process.exit(2)
}

const git = (...args: string[]): string => execFileSync('git', args, { cwd, encoding: 'utf8' }).trim()
const start = git('branch', '--show-current') || git('rev-parse', 'HEAD')
const commits = git('rev-list', '--no-merges', `--max-count=${count}`, 'HEAD').split('\n')

let refused = 0
try {
  for (const commit of commits) {
    git('checkout', '--quiet', '--detach', commit)
    if (install) execSync(install, { cwd, stdio: 'ignore' })
    const args = [BIN, 'done', '--base', `${commit}^`, '--fresh', '--json']
    const { status, stdout } = spawnSync(process.execPath, args, { cwd, encoding: 'utf8', maxBuffer: Infinity })
    const { findings = [], failure, error } = JSON.parse(stdout) as Partial<RunState> & { error?: { message: string } }
    if (status !== 0) refused++
    console.log(`exit ${status}  ${git('log', '-1', '--format=%h %s')}`)
    for (const { severity, claim } of findings) console.log(`        ${severity}: ${claim}`)
    if (failure ?? error) console.log(`        ${(failure ?? error)?.message.split('\n')[0]}`)
  }
} finally {
  git('checkout', '--quiet', start)
}
console.log(`${refused} of ${commits.length} commits did not pass.`)
