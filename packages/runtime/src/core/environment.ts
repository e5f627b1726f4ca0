import { readFileSync } from 'node:fs'
import { isRepositoryVariable } from '@conductor/adapter/internal/git'
import { msg, type Text } from '@conductor/contract/internal/text'
import { ConductorError } from './errors.ts'
import { readProcessStat } from './identity.ts'

/** In the environment of every process that a job starts. It finds strays, and tells a lane from a person. */
export const MARKER = 'CONDUCTOR_JOB'

type Env = Readonly<Record<string, string | undefined>>

/** What programs need to find their tools, their locale and the network. No credentials. */
const ALLOWED = `PATH HOME USER LOGNAME SHELL TERM TZ TMPDIR LANG LANGUAGE LC_* NO_COLOR CI
  XDG_CONFIG_HOME XDG_DATA_HOME XDG_CACHE_HOME XDG_STATE_HOME
  HTTP_PROXY HTTPS_PROXY ALL_PROXY NO_PROXY http_proxy https_proxy all_proxy no_proxy
  SSL_CERT_FILE SSL_CERT_DIR NODE_EXTRA_CA_CERTS REQUESTS_CA_BUNDLE CURL_CA_BUNDLE
  JAVA_HOME GOROOT GOPATH CARGO_HOME RUSTUP_HOME PYENV_ROOT VIRTUAL_ENV NVM_DIR VOLTA_HOME PNPM_HOME
  CONDA_PREFIX GOCACHE GOMODCACHE GOFLAGS GOTOOLCHAIN GRADLE_USER_HOME npm_config_cache PIP_CACHE_DIR UV_CACHE_DIR CCACHE_DIR`.split(
  /\s+/,
)

/** The allow-listed part of `env`. A name in `extra` may end in `*`. */
export function allowedEnv(env: Env, extra: readonly string[]): Record<string, string> {
  const patterns = [...ALLOWED, ...extra]
  const isAllowed = (name: string): boolean =>
    patterns.some((pattern) => (pattern.endsWith('*') ? name.startsWith(pattern.slice(0, -1)) : name === pattern))
  return defined(Object.fromEntries(Object.entries(env).filter(([name]) => isAllowed(name))))
}

/** Of the shell, of a test run that Conductor is inside, or the way to a service that acts for the user. */
const NOT_PASSED_ON =
  /^(?:_|PWD|OLDPWD|SHLVL|INIT_CWD|CONDUCTOR_\w+|npm_(?:package|lifecycle)_\w+|npm_config_local_prefix|NODE_TEST_CONTEXT|NODE_CHANNEL_\w+|VITEST\w*|JEST_WORKER_ID|SSH_AUTH_SOCK|GPG_AGENT_INFO|DBUS_\w+|TMUX)$/

/** All of the user's environment that a check of their own checkout gets. */
export const passOnVariables = (env: Env): Record<string, string> =>
  defined(
    Object.fromEntries(
      Object.entries(env).filter(([name]) => !NOT_PASSED_ON.test(name) && !isRepositoryVariable(name)),
    ),
  )

export const defined = (env: Env): Record<string, string> =>
  Object.fromEntries(Object.entries(env).filter((entry): entry is [string, string] => entry[1] !== undefined))

let inside: boolean | undefined

/** Whether this process belongs to a job. Its ancestors count too, so clearing the variable is not enough. */
export function isInsideLane(): boolean {
  if (process.env[MARKER]) return true
  if (inside !== undefined) return inside
  inside = false
  for (let pid = process.ppid; pid > 0 && !inside; pid = Number(readProcessStat(pid)?.[1] ?? 0))
    inside = readEnvironment(pid).includes(`\0${MARKER}=`)
  return inside
}

export function refuseInsideLane(what: Text): void {
  if (isInsideLane())
    throw new ConductorError(
      'usage',
      msg`A lane cannot ${what}. Say what you need in your answer, or answer "blocked".`,
    )
}

/** With a NUL before every variable. Empty when the process is gone, or is another user's. */
export function readEnvironment(pid: number): string {
  try {
    return `\0${readFileSync(`/proc/${pid}/environ`, 'latin1')}`
  } catch {
    return ''
  }
}
