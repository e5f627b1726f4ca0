import { mkdtempSync } from 'node:fs'
import { join } from 'node:path'
import { urlHosts } from '@conductor/adapter'
import { familyOf, vendorUrl } from '@conductor/adapter/internal'
import type { Adapter, Task } from '@conductor/contract'
import { msg, WordedError } from '@conductor/contract/internal/text'
import { createAdapter } from '../adapter.ts'
import type { Environment, Launch, NamedAgentOptions, Request, Setup } from '../agent.ts'
import { QwenRequestLog } from './qwen-log.ts'
import {
  homeFolder,
  pickVariables,
  readDotenv,
  readSettings,
  refuseProjectProvider,
  saveSettings,
  secretsIn,
  type Section,
  section,
  sectionsIn,
  text,
} from './settings.ts'

interface Protocol {
  readonly variables: RegExp
  /** Of the variables `…_API_KEY`, `…_BASE_URL` and `…_MODEL`. */
  readonly prefix: string
  readonly usualUrl: string | undefined
}

const OPENAI = { variables: /^(?:OPENAI|DASHSCOPE)_/, prefix: 'OPENAI', usualUrl: 'https://dashscope.aliyuncs.com' }
/** By `security.auth.selectedType`, in the order in which Qwen Code tries them when none is saved. */
const PROTOCOLS: Readonly<Record<string, Protocol>> = {
  openai: OPENAI,
  'openai-responses': OPENAI,
  gemini: { variables: /^(?:GEMINI|GOOGLE)_/, prefix: 'GEMINI', usualUrl: vendorUrl('google') },
  'vertex-ai': { variables: /^GOOGLE_/, prefix: 'GOOGLE', usualUrl: 'https://aiplatform.googleapis.com' },
  anthropic: { variables: /^ANTHROPIC_/, prefix: 'ANTHROPIC', usualUrl: vendorUrl('anthropic') },
}
const OWN_VARIABLES = /^QWEN_(?:MODEL|DEFAULT_AUTH_TYPE|CODE_SYSTEM_\w+_PATH|CODE_MAX_OUTPUT_TOKENS)$/
/** They delegate, reach the web, or wait for a person. */
const EXCLUDED_TOOLS =
  'agent,list_agents,skill,tool_call,tool_search,web_fetch,web_search,ask_user_question,enter_plan_mode,exit_plan_mode,get_goal,update_goal'

/** Runs each attempt as one ACP turn of Qwen Code, with the user's own provider and key. */
export function qwen(options: NamedAgentOptions = {}): Adapter {
  const install = msg`Install @qwen-code/qwen-code, or give its path: qwen({ program }).`
  const program = (): string => options.program ?? 'qwen'
  return createAdapter({ name: 'qwen', install, testedVersion: '0.24.4', program, readSetup }, options)
}

const choices = (settings: Section): Section => ({
  'security.auth': section(settings.security).auth,
  'model.name': section(settings.model).name,
  'model.baseUrl': section(settings.model).baseUrl,
  modelProviders: settings.modelProviders,
  providerProtocol: settings.providerProtocol,
  env: settings.env,
  proxy: settings.proxy,
})

