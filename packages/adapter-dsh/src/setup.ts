import type { DshOptions, Environment } from './options.ts'
import { readUserHome, type Section, section, text, type UserHome } from './user-home.ts'

/** How to reach the model that the user chose. */
export interface Setup {
  readonly model: string
  /** Neither the user nor their settings named a model or an effort. */
  readonly isDefault: boolean
  /** A copy of the user's settings, with the model and the retry policy set. */
  readonly settings: Section
  /** Holds the chosen provider's key, and no other provider's. */
  readonly env: Environment
  /** Every secret in the user's files: dsh's sandbox does not keep an agent from reading them. */
  readonly secrets: readonly string[]
  readonly credential: string
}

const OFFICIAL = 'deepseek-official'
/** The names that dsh keeps from the agent's shell. */
const SECRET_NAME = /KEY|PASSWORD|SECRET|TOKEN/i
/** A blip is best ridden out inside the turn. Longer waits are the runtime's. */
const retryPolicy = { mode: 'normal', maxRetries: 1, backoff: { initialDelayMs: 250, maxDelayMs: 2000 } }

/** `usual` is the official provider's default model, which differs between the generations. */
export function readSetup(
  options: DshOptions,
  env: Environment,
  model?: string,
  usual = 'deepseek-v4-flash',
): Setup | { readonly problem: string } {
  try {
    return chooseSetup(readUserHome(env), { ...options, ...(model && { model }) }, env, usual)
  } catch (error) {
    return { problem: error instanceof Error ? error.message : String(error) }
  }
}

function chooseSetup(home: UserHome, options: DshOptions, env: Environment, usual: string): Setup {
  const selection = selectModel(section(home.settings['agent-default-model']), options, usual)
  const { provider } = selection
  const custom = section(section(home.settings['llm-pi-ai']).providers)
  const official = provider === OFFICIAL
  if (!official && !Object.hasOwn(custom, provider)) {
    const known = [OFFICIAL, ...Object.keys(custom)].join(', ')
    throw new Error(`dsh has no provider "${provider}". Use one of ${known}, or add it to ${home.settingsFile}.`)
  }

  const saved = section(official ? home.settings['llm-deepseek'] : custom[provider])
  const named = text(saved.apiKeyEnv)
  const keyName = named ?? `${official ? 'DEEPSEEK' : provider.toUpperCase().replaceAll(/\W/g, '_')}_API_KEY`
  const passedAs = SECRET_NAME.test(keyName) ? keyName : `${keyName}_KEY`
  const layers = [{ file: 'the environment', values: env }, home.credentials, home.dotenv]
  const source = layers.find((layer) => layer.values[keyName])
  const key = source?.values[keyName]
  const route = { ...saved, ...(named && { apiKeyEnv: passedAs }), retryPolicy }

  const headers = Object.values(custom).flatMap((profile) => Object.entries(section(section(profile).headers)))
  const labelled = [...Object.entries(home.dotenv.values), ...headers]
    .filter(([name]) => SECRET_NAME.test(name) || /authorization/i.test(name))
    .map(([, value]) => text(value)?.replace(/^Bearer /i, ''))
  return {
    model: selection.model,
    isDefault: !(options.model ?? options.effort ?? home.settings['agent-default-model']),
    settings: {
      ...home.settings,
      'agent-default-model': selection,
      ...(official
        ? { 'llm-deepseek': route, 'llm-pi-ai': {} }
        : { 'llm-pi-ai': { providers: { [provider]: route } } }),
    },
    env: {
      NODE_USE_ENV_PROXY: env.NODE_USE_ENV_PROXY,
      ...options.env,
      DEEPSEEK_BASE_URL: env.DEEPSEEK_BASE_URL || home.dotenv.values.DEEPSEEK_BASE_URL,
      [passedAs]: key,
    },
    secrets: [key, ...Object.values(home.credentials.values), ...labelled].flatMap((value) => value || []),
    credential: source ? `API key ${keyName}, from ${source.file}` : `none found: ${keyName} is not set`,
  }
}

function selectModel(
  saved: Section,
  options: DshOptions,
  usual: string,
): { provider: string; model: string } & Section {
  const savedProvider = text(saved.provider) ?? OFFICIAL
  const { provider = savedProvider } = options
  // A saved model belongs to its provider, and a saved effort to its model.
  const savedModel = provider === savedProvider ? text(saved.model) : undefined
  const model = options.model ?? savedModel ?? (provider === OFFICIAL ? usual : undefined)
  if (!model) throw new Error(`Name a model for the provider "${provider}": dsh({ provider, model }).`)
  const reasoningEffort = options.effort ?? (model === savedModel ? text(saved.reasoningEffort) : undefined)
  return { provider, model, reasoningEffort }
}
