// Which provider a set of variables chooses, and what Claude Code needs to reach it.
import { join } from 'node:path'
import { urlHosts } from '@conductor/adapter'
import { vertexUrl } from '@conductor/adapter/internal'
import { msg, WordedError } from '@conductor/contract/internal/text'

export type Environment = Readonly<Record<string, string | undefined>>

export interface Cloud {
  readonly name: string
  /** `CLAUDE_CODE_USE_<id>` switches it on. */
  readonly id: string
  readonly variables: RegExp
  /** Where its credentials are kept, in the home folder. */
  readonly folder: string
  /** Its API, and where it signs in. */
  urls(env: Environment): (string | undefined)[]
}

const awsRegion = (env: Environment): string => env.AWS_REGION ?? env.AWS_DEFAULT_REGION ?? 'us-east-1'
const aws = (name: string, id: string, api: (env: Environment) => string): Cloud => ({
  name,
  id,
  variables: /^AWS_/,
  folder: '.aws',
  urls: (env) => [
    api(env),
    env.AWS_ENDPOINT_URL_STS,
    ...['sts', 'oidc', 'portal.sso'].map((service) => `https://${service}.${awsRegion(env)}.amazonaws.com`),
  ],
})
const google = (name: string, id: string, api: (env: Environment) => string): Cloud => ({
  name,
  id,
  variables: /^(?:GOOGLE|GCLOUD|CLOUDSDK|CLOUD_ML|VERTEX)_/,
  folder: '.config/gcloud',
  urls: (env) => [api(env), 'https://oauth2.googleapis.com', 'https://sts.googleapis.com'],
})

const CLOUDS: readonly Cloud[] = [
  aws(
    'Amazon Bedrock',
    'BEDROCK',
    (env) =>
      env.ANTHROPIC_BEDROCK_BASE_URL ??
      env.AWS_ENDPOINT_URL_BEDROCK_RUNTIME ??
      `https://bedrock-runtime.${awsRegion(env)}.amazonaws.com`,
  ),
  aws(
    'Amazon Bedrock',
    'MANTLE',
    (env) => env.ANTHROPIC_BEDROCK_MANTLE_BASE_URL ?? `https://bedrock-mantle.${awsRegion(env)}.api.aws`,
  ),
  aws(
    'Claude on AWS',
    'ANTHROPIC_AWS',
    (env) => env.ANTHROPIC_AWS_BASE_URL ?? `https://aws-external-anthropic.${awsRegion(env)}.api.aws`,
  ),
  google('Google Vertex AI', 'VERTEX', ({ ANTHROPIC_VERTEX_BASE_URL, CLOUD_ML_REGION: region = 'us-east5' }) => {
    return ANTHROPIC_VERTEX_BASE_URL ?? vertexUrl(region)
  }),
  google(
    'Claude on Google Cloud',
    'ANTHROPIC_GOOGLE_CLOUD',
    (env) => env.ANTHROPIC_GOOGLE_CLOUD_BASE_URL ?? 'https://claude.googleapis.com',
  ),
  {
    name: 'Microsoft Foundry',
    id: 'FOUNDRY',
    variables: /^AZURE_/,
    folder: '.azure',
    urls: (env) => [
      env.ANTHROPIC_FOUNDRY_BASE_URL ?? `https://${env.ANTHROPIC_FOUNDRY_RESOURCE}.services.ai.azure.com`,
      'https://login.microsoftonline.com',
    ],
  },
]

/** These choose where requests go, or who pays for them. */
const ROUTING =
  /^(?:ANTHROPIC_\w+|CLAUDE_CODE_(?:OAUTH_\w+|CUSTOM_OAUTH_URL|API_BASE_URL|USE_GATEWAY\w*|SKIP_\w+_AUTH|CLIENT_\w+)|NODE_EXTRA_CA_CERTS|(?:HTTPS?|NO)_PROXY|(?:https?|no)_proxy)$/
const MODEL_CHOICE = /^ANTHROPIC_\w*MODEL/
const TUNING =
  /^(?:CLAUDE_CODE_(?:MAX_OUTPUT_TOKENS|DISABLE_(?:NONESSENTIAL_TRAFFIC|EXPERIMENTAL_BETAS))|DISABLE_(?:TELEMETRY|ERROR_REPORTING|PROMPT_CACHING)|API_TIMEOUT_MS)$/
/** Switches that are named like a provider's, and choose none. */
const FEATURES = /^CLAUDE_CODE_USE_(?:POWERSHELL_TOOL|NATIVE_FILE_SEARCH|COWORK_PLUGINS|CCR_V\d+|GATEWAY(?:_AUTH)?)$/

const isOn = (value: string | undefined): boolean => /^(?:1|true|yes|on)$/i.test(value ?? '')
const switchOf = ({ id }: Cloud): string => `CLAUDE_CODE_USE_${id}`

/** More than one can be on: Bedrock and Mantle work together. */
export const activeClouds = (env: Environment): Cloud[] => CLOUDS.filter((cloud) => isOn(env[switchOf(cloud)]))

/** The variables that a lane gets. Throws where they choose something that it could not follow. */
export function keptVariables(env: Environment): Environment {
  for (const [name, value] of Object.entries(env)) {
    const isKnown = FEATURES.test(name) || CLOUDS.some((cloud) => switchOf(cloud) === name)
    if (name.startsWith('CLAUDE_CODE_USE_') && isOn(value) && !isKnown)
      throw new WordedError(
        msg`${name} may choose a provider that Conductor does not know, so nothing is sent. Unset it, or hide it from lanes: claude({ env: { ${name}: undefined } }).`,
      )
    if (value && /^CLAUDE_CODE_\w+_(?:KEY|TOKEN)_FILE_DESCRIPTOR$/.test(name))
      throw new WordedError(
        msg`A lane cannot read the credential in ${name}. Set ANTHROPIC_API_KEY or CLAUDE_CODE_OAUTH_TOKEN.`,
      )
  }
  const clouds = activeClouds(env)
  const isKept = (name: string): boolean =>
    ROUTING.test(name) ||
    TUNING.test(name) ||
    clouds.some((cloud) => name === switchOf(cloud) || cloud.variables.test(name))
  return Object.fromEntries(
    Object.entries(env).flatMap(([name, value]) => (isKept(name) ? [[name, value || undefined]] : [])),
  )
}

/** Of the kept variables: it decides the provider or the credential, and not only the model or a limit. */
export const choosesProvider = (name: string): boolean => !TUNING.test(name) && !MODEL_CHOICE.test(name)

export function providerHosts(env: Environment, refreshesLogin: boolean): string[] {
  const clouds = activeClouds(env)
  if (clouds.length > 0) return urlHosts(clouds.flatMap((cloud) => cloud.urls(env)))
  return urlHosts([
    env.ANTHROPIC_BASE_URL ?? 'https://api.anthropic.com',
    refreshesLogin && (env.CLAUDE_CODE_CUSTOM_OAUTH_URL ?? 'https://platform.claude.com'),
  ])
}

/** The folders and files with a cloud's credentials, a profile or a certificate. */
export function credentialPaths(env: Environment, home: string): string[] {
  const named = Object.entries(env).filter(([name]) => /_(?:FILE|DIR|CREDENTIALS|CERTS?|CONFIG|CLIENT_KEY)$/.test(name))
  return [
    ...activeClouds(env).map(({ folder }) => join(home, folder)),
    ...(env.ANTHROPIC_PROFILE ? [join(home, '.config/anthropic')] : []),
    ...named.flatMap(([, value]) => (value?.startsWith('/') ? value : [])),
  ]
}
