import { basename } from 'node:path'
import { urlHosts } from '@conductor/adapter'
import { vendorUrl } from '@conductor/adapter/internal'
import type { Adapter } from '@conductor/contract'
import { msg, WordedError } from '@conductor/contract/internal/text'
import { parseArgsStringToArgv } from 'string-argv'
import { createAdapter } from '../adapter.ts'
import type { Environment, Request, Setup } from '../agent.ts'
import { findLogins, findStateFolders } from './own-folders.ts'
import { pickVariables } from './settings.ts'

export interface AcpOptions {
  /** Starts the agent in ACP mode. No shell runs it. Without one, the name gives it, as in `acp:COMMAND`. */
  readonly command?: string | readonly string[]
  /** Shown in reports. Defaults to `acp`. */
  readonly name?: string
  /** Passed to the agent. `undefined` hides a variable. */
  readonly env?: Environment
  /** The family of the model behind the agent, for `.review({ family: 'different' })`. */
  readonly family?: string
  /** The provider's hosts, which the sandbox lets through. */
  readonly hosts?: readonly string[]
  /** The folders with its settings and login, where they are not named after it. A lane gets copies. */
  readonly state?: readonly string[]
  /** More of the home folder that it must read. */
  readonly readable?: readonly string[]
  /** What it may really change. A lane can plant things there for later sessions. */
  readonly writable?: readonly string[]
}

/** Without its variables, an agent could fall back to a provider that the user did not choose. */
const VENDORS =
  /^(?:OPENAI|AZURE_OPENAI|ANTHROPIC|GEMINI|GOOGLE_GENERATIVE_AI|DEEPSEEK|DASHSCOPE|OPENROUTER|MISTRAL|GROQ|XAI|MOONSHOT|OLLAMA|LLM)_/

/** Runs each attempt as one turn of any agent that speaks the Agent Client Protocol, on that agent's own settings. */
export function acp(options: AcpOptions = {}): Adapter {
  function words({ model }: Request): [string, ...string[]] {
    if (options.command !== undefined && model !== undefined)
      throw new WordedError(msg`This agent takes no model by name, and got "${model}". Put the model in its command.`)
    const command = options.command ?? model ?? ''
    const [program, ...args] = typeof command === 'string' ? parseArgsStringToArgv(command) : command
    if (!program) throw new WordedError(msg`Give the command that starts the agent: --agent "acp:COMMAND".`)
    return [program, ...args]
  }

  function readSetup(request: Request): Setup {
    const [program, ...args] = words(request)
    const ownPrefix = `${basename(program).split(/\W/, 1)[0]?.toUpperCase()}_`
    const isLauncher = /^(?:NODE|NPX|NPM|PNPM|BUNX?|UVX?|SSH|DOCKER)_$/.test(ownPrefix)
    const env = pickVariables(request.env, (name) => VENDORS.test(name) || (!isLauncher && name.startsWith(ownPrefix)))
    const urls = Object.entries(env).map(([name, value]) => {
      if (/_(?:URL|API_BASE|ENDPOINT)$/.test(name)) return value
      const vendor = /^([A-Z]+)_API_KEY$/.exec(name)?.[1]
      return vendor && !env[`${vendor}_BASE_URL`] && vendorUrl(vendor.toLowerCase())
    })
    const { hosts = urlHosts(urls), readable = [], writable = [] } = options
    const state =
      options.state ?? findStateFolders(isLauncher ? args.find((word) => word[0] !== '-') : program, request.env)
    return {
      credential: msg`whatever ${basename(program)} is set up with`,
      family: options.family ?? null,
      prepare: () => ({ args, env, hosts, readable, writable, state, logins: state.flatMap(findLogins) }),
    }
  }

  const agent = { name: options.name ?? 'acp', install: msg`Install it, or give its path.`, readSetup }
  return createAdapter({ ...agent, program: (request) => words(request)[0] }, options)
}
