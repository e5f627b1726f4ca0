import { homedir } from 'node:os'
import { join } from 'node:path'
import { urlHosts } from '@conductor/adapter'
import type { Config, Environment, StoredLogin } from './config.ts'

/** What Codex needs from outside the lane to reach one provider. */
export interface Route {
  readonly hosts: readonly string[]
  readonly readable: readonly string[]
  /** The variables with a cloud's credentials. */
  readonly keyNames: readonly string[]
}

export function findRoute(config: Config, env: Environment, login: StoredLogin | undefined): Route {
  const { model_provider: id = 'openai' } = config
  const provider = config.model_providers?.[id]
  const home = env.HOME ?? homedir()
  const named = (pattern: RegExp): string[] => Object.keys(env).filter((name) => pattern.test(name))
  const route = (usual: string, extra: Partial<Route> = {}): Route => {
    const urls = [
      provider?.base_url ?? usual,
      login?.refreshes && (config.chatgpt_base_url ?? 'https://chatgpt.com'),
      login?.refreshes && (env.CODEX_REFRESH_TOKEN_URL_OVERRIDE || 'https://auth.openai.com'),
    ]
    const files = [provider?.credential_file, provider?.auth?.command, env.CODEX_CA_CERTIFICATE]
    return {
      hosts: [...urlHosts(urls), ...(extra.hosts ?? [])],
      readable: [...files, ...(extra.readable ?? [])].flatMap((path) => (path?.startsWith('/') ? path : [])),
      keyNames: extra.keyNames ?? [],
    }
  }

  if (id.includes('bedrock')) {
    const region = provider?.aws?.region ?? (env.AWS_REGION || env.AWS_DEFAULT_REGION || 'us-east-1')
    const usual = id.endsWith('runtime')
      ? `bedrock-runtime.${region}.amazonaws.com`
      : `bedrock-mantle.${region}.api.aws`
    const keyNames = named(/^AWS_/)
    if (env.AWS_BEARER_TOKEN_BEDROCK) return route(`https://${usual}`, { keyNames })
    return route(`https://${usual}`, {
      keyNames,
      hosts: ['sts', 'oidc', 'portal.sso'].map((service) => `${service}.${region}.amazonaws.com`),
      readable: [join(home, '.aws'), ...named(/^AWS_\w+_FILE$/).map((name) => env[name] ?? '')],
    })
  }
  if (id.includes('vertex') && provider?.name === undefined) {
    return route('https://aiplatform.googleapis.com', {
      keyNames: named(/^(?:GOOGLE|CLOUDSDK)_/),
      hosts: ['oauth2.googleapis.com'],
      readable: [env.GOOGLE_APPLICATION_CREDENTIALS || join(home, '.config/gcloud')],
    })
  }
  if (id === 'ollama' || id === 'lmstudio')
    return route(env.CODEX_OSS_BASE_URL || `http://localhost:${env.CODEX_OSS_PORT || (id === 'ollama' ? 11434 : 1234)}`)
  const usual = login?.refreshes ? 'https://chatgpt.com' : 'https://api.openai.com'
  return route(config.openai_base_url ?? (env.OPENAI_BASE_URL || usual))
}
