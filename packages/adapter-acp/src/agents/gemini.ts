import { existsSync, rmSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { urlHosts } from '@conductor/adapter'
import { familyOf, vendorUrl, vertexUrl } from '@conductor/adapter/internal'
import type { Adapter, Task } from '@conductor/contract'
import { msg } from '@conductor/contract/internal/text'
import { createAdapter } from '../adapter.ts'
import type { Environment, NamedAgentOptions, Request, Setup } from '../agent.ts'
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
  text,
} from './settings.ts'

const VARIABLES =
  /^(?:GEMINI_(?:API_KEY\w*|MODEL|DEFAULT_AUTH_TYPE|FORCE_\w+|CLI_(?:CUSTOM_HEADERS|USE_COMPUTE_ADC|SYSTEM_\w+_PATH))|GOOGLE_(?:API_KEY|GENAI_\w+|CLOUD_\w+|\w+_BASE_URL|APPLICATION_CREDENTIALS)|CODE_ASSIST_\w+)$/
const LOGIN_FILES = ['oauth_creds.json', 'google_accounts.json', 'gemini-credentials.json']
/** They delegate, reach the web, or wait for a person. */
const EXCLUDED_TOOLS = [
  'invoke_agent',
  'activate_skill',
  'web_fetch',
  'google_web_search',
  'ask_user',
  'enter_plan_mode',
]

/** Runs each attempt as one ACP turn of Gemini CLI, with the user's own login or key. */
export function gemini(options: NamedAgentOptions = {}): Adapter {
  const install = msg`Install @google/gemini-cli, or give its path: gemini({ program }).`
  const program = (): string => options.program ?? 'gemini'
  return createAdapter({ name: 'gemini', install, testedVersion: '0.72.0', program, readSetup }, options)
}

const choices = (settings: Section): Section => ({ 'security.auth': section(settings.security).auth })

function readSetup(request: Request): Setup {
  const home = request.env.GEMINI_CLI_HOME || homeFolder(request.env)
  const folder = join(home, '.gemini')
  const ownFile = join(folder, 'settings.json')
  const own = readSettings(ownFile)
  const isWanted = (name: string): boolean => VARIABLES.test(name)
  refuseProjectProvider(request, {
    settingsFiles: ['.gemini/settings.json'],
    dotenvFiles: ['.gemini/.env', '.env'],
    choosesProvider: isWanted,
    choices,
    own,
    ownFile,
  })

  // Gemini CLI reads only the first that it finds.
  const dotenv = [join(folder, '.env'), join(home, '.env')].find((file) => existsSync(file))
  const env = pickVariables({ ...(dotenv && readDotenv(dotenv)), ...pickVariables(request.env, isWanted) }, isWanted)
  const signIn = text(section(section(own.security).auth).selectedType) ?? signInFrom(env)
  const model = request.model ?? env.GEMINI_MODEL ?? text(section(own.model).name)
  const loginFiles = LOGIN_FILES.filter((name) => existsSync(join(folder, name)))

  return {
    credential: msg`its ${signIn} sign-in`,
    model,
    family: familyOf(model ?? '') ?? 'google',
    prepare(task, scratch) {
      const laneHome = join(scratch, 'gemini')
      saveSettings(join(laneHome, '.gemini/settings.json'), laneSettings(own, task))
      for (const name of loginFiles) {
        rmSync(join(laneHome, '.gemini', name), { force: true })
        symlinkSync(join(folder, name), join(laneHome, '.gemini', name))
      }
      return {
        args: ['--acp', '--approval-mode=default', ...(request.model ? [`--model=${request.model}`] : [])],
        env: { ...env, GEMINI_CLI_HOME: laneHome, GEMINI_CLI_TRUST_WORKSPACE: 'false' },
        hosts: urlHosts(providerUrls(signIn, env)),
        readable: signIn === 'vertex-ai' ? [env.GOOGLE_APPLICATION_CREDENTIALS ?? join(home, '.config/gcloud')] : [],
        writable: loginFiles.map((name) => join(folder, name)),
        secrets: secretsIn(readSettings(join(folder, 'oauth_creds.json'))),
      }
    },
  }
}

function signInFrom(env: Environment): string {
  if (env.GOOGLE_GENAI_USE_GCA === 'true') return 'oauth-personal'
  return env.GOOGLE_GENAI_USE_VERTEXAI === 'true' ? 'vertex-ai' : 'gemini-api-key'
}

function providerUrls(signIn: string, env: Environment): (string | undefined)[] {
  const refresh = 'https://oauth2.googleapis.com'
  if (signIn === 'vertex-ai') return [env.GOOGLE_VERTEX_BASE_URL ?? vertexUrl(env.GOOGLE_CLOUD_LOCATION), refresh]
  if (signIn === 'oauth-personal') return [env.CODE_ASSIST_ENDPOINT ?? 'https://cloudcode-pa.googleapis.com', refresh]
  return [env.GOOGLE_GEMINI_BASE_URL ?? vendorUrl('google')]
}

function laneSettings(own: Section, task: Task): object {
  return {
    model: own.model,
    modelConfigs: own.modelConfigs,
    security: { auth: section(own.security).auth },
    general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
    privacy: { usageStatisticsEnabled: false },
    advanced: { ignoreLocalEnv: true },
    context: { includeDirectories: [task.artifacts] },
    tools: { exclude: [...EXCLUDED_TOOLS, ...(task.access === 'write' ? [] : ['run_shell_command'])] },
  }
}
