import { existsSync, statSync } from 'node:fs'
import { homedir } from 'node:os'
import { join, resolve } from 'node:path'
import { familyOf } from '@conductor/adapter/internal'
import { messageOf, msg, type Text, WordedError } from '@conductor/contract/internal/text'
import { z } from 'zod'
import {
  activeClouds,
  choosesProvider,
  credentialPaths,
  type Environment,
  keptVariables,
  providerHosts,
} from './provider.ts'
import { type Layer, mergeLayers, read, readLayers } from './settings.ts'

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

/** How to reach the model that the user chose. */
export interface Setup {
  readonly flags: readonly string[]
  /** The part of the user's settings that names the model and the way to sign in. */
  readonly settings: Readonly<Record<string, unknown>>
  readonly env: Environment
  /** The user's stored login, when that is what will be billed. */
  readonly loginFile: string | undefined
  readonly hosts: readonly string[]
  readonly readable: readonly string[]
  readonly secrets: readonly string[]
  readonly credential: Text
  readonly family: string | null
  readonly model: string
}

/** The rest of the settings can add hooks, tools and permissions. */
const MODEL_SETTINGS = /^(?:model|modelOverrides|effortLevel)$/
const LOGIN_SETTINGS = /^(?:apiKeyHelper|aws[A-Z]\w+|gcp[A-Z]\w+|forceLogin\w+)$/

const State = z.object({ primaryApiKey: z.string().nullish() })
const Login = z.object({
  claudeAiOauth: z.object({ accessToken: z.string(), refreshToken: z.string().nullish() }).nullish(),
})

/** What a task, or a probe, adds to the adapter's options. */
interface Request {
  readonly model?: string | undefined
  readonly workspace?: string | undefined
  readonly remainingUsd?: number | undefined
}

export function readSetup(options: ClaudeOptions, request: Request): Setup | { readonly problem: Text } {
  const { model, workspace = process.cwd(), remainingUsd } = request
  try {
    return chooseSetup({ ...options, ...(model && { model }) }, workspace, remainingUsd)
  } catch (error) {
    return { problem: messageOf(error) }
  }
}

