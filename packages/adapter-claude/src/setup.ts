import { existsSync, readFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { join, resolve } from 'node:path'
import { familyOf } from '@conductor/adapter'
import { z } from 'zod'

export interface ClaudeOptions {
  /** The executable: a path, or a name on PATH. Defaults to `claude`. */
  readonly program?: string
  /** Defaults to the model in Claude Code's settings. A name such as `claude:MODEL` wins over it. */
  readonly model?: string
  /** The effort: `low`, `medium`, `high`, `xhigh` or `max`. */
  readonly effort?: string
  /** Ends an attempt after this many requests, as `budget_exceeded`. */
  readonly maxTurns?: number
  /** Ends an attempt once it has cost this much, as `budget_exceeded`. It can overshoot by one request. */
  readonly maxUsd?: number
  /** Passed to Claude Code, and read in place of this process's variables of the same names. `undefined` hides one. */
  readonly env?: Environment
}

type Environment = Readonly<Record<string, string | undefined>>

/** How to reach the model that the user chose. */
export interface Setup {
  readonly flags: readonly string[]
  /** The part of the user's settings that names the model and the way to sign in. */
  readonly settings: Readonly<Record<string, unknown>>
  readonly env: Environment
  /** The folder with the user's stored login, when that is what will be billed. */
  readonly loginFolder: string | undefined
  readonly secrets: readonly string[]
  readonly credential: string
  readonly family: string | null
}

/** The rest of the settings can add hooks, tools and permissions. */
const KEPT_SETTINGS = /^(?:model|modelOverrides|effortLevel|apiKeyHelper|aws[A-Z]\w+|gcp[A-Z]\w+|forceLogin\w+)$/
const KEPT_VARIABLES =
  /^(?:ANTHROPIC_\w+|CLAUDE_CODE_(?:OAUTH_TOKEN|SKIP_\w+_AUTH|CLIENT_\w+|MAX_OUTPUT_TOKENS|DISABLE_(?:NONESSENTIAL_TRAFFIC|EXPERIMENTAL_BETAS))|DISABLE_(?:TELEMETRY|ERROR_REPORTING|PROMPT_CACHING)|API_TIMEOUT_MS|NODE_EXTRA_CA_CERTS|(?:HTTPS?|NO)_PROXY|(?:https?|no)_proxy)$/
const CLOUDS = [
  { name: 'Amazon Bedrock', flag: 'CLAUDE_CODE_USE_BEDROCK', variables: /^AWS_/ },
  { name: 'Amazon Bedrock', flag: 'CLAUDE_CODE_USE_MANTLE', variables: /^AWS_/ },
  { name: 'Claude on AWS', flag: 'CLAUDE_CODE_USE_ANTHROPIC_AWS', variables: /^AWS_/ },
  {
    name: 'Google Vertex AI',
    flag: 'CLAUDE_CODE_USE_VERTEX',
    variables: /^(?:GOOGLE|GCLOUD|CLOUDSDK|CLOUD_ML|VERTEX)_/,
  },
  { name: 'Microsoft Foundry', flag: 'CLAUDE_CODE_USE_FOUNDRY', variables: /^AZURE_/ },
]

const Settings = z.looseObject({
  env: z.record(z.string(), z.coerce.string()).optional(),
  model: z.string().optional(),
  apiKeyHelper: z.string().optional(),
})
const State = z.object({ primaryApiKey: z.string().nullish() })
const Login = z.object({
  claudeAiOauth: z.object({ accessToken: z.string(), refreshToken: z.string().nullish() }).nullish(),
})

export function readSetup(options: ClaudeOptions, model?: string): Setup | { readonly problem: string } {
  try {
    return chooseSetup({ ...options, ...(model && { model }) })
  } catch (error) {
    return { problem: error instanceof Error ? error.message : String(error) }
  }
}

function chooseSetup(options: ClaudeOptions): Setup {
  const { HOME = homedir(), CLAUDE_CONFIG_DIR } = { ...process.env, ...options.env }
  const folder = resolve(CLAUDE_CONFIG_DIR || join(HOME, '.claude'))
  const settings = read(join(folder, 'settings.json'), Settings) ?? {}
  const all: Environment = { ...process.env, ...settings.env, ...options.env }
  const cloud = CLOUDS.find(({ flag }) => /^(?:1|true|yes|on)$/i.test(all[flag] ?? ''))
  const kept = (name: string): boolean =>
    KEPT_VARIABLES.test(name) || name === cloud?.flag || cloud?.variables.test(name) === true
  const env = {
    ...options.env,
    ...Object.fromEntries(
      Object.entries(all)
        .filter(([name]) => kept(name))
        .map(([name, value]) => [name, value || undefined]),
    ),
  }

  // In Claude Code's order of precedence.
  const given = [
    cloud && `${cloud.name} credentials`,
    env.ANTHROPIC_AUTH_TOKEN && 'token ANTHROPIC_AUTH_TOKEN',
    env.ANTHROPIC_API_KEY && 'API key ANTHROPIC_API_KEY',
    settings.apiKeyHelper && `API key, from apiKeyHelper in ${join(folder, 'settings.json')}`,
    env.CLAUDE_CODE_OAUTH_TOKEN && 'Claude subscription, from CLAUDE_CODE_OAUTH_TOKEN',
  ].find(Boolean)
  const loginFile = join(folder, '.credentials.json')
  const stateFile = join(CLAUDE_CONFIG_DIR || HOME, '.claude.json')
  const login = given ? undefined : read(loginFile, Login)?.claudeAiOauth
  const consoleKey = given || login ? undefined : read(stateFile, State)?.primaryApiKey
  const stored = login ? `Claude subscription, from ${loginFile}` : consoleKey && `API key, from ${stateFile}`
  const neither =
    process.platform === 'darwin'
      ? 'the login in the keychain, if any'
      : 'none found: run `claude auth login`, or set ANTHROPIC_API_KEY'
  const usesLogin = !given && !consoleKey

  const flags = Object.entries({
    '--model': options.model,
    '--effort': options.effort,
    '--max-turns': options.maxTurns,
    '--max-budget-usd': options.maxUsd,
  })
  const model = options.model ?? env.ANTHROPIC_MODEL ?? settings.model ?? 'opus'
  return {
    flags: flags.flatMap(([flag, value]) => (value === undefined ? [] : `${flag}=${value}`)),
    settings: Object.fromEntries(Object.entries(settings).filter(([key]) => KEPT_SETTINGS.test(key))),
    env: {
      ...env,
      ...(consoleKey && { ANTHROPIC_API_KEY: consoleKey }),
      // Leaves the login where it is while the rest of the state moves. Empty: its usual place.
      ...(usesLogin && { CLAUDE_SECURESTORAGE_CONFIG_DIR: CLAUDE_CONFIG_DIR ? folder : '' }),
    },
    loginFolder: login ? folder : undefined,
    secrets: [login?.accessToken, login?.refreshToken].flatMap((secret) => secret || []),
    credential: given || stored || neither,
    family: familyOf(env[`ANTHROPIC_DEFAULT_${model.toUpperCase()}_MODEL`] ?? model.replace(/^default$/, 'opus')),
  }
}

function read<T>(file: string, shape: z.ZodType<T>): T | undefined {
  if (!existsSync(file)) return undefined
  try {
    return shape.parse(JSON.parse(readFileSync(file, 'utf8').trim() || '{}'))
  } catch {
    // Going on without it could send the sources to a provider that the user did not choose.
    throw new Error(`${file} cannot be read, or does not have the form that Claude Code expects. Run: claude doctor`)
  }
}
