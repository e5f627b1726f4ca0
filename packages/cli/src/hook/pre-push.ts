// git's pre-push hook. The pre-commit framework calls the same command, with variables in place of stdin.
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join, relative, resolve } from 'node:path'
import { text } from 'node:stream/consumers'
import { askGit } from '@conductor/adapter/internal/git'
import { shellQuote } from '@conductor/contract/internal'
import { msg, type Text } from '@conductor/contract/internal/text'
import { readAcceptedKeys } from '../done/acceptances.ts'
import { headCommit } from '../done/base.ts'
import { UsageError } from '../exit.ts'
import { printLine, say } from '../terminal/output.ts'
import { checkFolder } from './check.ts'
import { findRepository, type Repository } from './checkouts.ts'
import { writeLookup } from './command.ts'
import { OWN_LIMIT_S } from './harnesses.ts'
import { mayRunUnconfined } from './unconfined.ts'

const HEADER = '#!/bin/sh\n# Written by: conductor hook install git\n'

export function locatePrePush({ top, gitFolder }: Repository): string {
  // The last value is the one with which Conductor turns hooks off for its own commands.
  const moved = askGit(top, ['config', '--type=path', '--get-all', 'core.hooksPath'])?.trim().split('\n').at(-2)
  return join(moved ? resolve(top, moved) : join(gitFolder, 'hooks'), 'pre-push')
}

const isWrittenByUs = (file: string): boolean => existsSync(file) && readFileSync(file, 'utf8').startsWith(HEADER)

/** Throws if the hook is someone else's. Otherwise it gives the function that writes ours. */
export function planPrePush(repository: Repository, project: string): () => void {
  const file = locatePrePush(repository)
  const command = `hook push${project && ` ${shellQuote(`--cwd=${project}`)}`}`
  if (existsSync(file) && !isWrittenByUs(file))
    throw new UsageError(msg`${file} exists already, so nothing was changed. Add this line to it: conductor ${command}`)
  return () => {
    mkdirSync(dirname(file), { recursive: true })
    writeFileSync(file, `${HEADER}${writeLookup(project)} ${command}\n`, { mode: 0o755 })
    printLine(msg`git: the hook is in ${file}.`)
  }
}

/** Says whether there was one. */
export function removePrePush(repository: Repository): boolean {
  const file = locatePrePush(repository)
  if (!isWrittenByUs(file)) return false
  rmSync(file)
  printLine(msg`git: the hook is removed from ${file}.`)
  return true
}

/** The checks run on the files as they are, so those must be the very commit that is pushed. */
export async function push(): Promise<number> {
  const repository = findRepository('.')
  if (!repository) throw new UsageError(msg`${process.cwd()} is not in a git repository.`)
  const unconfined = mayRunUnconfined(join(repository.main, relative(repository.top, process.cwd())))
  for (const [local, remote] of await readUpdates()) {
    const commit = findCommit(local)
    // A ref that is deleted, or a commit that a remote has already, brings no new work.
    if (!commit || askGit('.', ['rev-list', '--max-count=1', commit, '--not', '--remotes']) === '') continue
    if (commit !== headCommit())
      return stopPush(msg`${commit.slice(0, 10)} is not checked out, so it cannot be checked. Switch to it first.`)
    if (askGit('.', ['status', '--porcelain', '--untracked-files=normal', '--', '.']) !== '')
      return stopPush(msg`Uncommitted files would be checked along with the commit. Commit them, or run: git stash -u`)
    const deadline = performance.now() + OWN_LIMIT_S * 1000
    const options = { base: findCommit(remote), accepted: readAcceptedKeys(), unconfined, deadline }
    const problem = checkFolder('.', { ...options, limitS: OWN_LIMIT_S })
    if (problem) return stopPush(problem.text)
  }
  return 0
}

const findCommit = (name: string): string | null =>
  askGit('.', ['rev-parse', '--verify', '--quiet', '--end-of-options', `${name}^{commit}`])?.trim() ?? null

async function readUpdates(): Promise<(readonly [local: string, remote: string])[]> {
  const { PRE_COMMIT, PRE_COMMIT_TO_REF, PRE_COMMIT_FROM_REF, PRE_COMMIT_LOCAL_BRANCH } = process.env
  if (PRE_COMMIT || process.stdin.isTTY)
    return [[PRE_COMMIT_TO_REF ?? PRE_COMMIT_LOCAL_BRANCH ?? 'HEAD', PRE_COMMIT_FROM_REF ?? '']]
  const lines = (await text(process.stdin)).split('\n').filter(Boolean)
  return lines.map((line) => line.split(' ')).map((words) => [words.at(-3) ?? '', words.at(-1) ?? ''])
}

function stopPush(problem: Text): 1 {
  say(msg`${problem}\nConductor stopped the push.`)
  return 1
}