function readSetup(request: Request): Setup {
  const home = homeFolder(request.env)
  const folder = request.env.QWEN_HOME || join(home, '.qwen')
  const ownFile = join(folder, 'settings.json')
  const own = readSettings(ownFile)
  const auth = section(section(own.security).auth)
  const all: Environment = {
    ...(section(own.env) as Environment),
    ...readDotenv(join(home, '.env')),
    ...readDotenv(join(folder, '.env')),
    ...pickVariables(request.env, () => true),
  }
  const saved = text(auth.selectedType) ?? all.QWEN_DEFAULT_AUTH_TYPE
  if (saved === 'qwen-oauth' || (!saved && all.QWEN_OAUTH))
    throw new WordedError(msg`A lane cannot share Qwen Code's account login. Choose an API key with /auth in qwen.`)

  const candidates = saved ? [PROTOCOLS[saved] ?? OPENAI] : Object.values(PROTOCOLS)
  const { prefix, usualUrl, variables } =
    candidates.find((each) => all[`${each.prefix}_API_KEY`]) ?? candidates[0] ?? OPENAI
  const model = request.model ?? text(section(own.model).name) ?? all[`${prefix}_MODEL`] ?? all.QWEN_MODEL
  const listed = sectionsIn(own.modelProviders).filter(({ id }) => id !== undefined && (!model || id === model))
  const keyNames = listed.flatMap(({ envKey }) => text(envKey) ?? [])
  const referenced = JSON.stringify([choices(own), own.model]).match(/(?<=\$\{?)\w+/g) ?? []
  const isWanted = (name: string): boolean =>
    variables.test(name) || OWN_VARIABLES.test(name) || [...keyNames, ...referenced].includes(name)
  refuseProjectProvider(request, {
    settingsFiles: ['.qwen/settings.json'],
    dotenvFiles: ['.qwen/.env', '.env'],
    choosesProvider: isWanted,
    choices,
    own,
    ownFile,
  })

  const env = pickVariables(all, isWanted)
  const keyName = [...keyNames, `${prefix}_API_KEY`].find((name) => env[name])
  const fallback = auth.apiKey ? msg`API key, from ${ownFile}` : msg`none found: run qwen, and use /auth`
  const urls = listed.flatMap(({ baseUrl }) => text(baseUrl) ?? [])
  const hosts = urlHosts(urls.length > 0 ? urls : [env[`${prefix}_BASE_URL`] ?? text(auth.baseUrl) ?? usualUrl])
  const secrets = [...secretsIn(own), ...keyNames.flatMap((name) => env[name] ?? [])]
  return {
    credential: keyName ? msg`API key ${keyName}` : fallback,
    model,
    family: model ? familyOf(model) : null,
    prepare: (task, scratch) => ({ ...prepareHome({ own, env, model: request.model }, task, scratch), hosts, secrets }),
  }
}

/** A home with only the user's provider in it. It trusts no folder, so the snapshot's settings and `.env` stay unread. */
function prepareHome(
  { own, env, model }: { own: Section; env: Environment; model: string | undefined },
  task: Task,
  scratch: string,
): Omit<Launch, 'hosts'> {
  const home = join(scratch, 'qwen')
  saveSettings(join(home, 'settings.json'), {
    $version: own.$version,
    modelProviders: eachModel(own.modelProviders, withoutRetries),
    providerProtocol: own.providerProtocol,
    model: withoutRetries(section(own.model)),
    security: { auth: section(own.security).auth, folderTrust: { enabled: true } },
    general: { enableAutoUpdate: false },
    privacy: { usageStatisticsEnabled: false },
    // These make paid requests of their own.
    ui: { enableFollowupSuggestions: false },
    memory: { enableManagedAutoMemory: false, enableManagedAutoDream: false, enableAutoSkill: false },
  })
  saveSettings(join(home, 'trustedFolders.json'), { '/': 'DO_NOT_TRUST', [task.cwd]: 'DO_NOT_TRUST' })

  // As a variable, it becomes the way out of the sandbox's own proxy. As a setting, it would bypass that one.
  const proxy = text(own.proxy)
  const proxies = proxy && { HTTPS_PROXY: proxy, https_proxy: proxy, HTTP_PROXY: proxy, http_proxy: proxy }
  const logs = mkdtempSync(join(scratch, 'qwen-requests-'))
  const excluded = task.access === 'write' ? EXCLUDED_TOOLS : `${EXCLUDED_TOOLS},run_shell_command`
  return {
    args: [
      ['--acp', '--safe-mode', '--approval-mode=default', `--exclude-tools=${excluded}`],
      ['--openai-logging', `--openai-logging-dir=${logs}`],
      model === undefined ? [] : [`--model=${model}`],
    ].flat(),
    env: { ...env, ...proxies, QWEN_HOME: home, QWEN_CODE_DISABLE_PRECONNECT: '1' },
    requests: new QwenRequestLog(logs),
    announcesCallsEarly: true,
  }
}

/** Qwen Code retries in three nested loops. This turns off two. */
const withoutRetries = (model: Section): Section => ({
  ...model,
  generationConfig: { ...section(model.generationConfig), maxRetries: 0 },
})

function eachModel(value: unknown, change: (model: Section) => Section): unknown {
  if (Array.isArray(value)) return value.map((model) => change(section(model)))
  if (typeof value !== 'object' || value === null) return value
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, eachModel(inner, change)]))
}
