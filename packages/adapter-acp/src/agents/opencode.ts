import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { urlHosts } from '@conductor/adapter'
import { familyOf, vendorUrl } from '@conductor/adapter/internal'
import type { Adapter, Task } from '@conductor/contract'
import { msg, WordedError } from '@conductor/contract/internal/text'
import { createAdapter } from '../adapter.ts'
import type { NamedAgentOptions, Request, Setup } from '../agent.ts'
import { findCloud } from './opencode-clouds.ts'
import {
  homeFolder,
  parseSettings,
  pickVariables,
  readSettings,
  refuseProjectProvider,
  secretsIn,
  type Section,
  section,
  text,
} from './settings.ts'

const CONFIG_FILES = ['opencode.json', 'opencode.jsonc']
const CLOUD_PREFIXES: Readonly<Record<string, readonly string[]>> = {
  amazon: ['AWS_'],
  google: ['GEMINI_', 'VERTEX_'],
  github: ['GITHUB_TOKEN'],
  moonshotai: ['MOONSHOT_'],
  zai: ['ZHIPU_'],
  alibaba: ['DASHSCOPE_'],
}
const SWITCHES = {
  // The repository under review must not configure or instruct its reviewer.
  OPENCODE_DISABLE_PROJECT_CONFIG: '1',
  OPENCODE_DISABLE_CLAUDE_CODE: '1',
  OPENCODE_DISABLE_AUTOUPDATE: '1',
  OPENCODE_DISABLE_MODELS_FETCH: '1',
  OPENCODE_DISABLE_LSP_DOWNLOAD: '1',
  OPENCODE_DISABLE_SHARE: '1',
}

/** Runs each attempt as one ACP turn of OpenCode, with the user's own config and login. */
export function opencode(options: NamedAgentOptions = {}): Adapter {
  const install = msg`Install opencode-ai, or give its path: opencode({ program }).`
  const program = (): string => options.program ?? 'opencode'
  return createAdapter({ name: 'opencode', install, testedVersion: '1.19.5', program, readSetup }, options)
}

function readSetup(request: Request): Setup {
  const { env } = request
  const folderIn = (variable: string, usual: string): string =>
    join(env[variable] || join(homeFolder(env), usual), 'opencode')
  const configFolder = folderIn('XDG_CONFIG_HOME', '.config')
  const dataFolder = folderIn('XDG_DATA_HOME', '.local/share')
  const state = [dataFolder, folderIn('XDG_STATE_HOME', '.local/state'), folderIn('XDG_CACHE_HOME', '.cache')]
  const files = [...['config.json', ...CONFIG_FILES].map((name) => join(configFolder, name)), env.OPENCODE_CONFIG || []]
  const inline = parseSettings(env.OPENCODE_CONFIG_CONTENT ?? '', 'OPENCODE_CONFIG_CONTENT')
  const layers = [...files.flat().map(readSettings), inline]
  const own: Section = Object.fromEntries(layers.flatMap((layer) => Object.entries(layer)))

  refuseProjectProvider(request, {
    settingsFiles: CONFIG_FILES.flatMap((name) => [name, `.opencode/${name}`]),
    choices: ({ model, provider }) => ({ provider, ...(request.model === undefined && { model }) }),
    own,
    ownFile: msg`${join(configFolder, 'opencode.json')}, or name the file in OPENCODE_CONFIG`,
  })
  // With none, OpenCode takes the last one used, or any provider that needs no key.
  const model = request.model ?? text(own.model)
  if (!model)
    throw new WordedError(
      msg`OpenCode has no model set, so its provider is not certain. Name one, as in --agent opencode:PROVIDER/MODEL, or set "model" in ${join(configFolder, 'opencode.json')}.`,
    )

  const [provider = ''] = model.split('/')
  const [vendor = ''] = provider.split('-')
  const saved = layers.map((layer) => section(section(layer.provider)[provider]))
  const named = [...(JSON.stringify(layers).match(/(?<=\{env:)\w+/g) ?? []), ...saved.flatMap((each) => each.env)]
  const prefixes = ['OPENCODE_', `${vendor.toUpperCase()}_`, ...(CLOUD_PREFIXES[vendor] ?? [])]
  const variables = pickVariables(env, (name) => named.includes(name) || prefixes.some((each) => name.startsWith(each)))
  const baseUrl = saved
    .map(({ options }) => text(section(options).baseURL))
    .findLast(Boolean)
    ?.replaceAll(/\{env:(\w+)\}/g, (_, name: string) => env[name] ?? '')
  const logins = readSettings(join(dataFolder, 'auth.json'))
  const settings = Object.fromEntries(saved.flatMap(({ options }) => Object.entries(section(options))))
  const cloud = findCloud(provider, settings, env)
  const isChatGpt = provider === 'openai' && section(logins.openai).type === 'oauth'

  return {
    credential: msg`whatever OpenCode's provider "${provider}" is set up with`,
    model,
    family: familyOf(model.slice(provider.length + 1)),
    prepare(task, scratch) {
      for (const folder of [configFolder, ...state]) mkdirSync(folder, { recursive: true })
      const permission = permissionsFor(task)
      const lane = { model, default_agent: 'build', agent: { build: { model, permission }, title: { disable: true } } }
      return {
        args: ['acp'],
        env: {
          ...variables,
          ...SWITCHES,
          OPENCODE_DB: join(scratch, 'opencode.db'),
          OPENCODE_CONFIG_CONTENT: JSON.stringify({
            ...inline,
            ...lane,
            snapshot: false,
            formatter: false,
            lsp: false,
          }),
        },
        model,
        hosts: urlHosts([
          baseUrl ?? variables[`${vendor.toUpperCase()}_BASE_URL`] ?? vendorUrl(provider) ?? cloud?.api,
          ...(cloud?.signIn ?? []),
          ...(isChatGpt ? ['https://chatgpt.com', 'https://auth.openai.com'] : []),
        ]),
        readable: [configFolder, env.OPENCODE_CONFIG || [], cloud?.credentials ?? []].flat(),
        state,
        logins: [join(dataFolder, 'auth.json')],
        secrets: secretsIn([saved, logins]),
      }
    },
  }
}

/** OpenCode asks for nothing unless it is told to. Tools that are not named, MCP ones included, are off. */
function permissionsFor({ access }: Task): Section {
  const harmless = Object.fromEntries(['read', 'glob', 'grep', 'list', 'todowrite'].map((tool) => [tool, 'allow']))
  return { '*': 'deny', ...harmless, edit: 'ask', external_directory: 'ask', bash: access === 'write' ? 'ask' : 'deny' }
}
