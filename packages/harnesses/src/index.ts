import { mkdirSync, writeFileSync } from 'node:fs'
import { delimiter, dirname, join } from 'node:path'
import { scriptedEnv } from '@conductor/testing'

const root = dirname(import.meta.dirname)

/** A PATH with the pinned harnesses, this Node and the system's programs. */
export const harnessPath: string = [
  join(root, 'bin'),
  join(root, 'node_modules', '.bin'),
  dirname(process.execPath),
  '/usr/local/bin',
  '/usr/bin',
  '/bin',
].join(delimiter)

/** A whole environment in which the pinned harnesses reach only the scripted model. It inherits nothing. */
export function harnessEnv(options: { readonly home: string; readonly modelUrl: string }): Record<string, string> {
  const env = scriptedEnv({ ...options, path: harnessPath })
  mkdirSync(join(options.home, '.gemini'), { recursive: true })
  writeFileSync(join(options.home, '.gemini/settings.json'), JSON.stringify(GEMINI_SETTINGS))
  return {
    ...env,
    GEMINI_API_KEY: 'dummy-for-the-scripted-model',
    GOOGLE_GEMINI_BASE_URL: options.modelUrl,
    COPILOT_OFFLINE: 'true',
    COPILOT_AUTO_UPDATE: 'false',
    COPILOT_PROVIDER_TYPE: 'openai',
    COPILOT_PROVIDER_BASE_URL: `${options.modelUrl}/v1`,
    COPILOT_MODEL: 'scripted',
  }
}

const GEMINI_SETTINGS = {
  security: { auth: { selectedType: 'gemini-api-key' } },
  // With a model named, none is asked which model should answer.
  model: { name: 'gemini-2.5-flash' },
  general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
  privacy: { usageStatisticsEnabled: false },
  telemetry: { enabled: false },
  // It would download ripgrep.
  tools: { useRipgrep: false },
}
