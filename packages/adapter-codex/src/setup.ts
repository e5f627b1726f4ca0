import { homedir } from 'node:os'
import { join, resolve } from 'node:path'
import { familyOf } from '@conductor/adapter/internal'
import { messageOf, msg, type Text, WordedError } from '@conductor/contract/internal/text'
import { type Config, type Environment, readConfig, readDotenv, readLogin, type StoredLogin } from './config.ts'
import { findRoute } from './route.ts'

export interface CodexOptions {
  /** The executable: a path, or a name on PATH. Defaults to `codex`. */
  readonly program?: string
  /** Defaults to the model in Codex's config. A name such as `codex:MODEL` wins over it. */
  readonly model?: string
  /** The reasoning effort, such as `low`, `medium`, `high` or `xhigh`. */
  readonly effort?: string
  /** A profile in Codex's home, as for `codex --profile`. */
  readonly profile?: string
  /** Passed to Codex, and read in place of this process's variables of the same names. `undefined` hides one. */
  readonly env?: Environment
}

/** How to reach the model that the user chose. */
export interface Setup {
  /** The part of the user's config that names the model, the provider and the login. */
  readonly config: Readonly<Record<string, unknown>>
  readonly env: Environment
  /** The variables that hold credentials, which the agent's commands must not see. */
  readonly keyNames: readonly string[]
  readonly login: StoredLogin | undefined
  readonly hosts: readonly string[]
  readonly readable: readonly string[]
  readonly secrets: readonly string[]
  readonly credential: Text
  readonly family: string | null
  readonly model: string | undefined
}

/** The rest of the config can add tools, hooks and instructions, or lift the sandbox. */
const KEPT =
  /^(?:model(?:_(?:provider|reasoning_\w+|verbosity|context_window|auto_compact_token_limit|catalog_json))?|service_tier|oss_provider|\w+_base_url|forced_\w+|analytics|feedback)$/

/** They choose an address or the account that is billed, and are no secrets. */
const KEPT_VARIABLES = [
  'OPENAI_BASE_URL',
  'OPENAI_ORGANIZATION',
  'OPENAI_PROJECT',
  'CODEX_CA_CERTIFICATE',
  'CODEX_OSS_BASE_URL',
  'CODEX_OSS_PORT',
  'CODEX_REFRESH_TOKEN_URL_OVERRIDE',
]
const LOGIN_VARIABLES = ['CODEX_API_KEY', 'CODEX_ACCESS_TOKEN']

export function readSetup(options: CodexOptions, env: Environment, model?: string): Setup | { readonly problem: Text } {
  try {
    return chooseSetup({ ...options, ...(model && { model }) }, env)
  } catch (error) {
    return { problem: messageOf(error) }
  }
}

function chooseSetup(options: CodexOptions, given: Environment): Setup {
  const userHome = given.HOME ?? homedir()
  const home = resolve(given.CODEX_HOME || join(userHome, '.codex'))
  const env = { ...given, ...readDotenv(home) }
  const saved = readConfig(home, options.profile)
  const { model_provider: id = 'openai', model_catalog_json: catalog } = saved
  const model = options.model ?? saved.model
  const provider = saved.model_providers?.[id]
  const isCustom = provider?.name !== undefined
  const catalogFile =
    catalog &&
    resolve(
      home,
      catalog.replace(/^~(?=\/)/, () => userHome),
    )

  const { credential, login, keyNames: ownKeys } = chooseCredential(saved, env, home)
  const route = findRoute(saved, env, login)
  const keyNames = [...ownKeys, ...Object.values(provider?.env_http_headers ?? {}), ...route.keyNames]
  const headers = Object.entries(provider?.http_headers ?? {}).filter(([name]) => /auth|key|token|secret/i.test(name))
  const secrets = [
    ...ownKeys.map((name) => env[name]),
    provider?.experimental_bearer_token,
    ...headers.map(([, value]) => value),
    ...(login?.secrets ?? []),
  ]
  const retries = isCustom && { request_max_retries: 1, stream_max_retries: 1 }
  return {
    config: {
      ...Object.fromEntries(Object.entries(saved).filter(([key]) => KEPT.test(key))),
      ...(model && { model }),
      ...(catalogFile && { model_catalog_json: catalogFile }),
      ...(options.effort && { model_reasoning_effort: options.effort }),
      ...(provider && { model_providers: { [id]: { ...retries, ...provider } } }),
    },
    env: {
      ...Object.fromEntries([...keyNames, ...KEPT_VARIABLES].map((name) => [name, env[name] || undefined])),
      ...options.env,
    },
    keyNames,
    login,
    hosts: route.hosts,
    readable: [...route.readable, ...(catalogFile ? [catalogFile] : [])],
    secrets: secrets.flatMap((value) => value?.replace(/^Bearer /i, '') || []),
    credential,
    model,
    family: model ? familyOf(model) : 'openai',
  }
}

/** Throws where Codex would use a credential that a lane cannot get. */
function chooseCredential(
  config: Config,
  env: Environment,
  home: string,
): Pick<Setup, 'credential' | 'login' | 'keyNames'> {
  const { model_provider: id = 'openai', cli_auth_credentials_store: store = 'file' } = config
  const provider = config.model_providers?.[id]
  const configFile = join(home, 'config.toml')
  if (provider && 'gateway_oauth' in provider)
    throw new WordedError(
      msg`The provider "${id}" signs in with gateway_oauth, and a lane cannot share that login. Give the provider an env_key or an auth.command in ${configFile}.`,
    )

  const needsLogin = id === 'openai' || provider?.requires_openai_auth === true
  // `codex login` can also store a key for Bedrock.
  const mayUseLogin = needsLogin || id.includes('bedrock')
  const keyNames = provider?.env_key ? [provider.env_key] : needsLogin ? LOGIN_VARIABLES : []
  const login = mayUseLogin && (store === 'file' || store === 'auto') ? readLogin(home) : undefined
  const described = (credential: Text) => ({ credential, login, keyNames })

  const given = keyNames.find((name) => env[name])
  if (given) return described(msg`API key ${given}, from the environment`)
  if (provider?.env_key) return described(msg`none found: ${provider.env_key} is not set`)
  if (!needsLogin || provider?.experimental_bearer_token)
    return described(msg`whatever the provider "${id}" is set up with`)
  if (login) return described(msg`${login.refreshes ? msg`ChatGPT login` : msg`API key`}, from ${login.file}`)
  // Codex files a keyring entry under the path of its home, and a lane has a home of its own.
  if (store === 'keyring' || store === 'auto')
    throw new WordedError(
      msg`A lane cannot use a Codex login that is kept in the keyring. Set cli_auth_credentials_store = "file" in ${configFile} and run \`codex login\`, or set CODEX_API_KEY.`,
    )
  return described(msg`none found: run \`codex login\`, or set CODEX_API_KEY`)
}
