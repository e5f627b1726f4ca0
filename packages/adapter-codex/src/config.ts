// The user's own Codex files. They are only read here.
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { parseEnv } from 'node:util'
import { msg, WordedError } from '@conductor/contract/internal/text'
import { parse as parseToml } from 'smol-toml'
import { z } from 'zod'
import { parseLine } from './turn.ts'

export type Environment = Readonly<Record<string, string | undefined>>

const Strings = z.record(z.string(), z.string())
const Provider = z.looseObject({
  /** Only a provider of the user's own has one. Codex refuses most keys on those that are built in. */
  name: z.string().optional(),
  base_url: z.string().optional(),
  env_key: z.string().optional(),
  experimental_bearer_token: z.string().optional(),
  requires_openai_auth: z.boolean().optional(),
  http_headers: Strings.optional(),
  env_http_headers: Strings.optional(),
  credential_file: z.string().optional(),
  auth: z.looseObject({ command: z.string().optional() }).optional(),
  aws: z.looseObject({ region: z.string().optional() }).optional(),
})
const Config = z.looseObject({
  model: z.string().optional(),
  model_provider: z.string().optional(),
  model_catalog_json: z.string().optional(),
  model_providers: z.record(z.string(), Provider).optional(),
  openai_base_url: z.string().optional(),
  chatgpt_base_url: z.string().optional(),
  cli_auth_credentials_store: z.string().optional(),
})
const Login = z.object({ OPENAI_API_KEY: z.string().nullish(), tokens: z.record(z.string(), z.unknown()).nullish() })

export type Provider = z.infer<typeof Provider>
export type Config = z.infer<typeof Config>

export interface StoredLogin {
  /** The user's Codex home. */
  readonly home: string
  readonly file: string
  /** A ChatGPT login, which Codex refreshes and saves again. */
  readonly refreshes: boolean
  /** When its access token expires, in epoch milliseconds. */
  readonly expiresAt: number | undefined
  readonly secrets: readonly string[]
}

export function readConfig(home: string, profile: string | undefined): Config {
  const load = (name: string) => read(join(home, name), (text) => Config.parse(parseToml(text)))
  const base = load('config.toml') ?? {}
  if ('profile' in base)
    throw new WordedError(
      msg`${join(home, 'config.toml')} sets "profile", which Codex no longer takes. Move the profile to NAME.config.toml, and name it: codex({ profile }).`,
    )
  if (profile === undefined) return base
  const layer = load(`${profile}.config.toml`)
  if (!layer)
    throw new WordedError(msg`Codex has no profile "${profile}": ${join(home, profile)}.config.toml does not exist.`)
  const providers = Object.entries(layer.model_providers ?? {}).map(
    ([id, over]) => [id, { ...base.model_providers?.[id], ...over }] as const,
  )
  return { ...base, ...layer, model_providers: { ...base.model_providers, ...Object.fromEntries(providers) } }
}

export const readDotenv = (home: string): Environment => read(join(home, '.env'), (text) => parseEnv(text)) ?? {}

export function readLogin(home: string): StoredLogin | undefined {
  const file = join(home, 'auth.json')
  const login = read(file, (text) => Login.parse(JSON.parse(text)))
  if (!login) return undefined
  const tokens = Object.entries(login.tokens ?? {}).flatMap(([name, value]) => (name.endsWith('_token') ? [value] : []))
  const secrets = [login.OPENAI_API_KEY, ...tokens].flatMap((value) => (typeof value === 'string' && value) || [])
  return { home, file, refreshes: Boolean(login.tokens), expiresAt: readExpiry(login.tokens?.access_token), secrets }
}

function readExpiry(token: unknown): number | undefined {
  const claims = Buffer.from(String(token).split('.')[1] ?? '', 'base64url').toString()
  return parseLine(claims, z.object({ exp: z.number().transform((seconds) => seconds * 1000) }))?.exp
}

function read<T>(file: string, parse: (text: string) => T): T | undefined {
  if (!existsSync(file)) return undefined
  try {
    return parse(readFileSync(file, 'utf8'))
  } catch {
    // The parser's own message quotes the line, which may hold a key.
    throw new WordedError(
      msg`${file} cannot be read, or does not have the form that Codex expects. Run codex to see why.`,
    )
  }
}
