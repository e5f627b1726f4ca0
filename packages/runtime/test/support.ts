import { execFileSync } from 'node:child_process'
import {
  chmodSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { check, defineContract, evidence, negativeCase } from '@conductor/contract'
import { onTestFinished, vi } from 'vitest'

export { scriptedAgent, scriptedReviewer } from '../../testing/src/index.ts'

export const PLAN = [
  '# Launch plan',
  'We ship on 30 February.',
  'Backups are not tested.',
  'The budget is 1200 euros.',
  'Support answers within a day.',
  '',
].join('\n')

/** A folder that is removed after the test. */
export function workspace(files = { 'plan.md': PLAN }) {
  const cwd = realpathSync(mkdtempSync(join(tmpdir(), 'conductor-test-')))
  onTestFinished(() => rmSync(cwd, { recursive: true, force: true, maxRetries: 3 }))
  write(cwd, files)
  return cwd
}

export function write(cwd, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true })
    writeFileSync(join(cwd, name), content)
    if (String(content).startsWith('#!')) chmodSync(join(cwd, name), 0o755)
  }
}

export const read = (...parts) => readFileSync(join(...parts), 'utf8')

export const git = (cwd, ...args) =>
  execFileSync('git', ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', ...args], { cwd, encoding: 'utf8' })

export function repository(files) {
  const cwd = workspace(files)
  git(cwd, 'init', '--quiet', '--initial-branch=main')
  git(cwd, 'add', '--all')
  git(cwd, 'commit', '--quiet', '--message=First')
  return cwd
}

export const anchor = (line = 2, quote = PLAN.split('\n')[line - 1], path = 'plan.md') => ({
  path,
  lineStart: line,
  lineEnd: line,
  quote,
})

export const finding = (claim = 'Real: no such date', at = anchor(), severity = 'high') => ({
  claim,
  reason: 'Because.',
  severity,
  evidence: [at],
})

export const done = (fields = {}) => ({ status: 'done', summary: 'Done.', findings: [], ...fields })

/** A scripted step that answers with these findings. */
export const finds = (...findings) => ({ answer: done({ findings }) })

/** A contract for findings in plan.md, still to be built. */
export const audit = (name = 'audit') =>
  defineContract(name)
    .goal('Review the plan.')
    .sources('plan.md')
    .deliver({ findings: true })
    .evidence(evidence.quote())
    .accept(check.that('has a summary', ({ summary }) => summary !== ''))
    .reject(negativeCase.missingPath())

/** A shell script as an agent, in a folder of its own. `$ANSWER` is a sound answer. */
export function program(body) {
  const folder = workspace({ agent: `#!/bin/sh\nANSWER='${JSON.stringify(done())}'\n${body}\n` })
  return join(folder, 'agent')
}

export const eventsOf = (cwd, run = 1) =>
  read(cwd, `.conductor/runs/${run}/spans.jsonl`)
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line))

export const until = (condition) => vi.waitUntil(condition, { timeout: 60_000, interval: 20 })

/** The live processes with `word` in their command line. */
export const processesWith = (word) =>
  readdirSync('/proc').filter((pid) => {
    try {
      return /^\d+$/.test(pid) && readFileSync(`/proc/${pid}/cmdline`, 'utf8').includes(word)
    } catch {
      return false
    }
  })

/** A number of seconds to sleep that no other process has in its command line. */
export const uniqueSleep = () => `600.${process.pid}${Math.random().toString().slice(2, 10)}`

export const filesUnder = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
