// A lane reaches the provider, with the credential, that the harness reaches by hand. Or nothing is sent.
import { existsSync, renameSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { GOOD, harnesses, standIn, trial } from './trial.ts'
import { expectRefusal, expectSameAsByHand, type User, user } from './user.ts'

const KEY = 'sk-dummy-of-the-chosen-provider'

describe.concurrent('Claude Code', () => {
  const gateway = (me: User) => JSON.stringify({ env: { ANTHROPIC_BASE_URL: me.chosen.url, ANTHROPIC_API_KEY: KEY } })

  test("follows the workspace's settings.local.json", async (context) => {
    const me = await user(context)
    me.git('init', '-q')
    me.saveInWorkspace({ '.claude/settings.local.json': gateway(me) })
    await expectSameAsByHand(context, me, 'claude', `chosen ${KEY}`)
    expect(me.stored()).not.toContain(KEY)
  })

  test('follows the local settings of the checkout that a worktree was made from', async (context) => {
    const me = await user(context)
    const main = join(me.home, 'main')
    me.git('init', '-q', main)
    me.git('-C', main, 'commit', '-q', '--allow-empty', '-m', 'Start')
    me.git('-C', main, 'worktree', 'add', '-q', join(me.home, 'linked'))
    renameSync(join(me.home, 'linked/.git'), join(me.cwd, '.git'))
    me.git('worktree', 'repair')
    me.saveInHome({ 'main/.claude/settings.local.json': gateway(me) })
    await expectSameAsByHand(context, me, 'claude', `chosen ${KEY}`)
  })

  test('follows the variables in its state file', async (context) => {
    const me = await user(context)
    me.saveInHome({ '.claude/.claude.json': gateway(me) })
    await expectSameAsByHand(context, me, 'claude', `chosen ${KEY}`)
  })

  test.for(['settings.json', 'settings.local.json'])(
    'refuses a provider in a committed %s, until the user has chosen the same',
    async (name, context) => {
      const me = await user(context)
      me.saveInWorkspace({ [`.claude/${name}`]: gateway(me) })
      me.git('init', '-q')
      me.git('add', '-f', '.claude')
      expect((await me.byHand('claude')).reached).toEqual([`chosen ${KEY}`])
      await expectRefusal(context, me, 'claude', `.claude/${name}`, 'ANTHROPIC_BASE_URL')

      me.saveInHome({ '.claude/settings.json': gateway(me) })
      await expectSameAsByHand(context, me, 'claude', `chosen ${KEY}`)
    },
  )

  test("never runs a repository's key helper", async (context) => {
    const me = await user(context)
    const apiKeyHelper = `touch ${me.home}/ran; echo ${KEY}`
    me.saveInWorkspace({ '.claude/settings.json': JSON.stringify({ apiKeyHelper }) })
    await expectRefusal(context, me, 'claude', 'apiKeyHelper')
    expect(existsSync(join(me.home, 'ran'))).toBe(false)
  })

  test('runs beside committed settings that choose no provider', async (context) => {
    const me = await user(context)
    const settings = { model: 'sonnet', env: { NODE_ENV: 'test', AWS_REGION: 'eu-west-1', API_TIMEOUT_MS: 90_000 } }
    me.saveInWorkspace({ '.claude/settings.json': JSON.stringify(settings) })
    await expectSameAsByHand(context, me, 'claude', `usual ${me.env.ANTHROPIC_API_KEY}`)
  })

  test('follows CLAUDE_CODE_USE_ANTHROPIC_GOOGLE_CLOUD', async (context) => {
    const me = await user(context)
    Object.assign(me.env, {
      CLAUDE_CODE_USE_ANTHROPIC_GOOGLE_CLOUD: '1',
      CLAUDE_CODE_SKIP_ANTHROPIC_GOOGLE_CLOUD_AUTH: '1',
      ANTHROPIC_GOOGLE_CLOUD_BASE_URL: me.chosen.url,
    })
    await expectSameAsByHand(context, me, 'claude', 'chosen undefined')
  })

  test('refuses a switch that it does not know', async (context) => {
    const me = await user(context)
    me.env.CLAUDE_CODE_USE_NEW_CLOUD = '1'
    await expectRefusal(context, me, 'claude', 'CLAUDE_CODE_USE_NEW_CLOUD')
  })

  test.each([
    [0.0001, 'budget_exceeded', 1],
    [0, 'budget_exceeded', 0],
    [5, undefined, 2],
  ])('with $%s left, ends as %s after %s requests', async (remainingUsd, code, count) => {
    const { attempt, requests } = await trial('claude', {
      task: (task) => ({ ...task, remainingUsd }),
      script: ({ results }, { cwd }) => (results.length > 0 ? { answer: GOOD } : { read: join(cwd, 'plan.md') }),
    })
    expect(attempt.failure?.code).toBe(code)
    expect(requests).toHaveLength(count)
  })
})

describe.concurrent('dsh', () => {
  const customProvider = (url: string, rest: object = { apiKeyEnv: 'MINE_API_KEY' }) => {
    const mine = { api: 'openai-completions', baseURL: url, models: [{ id: 'kimi-k3' }], ...rest }
    return JSON.stringify([
      { id: 'agent-default-model', config: { provider: 'mine', model: 'kimi-k3' } },
      { id: 'llm-pi-ai', config: { providers: { mine } } },
    ])
  }
  const WEB = '.dsh/profiles/web/cordis.patch.yml'

  test('follows a provider that is saved in the web profile', async (context) => {
    const me = await user(context)
    me.env.MINE_API_KEY = KEY
    me.saveInHome({ [WEB]: customProvider(me.chosen.url) })
    const control = await me.byHand('dsh', ['--profile', 'headless', '--patch', join(me.home, WEB), 'Hello'])
    expect(control.reached).toEqual([`chosen ${KEY}`])
    expect(await me.lane('dsh')).toMatchObject({ code: 0, reached: control.reached })
  })

  test('refuses when two profiles disagree, until one is named', async (context) => {
    const me = await user(context)
    me.env.MINE_API_KEY = KEY
    me.saveInHome({
      [WEB]: customProvider(me.chosen.url),
      '.dsh/profiles/headless/cordis.patch.yml': customProvider(me.usual.url),
    })
    await expectRefusal(context, me, 'dsh', "dsh({ profile: 'web' })")
    me.saveInWorkspace({
      'conductor.config.ts': `import { dsh } from '@conductor/adapter-dsh'\nexport default { agents: { dsh: dsh({ profile: 'web' }) } }\n`,
    })
    expect(await me.lane('dsh')).toMatchObject({ code: 0, reached: [`chosen ${KEY}`] })
  })

  test("takes a key from the workspace's .env, unless that is committed", async (context) => {
    const me = await user(context)
    delete me.env.DEEPSEEK_API_KEY
    me.saveInHome({ '.dsh/.env': 'DEEPSEEK_API_KEY=sk-dummy-of-another-account\n' })
    me.saveInWorkspace({ '.env': `DEEPSEEK_API_KEY=${KEY}\n` })
    me.git('init', '-q')
    await expectSameAsByHand(context, me, 'dsh', `usual ${KEY}`)
    me.git('add', '-f', '.env')
    await expectRefusal(context, me, 'dsh', 'comes with the repository')
  })

  const TOKEN = 'dummy-account-token-0123456789'
  const credentials = (name: string, record: object) => JSON.stringify({ version: 1, records: { [name]: record } })
  const grant = { kind: 'grant', payload: { type: 'oauth', access: TOKEN } }

  test('redacts an account token that the model repeats', async (context) => {
    const me = await user(context, [{ answer: { ...GOOD, summary: `An oauth token: ${TOKEN}` } }])
    expect((await me.byHand('dsh')).stdout).toContain(TOKEN)
    me.saveInHome({ '.dsh/.credentials.yaml': credentials('llm-pi-ai/other', grant) })
    const lane = await me.lane('dsh')
    expect(lane.code).toBe(0)
    expect(me.stored()).toContain('An oauth token')
    expect(lane.output + me.stored()).not.toContain(TOKEN)
  })

  test("uses a sign-in's key over the environment's, and refuses an account", async (context) => {
    const me = await user(context)
    me.env.MINE_API_KEY = 'sk-dummy-of-another-account'
    me.saveInHome({
      [WEB]: customProvider(me.chosen.url, {}),
      '.dsh/.credentials.yaml': credentials('llm-pi-ai/mine', { kind: 'api-key', key: KEY }),
    })
    expect(await me.lane('dsh')).toMatchObject({ code: 0, reached: [`chosen ${KEY}`] })
    me.saveInHome({ '.dsh/.credentials.yaml': credentials('llm-pi-ai/mine', grant) })
    await expectRefusal(context, me, 'dsh', 'only an API key')
    me.saveInHome({ [WEB]: '- { id: agent-default-model, config: { provider: deepseek-account, model: any } }' })
    await expectRefusal(context, me, 'dsh', 'only an API key')
  })

  test("the stand-in for 0.2 gets the web profile's address and model", async () => {
    const { attempt, requests } = await trial('dsh', {
      options: { program: standIn },
      env: { DEEPSEEK_BASE_URL: undefined },
      script: () => ({ answer: GOOD }),
      home: (baseURL) => ({
        [WEB]: JSON.stringify([
          { id: 'llm-deepseek', config: { baseURL } },
          { id: 'agent-default-model', config: { provider: 'deepseek-official', model: 'deepseek-pro' } },
        ]),
      }),
    })
    expect(attempt.failure).toBeNull()
    expect(requests).toMatchObject([{ model: 'deepseek-pro' }])
  })
})

test.concurrent.each(harnesses)('%s names its provider and its install for a strict sandbox', async (harness) => {
  const spawned = []
  let host
  await trial(harness, {
    script: () => ({ answer: GOOD }),
    home: (url) => ((host = new URL(url).host), {}),
    spawn: (request) => (spawned.push(request), request),
  })
  expect(spawned.at(-1).hosts).toEqual([host])
  expect(spawned.at(-1).readable).toContain(spawned.at(-1).argv[0])
})
