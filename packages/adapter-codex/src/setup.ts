import { existsSync, readFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { join, resolve } from 'node:path'
import { parseEnv } from 'node:util'
import { familyOf } from '@conductor/adapter'
import { parse as parseToml } from 'smol-toml'
import { z } from 'zod'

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

type Environment = Readonly<Record<string, string | undefined>>

/** How to reach the model that the user chose. */
export interface Setup {
  /** The part of the user's config that names the model, the provider and the login. */
  readonly config: Readonly<Record<string, unknown>>
  readonly env: Environment
  /** The variables that hold credentials, which the agent's commands must not see. */
  readonly keyNames: readonly string[]
  /** The user's stored login. */
  readonly authFile: string | undefined
  readonly secrets: readonly string[]
  readonly credential: string
  readonly family: string | null
}

/** The rest of the config can add tools, hooks and instructions, or lift the sandbox. */
const KEPT =
  /^(?:model(?:_(?:provider|reasoning_\w+|verbosity|context_window|auto_compact_token_limit|catalog_json))?|service_tier|oss_provider|\w+_base_url|forced_\w+|analytics|feedback)$/

const Strings = z.record(z.string(), z.string())
const Provider = z.looseObject({
  env_key: z.string().optional(),
  experimental_bearer_token: z.string().optional(),
  requires_openai_auth: z.boolean().optional(),
  http_headers: Strings.optional(),
  env_http_headers: Strings.optional(),
})
const Config = z.looseObject({
  model: z.string().optional(),
  model_provider: z.string().optional(),
  model_catalog_json: z.string().optional(),
  model_providers: z.record(z.string(), Provider).optional(),
  cli_auth_credentials_store: z.string().optional(),
})
const Auth = z.object({ OPENAI_API_KEY: z.string().nullish(), tokens: z.record(z.string(), z.unknown()).nullish() })

export function readSetup(
  options: CodexOptions,
  env: Environment,
  model?: string,
): Setup | { readonly problem: string } {
  try {
    return chooseSetup({ ...options, ...(model && { model }) }, env)
  } catch (error) {
    return { problem: error instanceof Error ? error.message : String(error) }
  }
}

function chooseSetup(options: CodexOptions, given: Environment): Setup {
  const home = resolve(given.CODEX_HOME || join(given.HOME ?? homedir(), '.codex'))
  const env = { ...given, ...read(join(home, '.env'), (text) => parseEnv(text)) }
  const saved = readConfig(home, options.profile)
  const { model_provider: id = 'openai', model_catalog_json: catalog } = saved
  const model = options.model ?? saved.model
  const provider = saved.model_providers?.[id]

  const usesLogin = id === 'openai' || provider?.requires_openai_auth === true
  const authFile = join(home, 'auth.json')
  const auth = usesLogin ? read(authFile, (text) => Auth.parse(JSON.parse(text))) : undefined
  const keyName = provider?.env_key ?? (usesLogin ? 'CODEX_API_KEY' : undefined)
  const keyNames = [keyName ?? [], Object.values(provider?.env_http_headers ?? {})].flat()
  if (id.includes('bedrock')) keyNames.push(...Object.keys(env).filter((name) => name.startsWith('AWS_')))

  let credential = `whatever the provider "${id}" is set up with`
  if (keyName && env[keyName]) credential = `API key ${keyName}, from the environment`
  else if (provider?.env_key) credential = `none found: ${keyName} is not set`
  else if (auth) credential = `${auth.tokens ? 'ChatGPT login' : 'API key'}, from ${authFile}`
  else if (usesLogin && !provider?.experimental_bearer_token) {
    credential = 'none found: run `codex login`, or set CODEX_API_KEY'
    // Codex files a keyring entry under the path of its home, and a lane has a home of its own.
    if (/^(?:keyring|auto)$/.test(saved.cli_auth_credentials_store ?? ''))
      throw new Error(
        `A lane cannot use a Codex login that is kept in the keyring. Set cli_auth_credentials_store = "file" in ${home}/config.toml and run \`codex login\`, or set CODEX_API_KEY.`,
      )
  }

  const headers = Object.entries(provider?.http_headers ?? {}).filter(([name]) => /auth|key|token|secret/i.test(name))
  const secrets = [
    keyName && env[keyName],
    provider?.experimental_bearer_token,
    auth?.OPENAI_API_KEY,
    ...[...headers, ...Object.entries(auth?.tokens ?? {}).filter(([name]) => name.endsWith('_token'))].map(
      ([, value]) => value,
    ),
  ]
  return {
    config: {
      ...Object.fromEntries(Object.entries(saved).filter(([key]) => KEPT.test(key))),
      ...(model && { model }),
      ...(catalog && {
        model_catalog_json: resolve(
          home,
          catalog.replace(/^~(?=\/)/, () => given.HOME ?? homedir()),
        ),
      }),
      ...(options.effort && { model_reasoning_effort: options.effort }),
      ...(provider && { model_providers: { [id]: { request_max_retries: 1, stream_max_retries: 1, ...provider } } }),
    },
    env: {
      ...Object.fromEntries(
        [...keyNames, 'OPENAI_BASE_URL', 'CODEX_CA_CERTIFICATE'].map((name) => [name, env[name] || undefined]),
      ),
      ...options.env,
    },
    keyNames,
    authFile: auth && authFile,
    secrets: secrets.flatMap((value) => (typeof value === 'string' && value ? value.replace(/^Bearer /i, '') : [])),
    credential,
    family: model ? familyOf(model) : 'openai',
  }
}

function readConfig(home: string, profile: string | undefined): z.infer<typeof Config> {
  const load = (name: string) => read(join(home, name), (text) => Config.parse(parseToml(text)))
  const base = load('config.toml') ?? {}
  if (profile === undefined) return base
  const layer = load(`${profile}.config.toml`)
  if (!layer) throw new Error(`Codex has no profile "${profile}": ${join(home, profile)}.config.toml does not exist.`)
  const providers = Object.entries(layer.model_providers ?? {}).map(
    ([id, over]) => [id, { ...base.model_providers?.[id], ...over }] as const,
  )
  return { ...base, ...layer, model_providers: { ...base.model_providers, ...Object.fromEntries(providers) } }
}

function read<T>(file: string, parse: (text: string) => T): T | undefined {
  if (!existsSync(file)) return undefined
  try {
    return parse(readFileSync(file, 'utf8'))
  } catch {
    // The parser's own message quotes the line, which may hold a key.
    throw new Error(`${file} cannot be read, or does not have the form that Codex expects. Run codex to see why.`)
  }
}
