import { urlHosts } from '@conductor/adapter'
import { vendorUrl } from '@conductor/adapter/internal'
import { messageOf, msg, type Text, WordedError } from '@conductor/contract/internal/text'
import { accountRefusal, findKey, findSignIn, savedSecrets, type Search, SECRET_NAME } from './key.ts'
import type { DshOptions, Environment } from './options.ts'
import { readUserHomes, type Section, section, text, type UserHome } from './user-home.ts'

/** How to reach the model that the user chose. */
export interface Setup {
  readonly model: string
  /** Neither the user nor their settings named a model or an effort. */
  readonly isDefault: boolean
  /** A copy of the user's settings, with the model and the retry policy set. */
  readonly settings: Section
  /** Holds the chosen provider's key, and no other provider's. */
  readonly env: Environment
  readonly hosts: readonly string[]
  readonly secrets: readonly string[]
  readonly credential: Text
}

const OFFICIAL = 'deepseek-official'
const ACCOUNT = 'deepseek-account'
/** A blip is best ridden out inside the turn. Longer waits are the runtime's. */
const retryPolicy = { mode: 'normal', maxRetries: 1, backoff: { initialDelayMs: 250, maxDelayMs: 2000 } }

interface Request {
  readonly model?: string | undefined
  readonly workspace?: string | undefined
}

/** `usual` is the official provider's default model, which differs between the generations. */
export function readSetup(
  options: DshOptions,
  env: Environment,
  { model, workspace = process.cwd() }: Request,
  usual = 'deepseek-v4-flash',
): Setup | { readonly problem: Text } {
  try {
    const chosen = { ...options, ...(model && { model }) }
    const home = chooseProfile(readUserHomes(env, options.profile), chosen)
    return chooseSetup({ home, env, workspace }, chosen, usual)
  } catch (error) {
    return { problem: messageOf(error) }
  }
}

/** Profiles may differ in anything but where the sources go, and who pays. */
function chooseProfile([first, ...others]: readonly [UserHome, ...UserHome[]], options: DshOptions): UserHome {
  const destination = ({ settings, credentials }: UserHome): string => {
    const provider = options.provider ?? text(section(settings['agent-default-model']).provider) ?? OFFICIAL
    const { baseURL, apiKeyEnv } = savedRoute(settings, provider)
    return JSON.stringify([provider, baseURL, apiKeyEnv, credentials.file])
  }
  const other = others.find((home) => destination(home) !== destination(first))
  if (!other) return first
  throw new WordedError(
    msg`dsh's profiles "${first.profile}" and "${other.profile}" use different providers, so nothing is sent. Choose one in conductor.config.ts: agents: { dsh: dsh({ profile: '${other.profile}' }) }.`,
  )
}

const customProviders = (settings: Section): Section => section(section(settings['llm-pi-ai']).providers)
const savedRoute = (settings: Section, provider: string): Section =>
  section(provider === OFFICIAL ? settings['llm-deepseek'] : customProviders(settings)[provider])

function chooseSetup(search: Search, options: DshOptions, usual: string): Setup {
  const { home, env } = search
  const selection = selectModel(section(home.settings['agent-default-model']), options, usual)
  const { provider } = selection
  const custom = customProviders(home.settings)
  const official = provider === OFFICIAL
  if (provider === ACCOUNT) throw accountRefusal(provider)
  if (!official && !Object.hasOwn(custom, provider)) {
    const known = [OFFICIAL, ...Object.keys(custom)].join(', ')
    throw new WordedError(
      msg`dsh has no provider "${provider}". Use one of ${known}, or add it to ${home.settingsFile}.`,
    )
  }

  const saved = savedRoute(home.settings, provider)
  const named = text(saved.apiKeyEnv)
  const keyName = named ?? `${official ? 'DEEPSEEK' : provider.toUpperCase().replaceAll(/\W/g, '_')}_API_KEY`
  const passedAs = SECRET_NAME.test(keyName) ? keyName : `${keyName}_KEY`
  const signIn = official || named ? undefined : findSignIn(provider, home)
  const key = signIn ?? findKey(keyName, search)
  const route = { ...saved, ...((named || signIn) && { apiKeyEnv: passedAs }), retryPolicy }
  const baseUrl = env.DEEPSEEK_BASE_URL || home.dotenv.values.DEEPSEEK_BASE_URL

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
      DEEPSEEK_BASE_URL: baseUrl,
      [passedAs]: key?.value,
    },
    hosts: urlHosts([text(saved.baseURL) ?? (official ? baseUrl || vendorUrl('deepseek') : vendorUrl(provider))]),
    secrets: [...(key ? [key.value] : []), ...savedSecrets(home)],
    credential: key ? msg`API key ${keyName}, from ${key.source}` : msg`none found: ${keyName} is not set`,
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
  if (!model) throw new WordedError(msg`Name a model for the provider "${provider}": dsh({ provider, model }).`)
  const reasoningEffort = options.effort ?? (model === savedModel ? text(saved.reasoningEffort) : undefined)
  return { provider, model, reasoningEffort }
}
