import { isCommitted } from '@conductor/adapter'
import { msg, type Text, WordedError } from '@conductor/contract/internal/text'
import type { Environment } from './options.ts'
import { readDotenv, section, text, type UserHome } from './user-home.ts'

export interface Key {
  readonly value: string
  /** Where it was found. */
  readonly source: Text
}

export interface Search {
  readonly home: UserHome
  readonly env: Environment
  readonly workspace: string
}

/** The names that dsh keeps from the agent's shell. */
export const SECRET_NAME = /KEY|PASSWORD|SECRET|TOKEN/i
/** Shorter strings in a sign-in are words such as `oauth`, which must stay readable. */
const SHORTEST_TOKEN = 12

/** Looks where dsh does, in its order. */
export function findKey(name: string, { home, env, workspace }: Search): Key | undefined {
  const given = env[name]
  if (given) return { value: given, source: msg`the environment` }
  const layer = [home.credentials, readDotenv(workspace), home.dotenv].find(({ values }) => values[name])
  const value = layer?.values[name]
  if (!layer || !value) return undefined
  if (layer !== home.credentials && layer.file !== home.dotenv.file && isCommitted(layer.file))
    throw new WordedError(
      msg`dsh would take ${name} from ${layer.file}, which comes with the repository. Nothing is sent. Set ${name} in your environment.`,
    )
  return { value, source: layer.file }
}

/** The key that was typed into a provider's sign-in. Throws for any other kind of sign-in. */
export function findSignIn(provider: string, home: UserHome): Key | undefined {
  const record = home.records[`llm-pi-ai/${provider}`]
  if (record === undefined) return undefined
  const { kind, key, env } = section(record)
  const value = text(key)
  if (kind === 'api-key' && value && env === undefined) return { value, source: home.credentials.file }
  throw accountRefusal(provider)
}

export const accountRefusal = (provider: string): Error =>
  new WordedError(
    msg`dsh signs in to "${provider}" with an account, and a lane can use only an API key. Nothing is sent. Choose a provider with a key in dsh, or name one: dsh({ provider, model }).`,
  )

/** Every secret in the user's files: dsh's sandbox does not keep an agent from reading them. */
export function savedSecrets({ settings, credentials, records, dotenv }: UserHome): string[] {
  const providers = Object.values(section(section(settings['llm-pi-ai']).providers))
  const headers = providers.flatMap((provider) => Object.entries(section(section(provider).headers)))
  const labelled = [...Object.entries(dotenv.values), ...headers]
    .filter(([name]) => SECRET_NAME.test(name) || /authorization/i.test(name))
    .map(([, value]) => text(value)?.replace(/^Bearer /i, ''))
  const tokens = stringsIn(records).filter((value) => value.length >= SHORTEST_TOKEN && !/^https?:/.test(value))
  return [...Object.values(credentials.values), ...labelled, ...tokens].flatMap((value) => value || [])
}

function stringsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value]
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(stringsIn) : []
}
