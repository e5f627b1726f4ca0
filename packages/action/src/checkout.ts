// Checks out the pull request's own head with the history of its base, and lays the base's files out beside it.
import { spawnSync } from 'node:child_process'
import { existsSync, globSync, mkdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { baseRevision, fail, readPullRequest, tempPath, variable } from './runner.ts'

const workspace = variable('GITHUB_WORKSPACE')
const pull = readPullRequest()
const server = variable('GITHUB_SERVER_URL')
const { GITHUB_TOKEN: token, ...withoutToken } = process.env

const CREDENTIAL_SETTINGS = String.raw`^(http\..*extraheader|includeif\..*)$`

/** The token is in the environment of the commands that fetch, and never on the disk. */
const WITH_TOKEN = {
  GIT_TERMINAL_PROMPT: '0',
  GIT_CONFIG_COUNT: '2',
  GIT_CONFIG_KEY_0: `http.${server}/.extraheader`,
  GIT_CONFIG_VALUE_0: `Authorization: Basic ${Buffer.from(`x-access-token:${token}`).toString('base64')}`,
  GIT_CONFIG_KEY_1: `url.${server}/.insteadOf`,
  GIT_CONFIG_VALUE_1: `git@${URL.parse(server)?.hostname}:`,
}

function tryGit(args: readonly string[], env: NodeJS.ProcessEnv = {}): { ok: boolean; text: string } {
  const options = { cwd: workspace, env: { ...withoutToken, ...env }, encoding: 'utf8' } as const
  const { status, stdout, stderr, error } = spawnSync('git', ['-c', 'core.hooksPath=/dev/null', ...args], options)
  return { ok: status === 0, text: error?.message ?? (status === 0 ? stdout : stderr).trim() }
}

function git(args: readonly string[], env?: NodeJS.ProcessEnv): string {
  const { ok, text } = tryGit(args, env)
  return ok ? text : fail(`git ${args[0]} failed: ${text}`)
}

/** actions/checkout leaves its token in the config of the repository and of each submodule, or in a file that those include. */
function forgetCredentials(): void {
  const gitDir = git(['rev-parse', '--absolute-git-dir'])
  for (const config of ['config', ...globSync('modules/**/config', { cwd: gitDir })]) {
    const edit = ['config', '--file', join(gitDir, config)]
    const { ok, text } = tryGit([...edit, '--name-only', '--get-regexp', CREDENTIAL_SETTINGS])
    for (const name of new Set(ok ? text.split('\n') : [])) git([...edit, '--unset-all', name])
  }
}

function fetchCommits(): void {
  const isShallow = git(['rev-parse', '--is-shallow-repository']) === 'true'
  const wanted = [`+refs/heads/${pull.base.ref}:${baseRevision(pull)}`, pull.head.sha]
  const options = ['--quiet', '--no-tags', '--no-recurse-submodules', ...(isShallow ? ['--unshallow'] : [])]
  git(['fetch', ...options, `${server}/${variable('GITHUB_REPOSITORY')}`, ...wanted], WITH_TOKEN)
}

/** Only where the workflow has checked submodules out. They stand at the commits of what it checked out, and not of the head. */
function updateSubmodules(): void {
  if (!existsSync(join(git(['rev-parse', '--absolute-git-dir']), 'modules'))) return
  git(['submodule', '--quiet', 'sync', '--recursive'])
  git(['submodule', '--quiet', 'update', '--init', '--checkout', '--force', '--recursive'], WITH_TOKEN)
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
updateSubmodules()
layOutBase()
