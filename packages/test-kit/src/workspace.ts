import { execFileSync } from 'node:child_process'
import { mkdtempSync, realpathSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'
import { type Files, read, write } from './files.ts'
import { done, PLAN } from './samples.ts'

/** A folder that is removed after the test. */
export function workspace(files: Files = { 'plan.md': PLAN }): string {
  const cwd = realpathSync(mkdtempSync(join(tmpdir(), 'conductor-test-')))
  onTestFinished(() => rmSync(cwd, { recursive: true, force: true, maxRetries: 3 }))
  write(cwd, files)
  return cwd
}

export const git = (cwd: string, ...args: string[]): string =>
  execFileSync('git', ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', ...args], { cwd, encoding: 'utf8' })

/** A workspace whose files are committed on `main`. */
export function repository(files?: Files): string {
  const cwd = workspace(files)
  git(cwd, 'init', '--quiet', '--initial-branch=main')
  git(cwd, 'add', '--all')
  git(cwd, 'commit', '--quiet', '--message=First')
  return cwd
}

/** A shell script as an agent, in a folder of its own. `$ANSWER` is a sound answer. */
export function program(body: string): string {
  const folder = workspace({ agent: `#!/bin/sh\nANSWER='${JSON.stringify(done())}'\n${body}\n` })
  return join(folder, 'agent')
}

/** The events in a run's ledger. */
export const eventsOf = (cwd: string, run = 1) =>
  read(cwd, `.conductor/runs/${run}/spans.jsonl`)
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line))