function chooseSetup(options: ClaudeOptions, workspace: string, remainingUsd = Infinity): Setup {
  const { HOME = homedir(), CLAUDE_CONFIG_DIR } = { ...process.env, ...options.env }
  const folder = resolve(CLAUDE_CONFIG_DIR || join(HOME, '.claude'))
  const stateFile = join(CLAUDE_CONFIG_DIR || HOME, '.claude.json')
  const layers = readLayers({ configFolder: folder, stateFile, workspace })
  refuseSharedProvider(layers, options)
  const own = layers.filter(({ shared }) => !shared)
  const settings = mergeLayers(own)
  const kept = variablesFrom(own, options)
  const env = { ...options.env, ...kept }
  const [cloud] = activeClouds(env)
  const helperFile = own.findLast((layer) => layer.settings.apiKeyHelper)?.file

  // In Claude Code's order of precedence.
  const given = [
    cloud && msg`${cloud.name} credentials`,
    env.ANTHROPIC_AUTH_TOKEN && 'token ANTHROPIC_AUTH_TOKEN',
    env.ANTHROPIC_API_KEY && msg`API key ANTHROPIC_API_KEY`,
    settings.apiKeyHelper && msg`API key, from apiKeyHelper in ${helperFile}`,
    env.CLAUDE_CODE_OAUTH_TOKEN && msg`Claude subscription, from CLAUDE_CODE_OAUTH_TOKEN`,
  ].find(Boolean)
  const loginFile = join(folder, '.credentials.json')
  const login = given ? undefined : read(loginFile, Login)?.claudeAiOauth
  const consoleKey = given || login ? undefined : read(stateFile, State)?.primaryApiKey
  const stored = login ? msg`Claude subscription, from ${loginFile}` : consoleKey && msg`API key, from ${stateFile}`
  const neither =
    process.platform === 'darwin'
      ? msg`the login in the keychain, if any`
      : msg`none found: run \`claude auth login\`, or set ANTHROPIC_API_KEY`
  const usesLogin = !given && !consoleKey

  const model = options.model ?? env.ANTHROPIC_MODEL ?? settings.model ?? 'opus'
  const family = familyOf(env[`ANTHROPIC_DEFAULT_${model.toUpperCase()}_MODEL`] ?? model.replace(/^default$/, 'opus'))
  // Claude Code makes up a price for another maker's model, and would stop such a lane at the wrong sum.
  const maxUsd = Math.min(options.maxUsd ?? Infinity, family === 'anthropic' ? remainingUsd : Infinity)
  const flags = Object.entries({
    '--model': options.model,
    '--effort': options.effort,
    '--max-turns': options.maxTurns,
    '--max-budget-usd': Number.isFinite(maxUsd) ? maxUsd : undefined,
  })
  return {
    flags: flags.flatMap(([flag, value]) => (value === undefined ? [] : `${flag}=${value}`)),
    settings: Object.fromEntries(
      Object.entries(settings).filter(([key]) => MODEL_SETTINGS.test(key) || LOGIN_SETTINGS.test(key)),
    ),
    env: {
      ...env,
      ...(consoleKey && { ANTHROPIC_API_KEY: consoleKey }),
      // Leaves the login where it is while the rest of the state moves. Empty: its usual place.
      ...(usesLogin && { CLAUDE_SECURESTORAGE_CONFIG_DIR: CLAUDE_CONFIG_DIR ? folder : '' }),
    },
    loginFile: usesLogin && existsSync(loginFile) ? loginFile : undefined,
    hosts: providerHosts(kept, usesLogin),
    readable: [...credentialPaths(kept, HOME), ...helperPaths(settings.apiKeyHelper, HOME)],
    secrets: [login?.accessToken, login?.refreshToken].flatMap((secret) => secret || []),
    credential: given || stored || neither,
    family,
    model: env[`ANTHROPIC_DEFAULT_${model.toUpperCase()}_MODEL`] ?? model,
  }
}

/** As in Claude Code, a settings file outranks the environment. The adapter's own `env` outranks both. */
function variablesFrom(layers: readonly Layer[], options: ClaudeOptions): Environment {
  return keptVariables({ ...process.env, ...mergeLayers(layers).env, ...options.env })
}

/** Following a shared file would let a repository redirect its sources, and ignoring it would bypass a team's gateway. */
function refuseSharedProvider(layers: readonly Layer[], options: ClaudeOptions): void {
  const choices = (from: readonly Layer[]): Map<string, unknown> =>
    new Map([
      ...Object.entries(variablesFrom(from, options)).filter(([name]) => choosesProvider(name)),
      ...Object.entries(mergeLayers(from)).filter(([key]) => LOGIN_SETTINGS.test(key)),
    ])
  const byHand = choices(layers)
  const own = choices(layers.filter(({ shared }) => !shared))
  const differs = (name: string): boolean => JSON.stringify(byHand.get(name)) !== JSON.stringify(own.get(name))
  for (const { file, settings } of layers.filter(({ shared }) => shared)) {
    const names = Object.keys({ ...settings, ...settings.env }).filter(differs)
    if (names.length > 0)
      throw new WordedError(
        msg`${file} chooses Claude Code's provider or credential (${names.join(', ')}), and it comes with the repository. Nothing is sent. If you trust it, put the same values in your own settings.json, or in a .claude/settings.local.json that is not committed.`,
      )
  }
}

/** The files that a key helper's command line names. */
function helperPaths(command: string | undefined, home: string): string[] {
  const words = command?.split(/[\s"']+/).map((word) => word.replace(/^(?:~|\$HOME)(?=\/)/, () => home)) ?? []
  return words.filter((word) => word.startsWith('/') && statSync(word, { throwIfNoEntry: false })?.isFile())
}
