import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'

export interface ScriptedEnvOptions {
  /** A scratch folder to serve as the user's home. It is created if missing. */
  readonly home: string
  /** The scripted model's address. */
  readonly modelUrl: string
  /** Where the harnesses are found. Defaults to this process's PATH. */
  readonly path?: string
}

/**
 * A whole environment in which dsh, Codex, Claude Code and Qwen Code reach only the scripted model, with a dummy key and with
 * telemetry and update checks off. Give it to an adapter as `env`, or to a harness that you start yourself.
 */
export function scriptedEnv({
  home,
  modelUrl,
  path = process.env.PATH ?? '',
}: ScriptedEnvOptions): Record<string, string> {
  const folder = (name: string): string => {
    mkdirSync(join(home, name), { recursive: true, mode: 0o700 })
    return join(home, name)
  }
  const key = 'sk-dummy-for-the-scripted-model'
  writeFileSync(join(folder('.codex'), 'config.toml'), codexConfig(modelUrl))
  writeFileSync(join(folder('.qwen'), 'settings.json'), qwenSettings(modelUrl))
  // An adapter lays `env` over this process's own variables, so a real key or provider there must be blanked.
  const own = Object.keys(process.env).filter((name) =>
    /^(?:ANTHROPIC|CLAUDE|CODEX|OPENAI|DEEPSEEK|QWEN|DASHSCOPE)_/.test(name),
  )
  return {
    ...Object.fromEntries(own.map((name) => [name, ''])),
    PATH: path,
    HOME: home,
    LANG: 'C.UTF-8',
    // Codex installs no helper programs in a home that lies under the temp folder.
    TMPDIR: folder('tmp'),
    DSH_HOME: folder('.dsh'),
    DSH_TELEMETRY_DISABLED: '1',
    DEEPSEEK_API_KEY: key,
    DEEPSEEK_BASE_URL: modelUrl,
    CODEX_HOME: folder('.codex'),
    SCRIPTED_API_KEY: key,
    QWEN_HOME: folder('.qwen'),
    QWEN_CODE_DISABLE_PRECONNECT: '1',
    CLAUDE_CONFIG_DIR: folder('.claude'),
    ANTHROPIC_API_KEY: key,
    ANTHROPIC_BASE_URL: modelUrl,
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
    DISABLE_TELEMETRY: '1',
    DISABLE_ERROR_REPORTING: '1',
    DISABLE_AUTOUPDATER: '1',
  }
}

const qwenSettings = (modelUrl: string): string =>
  JSON.stringify({
    security: { auth: { selectedType: 'openai' } },
    model: { name: 'qwen-scripted' },
    modelProviders: { openai: [{ id: 'qwen-scripted', baseUrl: `${modelUrl}/v1`, envKey: 'SCRIPTED_API_KEY' }] },
    general: { enableAutoUpdate: false },
    privacy: { usageStatisticsEnabled: false },
  })

/** For a model that it does not know, Codex offers plain function tools, MCP ones included. */
const codexConfig = (modelUrl: string): string => `model = "gpt-scripted"
model_provider = "scripted"
check_for_update_on_startup = false
web_search = "disabled"
analytics.enabled = false
feedback.enabled = false
features.plugins = false
features.apps = false

[model_providers.scripted]
name = "scripted"
base_url = ${JSON.stringify(`${modelUrl}/v1`)}
wire_api = "responses"
env_key = "SCRIPTED_API_KEY"
`
