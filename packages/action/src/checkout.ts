// Checks out the pull request's own head with the history of its base, and lays the base's files out beside it.
import { spawnSync } from 'node:child_process'
import { existsSync, mkdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { baseRevision, fail, readPullRequest, tempPath, variable } from './runner.ts'

const workspace = variable('GITHUB_WORKSPACE')
const pull = readPullRequest()
const server = variable('GITHUB_SERVER_URL')
const { GITHUB_TOKEN: token, ...withoutToken } = process.env

function tryGit(args: readonly string[], env: NodeJS.ProcessEnv = {}): { ok: boolean; text: string } {
  const options = { cwd: workspace, env: { ...withoutToken, ...env }, encoding: 'utf8' } as const
  const { status, stdout, stderr, error } = spawnSync('git', ['-c', 'core.hooksPath=/dev/null', ...args], options)
  return { ok: status === 0, text: error?.message ?? (status === 0 ? stdout : stderr).trim() }
}

function git(args: readonly string[], env?: NodeJS.ProcessEnv): string {
  const { ok, text } = tryGit(args, env)
  return ok ? text : fail(`git ${args[0]} failed: ${text}`)
}

/** actions/checkout leaves its token in the repository's config, or in a file that the config includes. */
function forgetCredentials(): void {
  const { ok, text } = tryGit([
    'config',
    '--local',
    '--name-only',
    '--get-regexp',
    String.raw`^(http\..*extraheader|includeif\..*)$`,
  ])
  for (const name of new Set(ok ? text.split('\n') : [])) git(['config', '--local', '--unset-all', name])
}

/** The token is in this one command's environment, and never on the disk. */
function fetchCommits(): void {
  const isShallow = git(['rev-parse', '--is-shallow-repository']) === 'true'
  const wanted = [`+refs/heads/${pull.base.ref}:${baseRevision(pull)}`, pull.head.sha]
  git(
    [
      'fetch',
      '--quiet',
      '--no-tags',
      ...(isShallow ? ['--unshallow'] : []),
      `${server}/${variable('GITHUB_REPOSITORY')}`,
      ...wanted,
    ],
    {
      GIT_TERMINAL_PROMPT: '0',
      GIT_CONFIG_COUNT: '1',
      GIT_CONFIG_KEY_0: `http.${server}/.extraheader`,
      GIT_CONFIG_VALUE_0: `Authorization: Basic ${Buffer.from(`x-access-token:${token}`).toString('base64')}`,
    },
  )
}

/** A playbook and a config are code that runs unconfined, so they and all that they import come from here. */
function layOutBase(): void {
  const folder = tempPath('base')
  const index = { GIT_INDEX_FILE: tempPath('base-index') }
  for (const path of [folder, index.GIT_INDEX_FILE]) rmSync(path, { recursive: true, force: true })
  mkdirSync(folder)
  git(['read-tree', baseRevision(pull)], index)
  git([`--work-tree=${folder}`, 'checkout-index', '--all'], index)
}

if (!existsSync(join(workspace, '.git'))) git(['init', '--quiet'])
forgetCredentials()
fetchCommits()
git(['checkout', '--quiet', '--force', '--detach', pull.head.sha])
layOutBase()
