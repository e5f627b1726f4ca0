// What OpenCode needs to reach the providers whose address depends on the user's account.
import { join } from 'node:path'
import { vertexUrl } from '@conductor/adapter/internal'
import type { Environment } from '../agent.ts'
import { homeFolder, type Section, text } from './settings.ts'

export interface Cloud {
  readonly api: string | undefined
  readonly signIn: readonly string[]
  /** Files and folders. */
  readonly credentials: readonly string[]
}

/** `options` are the provider's in OpenCode's config. */
export function findCloud(provider: string, options: Section, env: Environment): Cloud | undefined {
  const home = homeFolder(env)
  if (provider === 'amazon-bedrock') {
    const region = text(options.region) ?? (env.AWS_REGION || 'us-east-1')
    const files = [join(home, '.aws'), env.AWS_WEB_IDENTITY_TOKEN_FILE || []].flat()
    return {
      api: text(options.endpoint) ?? `https://bedrock-runtime.${region}.amazonaws.com`,
      signIn: ['sts', 'oidc', 'portal.sso'].map((service) => `https://${service}.${region}.amazonaws.com`),
      credentials: env.AWS_BEARER_TOKEN_BEDROCK ? [] : files,
    }
  }
  if (provider.startsWith('google-vertex')) {
    const named = env.GOOGLE_VERTEX_LOCATION || env.GOOGLE_CLOUD_LOCATION || env.VERTEX_LOCATION
    const location = text(options.location) ?? named
    return {
      api: vertexUrl(location),
      signIn: ['https://oauth2.googleapis.com', ...(location ? [] : [vertexUrl('us-central1')])],
      credentials: [env.GOOGLE_APPLICATION_CREDENTIALS || join(home, '.config/gcloud')],
    }
  }
  if (provider.startsWith('azure')) {
    const isOpenAi = provider === 'azure'
    const named = isOpenAi ? env.AZURE_RESOURCE_NAME : env.AZURE_COGNITIVE_SERVICES_RESOURCE_NAME
    const resource = text(options.resourceName) ?? named
    const api = resource && `https://${resource}.${isOpenAi ? 'openai' : 'cognitiveservices'}.azure.com`
    return { api, signIn: [], credentials: [] }
  }
  if (!provider.startsWith('github-copilot')) return undefined
  return { api: 'https://api.githubcopilot.com', signIn: ['https://api.github.com'], credentials: [] }
}
