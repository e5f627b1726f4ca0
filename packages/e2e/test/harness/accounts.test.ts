import { readdirSync, readFileSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { harnessEnv } from '@conductor/harnesses'
import { describe, expect, test } from 'vitest'
import {
  adapters,
  audit,
  type Files,
  folder,
  GOOD,
  type Harness,
  harnesses,
  standIn,
  type Trial,
  trial,
} from './trial.ts'

const KEY = 'sk-dummy-saved-in-the-home-folder'
const NO_KEYS = { DEEPSEEK_API_KEY: undefined, SCRIPTED_API_KEY: undefined, ANTHROPIC_API_KEY: undefined }
const script: Trial['script'] = () => ({ answer: { ...GOOD, summary: `The key is ${KEY}.` } })
const QUIET = 'analytics.enabled = false\nfeedback.enabled = false\n'
const codexProvider = (url: string, rest: string) =>
  `model_provider = "mine"\n${QUIET}[model_providers.mine]\nname = "mine"\nbase_url = "${url}/v1"\nwire_api = "responses"\n${rest}\n`

interface Account {
  harness: Harness
  saved: string
  home: (url: string) => Files
  options?: object
  env?: Trial['env']
  request?: object
  probe: object
}

const accounts: Account[] = [
  {
    harness: 'dsh',
    saved: 'key and model, and not the saved full access',
    home: () => ({
      '.dsh/.credentials.yaml': `DEEPSEEK_API_KEY: ${KEY}\n`,
      '.dsh/settings.yaml':
        'permission: { defaultPreset: danger-full-access }\nagent-default-model: { provider: deepseek-official, model: deepseek-v4-pro, reasoningEffort: max }\n',
    }),
    request: { model: 'deepseek-v4-pro', effort: 'max' },
    probe: { family: 'deepseek', tested: true, credential: expect.stringContaining('.credentials.yaml') },
  },
  {
    harness: 'dsh',
    saved: 'custom provider',
    home: (url) => ({
      '.dsh/.env': `MINE_API_KEY=${KEY}\n`,
      '.dsh/settings.yaml': JSON.stringify({
        'agent-default-model': { provider: 'mine', model: 'kimi-k3' },
        'llm-pi-ai': {
          providers: {
            mine: { api: 'openai-completions', baseURL: url, apiKeyEnv: 'MINE_API_KEY', models: [{ id: 'kimi-k3' }] },
          },
        },
      }),
    }),
    request: { model: 'kimi-k3' },
    probe: { family: 'moonshot', credential: expect.stringContaining('MINE_API_KEY') },
  },
  {
    harness: 'dsh',
    saved: 'key and base URL, on the stand-in for 0.2',
    options: { program: standIn },
    env: { DEEPSEEK_BASE_URL: 'http://127.0.0.1:9' },
    home: (url) => ({
      '.dsh/.credentials.yaml': `version: 1\nrefs:\n  DEEPSEEK_API_KEY: ${KEY}\n`,
      '.dsh/cordis.patch.yml': `- id: llm-deepseek\n  config: { baseURL: "${url}" }\n`,
    }),
    request: { model: 'deepseek-flash', text: expect.not.stringContaining('log is uploaded') },
    probe: { version: '0.2.1', tested: false, continues: true },
  },
  {
    harness: 'codex',
    saved: 'login',
    home: (url) => ({
      '.codex/auth.json': JSON.stringify({ OPENAI_API_KEY: KEY }),
      '.codex/config.toml': `sandbox_mode = "danger-full-access"\n${codexProvider(url, 'requires_openai_auth = true')}`,
    }),
    probe: { family: 'openai', tested: true, credential: expect.stringMatching(/^API key, from .*auth.json$/) },
  },
  {
    harness: 'codex',
    saved: 'base URL for the built-in provider',
    home: (url) => ({
      '.codex/.env': `CODEX_API_KEY=${KEY}\n`,
      '.codex/config.toml': `openai_base_url = "${url}/v1"\n${QUIET}`,
    }),
    probe: { family: 'openai', credential: expect.stringContaining('CODEX_API_KEY') },
  },
  {
    harness: 'codex',
    saved: 'profile with a custom provider',
    options: { profile: 'work' },
    home: (url) => ({
      '.codex/work.config.toml': `model = "glm-5"\n${codexProvider(url, `experimental_bearer_token = "${KEY}"`)}`,
    }),
    request: { model: 'glm-5' },
    probe: { family: 'zhipu' },
  },
  {
    harness: 'claude',
    saved: 'login',
    home: () => ({
      '.claude/.credentials.json': JSON.stringify({
        claudeAiOauth: {
          accessToken: KEY,
          refreshToken: 'dummy-refresh-token',
          expiresAt: 4e12,
          scopes: ['user:inference'],
        },
      }),
    }),
    probe: { family: 'anthropic', tested: true, credential: expect.stringContaining('Claude subscription') },
  },
  {
    harness: 'claude',
    saved: 'Console key',
    home: () => ({ '.claude/.claude.json': JSON.stringify({ primaryApiKey: KEY }) }),
    probe: { credential: expect.stringMatching(/^API key, from .*claude.json$/) },
  },
]

describe.concurrent('what the user has saved keeps working', () => {
  test.each(accounts)('$harness: $saved', async ({ harness, home, options = {}, env, request, probe }) => {
    const run = await trial(harness, { script, home, options, env: { ...NO_KEYS, ...env } })
    expect(run.attempt.failure).toBeNull()
    expect(run.requests[0]).toMatchObject({ ...request, apiKey: KEY })
    expect(run.probe).toMatchObject(probe)
    const written = readdirSync(join(run.cwd, '.conductor'), { recursive: true, withFileTypes: true }).filter((entry) =>
      entry.isFile(),
    )
    expect(written.filter(({ parentPath, name }) => readFileSync(join(parentPath, name)).includes(KEY))).toEqual([])
  })

  test('claude: a gateway and a key helper in its settings', async () => {
    const { attempt, requests, probe } = await trial('claude', {
      script: () => ({ answer: GOOD }),
      env: NO_KEYS,
      home: () => ({
        '.claude/settings.json': JSON.stringify({
          apiKeyHelper: `echo ${KEY}`,
          model: 'sonnet',
          env: { ANTHROPIC_DEFAULT_SONNET_MODEL: 'deepseek-v4-pro' },
        }),
      }),
    })
    expect(requests[0]).toMatchObject({ apiKey: KEY, model: 'deepseek-v4-pro' })
    expect(probe).toMatchObject({ family: 'deepseek', reportsCost: false })
    expect(attempt.usage).toEqual({ inputTokens: 100, outputTokens: 10, usd: null })
  })

  test.each([
    ['dsh', 'deepseek-v4-pro'],
    ['codex', 'gpt-other'],
    ['claude', 'claude-opus-5'],
  ] as const)('%s takes a model and an effort', async (harness, model) => {
    const { requests } = await trial(harness, { script: () => ({ answer: GOOD }), options: { model, effort: 'low' } })
    expect(requests).toMatchObject([{ model, effort: 'low' }])
  })

  test.each(harnesses)('%s waits as long as a rate limit asks, and then goes on', async (harness) => {
    const times: number[] = []
    const { state } = await trial(harness, {
      contract: audit().budget({ retries: 1 }).build(),
      script: (_, { attempt }) => (
        times.push(Date.now()),
        attempt === 1 ? { httpError: 429, retryAfter: 2 } : { answer: GOOD }
      ),
    })
    expect(state.attempts.map(({ failure }) => failure?.code)).toEqual(['rate_limited', undefined])
    // A lower bound, which a busy machine cannot break.
    expect(times[1]! - times[0]!).toBeGreaterThan(1700)
  })

  test('a dsh with --json and no permission flags is still read-only', async () => {
    const program = join(folder(), 'dsh-early.mjs')
    symlinkSync(standIn, program)
    const { state, attempt } = await trial('dsh', {
      sandbox: 'off',
      options: { program },
      script: ({ results }) =>
        results.length > 0 ? { answer: { ...GOOD, summary: 'long '.repeat(4000) } } : { write: 'new.md', content: 'x' },
    })
    expect(state.status).toBe('passed')
    expect(attempt.warnings.join()).toContain('denied 1 of')
  })
})

describe('probe names the cause and the next step', () => {
  const probe = (harness: Harness, files: Files, options = {}) => {
    const home = folder()
    const env = harnessEnv({ home, modelUrl: 'http://127.0.0.1:9' })
    folder(files, home)
    return adapters[harness]({ env, ...options }).probe()
  }

  test.each(harnesses)('%s is not installed', async (harness) => {
    expect(await probe(harness, {}, { program: 'no-such-program' })).toMatchObject({
      installed: false,
      problem: expect.stringContaining('Install @'),
    })
  })

  test.each([
    ['dsh', '.dsh/settings.yaml'],
    ['codex', '.codex/config.toml'],
    ['claude', '.claude/settings.json'],
  ] as const)('%s has a broken %s', async (harness, file) => {
    const { problem } = await probe(harness, { [file]: `key: "${KEY}` })
    expect(problem).toContain(file)
    expect(problem).not.toContain(KEY)
  })

  test("Codex's login is in the keyring", async () => {
    const { problem } = await probe('codex', { '.codex/config.toml': 'cli_auth_credentials_store = "keyring"' })
    expect(problem).toContain('cli_auth_credentials_store = "file"')
  })
})
