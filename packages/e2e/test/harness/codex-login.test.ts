import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http'
import { join } from 'node:path'
import { json } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'
import type { ModelScript } from '@conductor/testing'
import { describe, expect, test, type TestContext, vi } from 'vitest'
import { GOOD, trial } from './trial.ts'
import { contractWith, expectRefusal, expectSameAsByHand, type User, user } from './user.ts'

const HOUR = 3600
const PATIENCE = { timeout: 120_000 }
const now = () => Math.floor(Date.now() / 1000)

function tokens(generation: number, lifetime: number) {
  const account = { chatgpt_account_id: 'dummy-account', chatgpt_plan_type: 'plus' }
  const claims = { generation, exp: now() + lifetime, 'https://api.openai.com/auth': account }
  const jwt = [{ alg: 'none' }, claims, 'unsigned'].map((part) =>
    Buffer.from(JSON.stringify(part)).toString('base64url'),
  )
  return { id_token: jwt.join('.'), access_token: jwt.join('.'), refresh_token: `dummy-refresh-token-${generation}` }
}

function configure(me: User, change: (config: string) => string) {
  me.saveInHome({ '.codex/config.toml': change(readFileSync(join(me.home, '.codex/config.toml'), 'utf8')) })
}
const withLogin = (config: string) => config.replace(/env_key = .*/, 'requires_openai_auth = true')

/** A user whose ChatGPT login has expired, and a sign-in server that takes each refresh token once. */
async function expiredLogin(context: TestContext, script?: ModelScript, lifetime = -HOUR) {
  const me = await user(context, script)
  const sent: string[] = []
  async function refresh(request: IncomingMessage, response: ServerResponse) {
    if (request.url !== '/token') return response.writeHead(404).end()
    const { refresh_token: token } = await json(request)
    const reused = sent.includes(token)
    sent.push(token)
    // Long enough for lanes that start together to overlap.
    await sleep(1500)
    response.writeHead(reused ? 401 : 200, { 'content-type': 'application/json' })
    response.end(JSON.stringify(reused ? { error: { code: 'refresh_token_reused' } } : tokens(sent.length, HOUR)))
  }
  const server = createServer((request, response) => void refresh(request, response))
  await once(server.listen(0, '127.0.0.1'), 'listening')
  context.onTestFinished(() => void server.close())
  const url = `http://127.0.0.1:${server.address().port}`

  me.env.CODEX_REFRESH_TOKEN_URL_OVERRIDE = `${url}/token`
  configure(me, (config) => `chatgpt_base_url = "${url}/backend-api"\n${withLogin(config)}`)
  const login = { tokens: { ...tokens(0, lifetime), account_id: 'dummy-account' }, last_refresh: new Date() }
  me.saveInHome({ '.codex/auth.json': JSON.stringify({ auth_mode: 'chatgpt', ...login }) })
  const saved = () => JSON.parse(readFileSync(join(me.home, '.codex/auth.json'), 'utf8')).tokens

  /** The first token was spent once, its successor is saved, and the user's own Codex works on it. */
  async function expectRefreshedOnce() {
    me.reached()
    const control = await me.byHand('codex')
    expect(control).toMatchObject({ code: 0, reached: [`usual ${saved().access_token}`] })
    expect(saved().refresh_token).toBe('dummy-refresh-token-1')
    expect(sent).toEqual(['dummy-refresh-token-0'])
  }
  return { me, saved, sent, expectRefreshedOnce }
}

describe.concurrent('an expired ChatGPT login is refreshed once, and kept', () => {
  test('by Codex itself', async (context) => {
    const { me, expectRefreshedOnce } = await expiredLogin(context)
    expect((await me.byHand('codex')).code).toBe(0)
    await expectRefreshedOnce()
  })

  test.for(['required', 'off'])('by three lanes at once (sandbox %s)', async (sandbox, context) => {
    const { me, saved, expectRefreshedOnce } = await expiredLogin(context, ({ apiKey }) => ({
      answer: { ...GOOD, summary: `I was sent ${apiKey}` },
    }))
    me.saveInWorkspace({ 'plan.ts': contractWith(['dates', 'money', 'duties']) })
    const lane = await me.lane('codex', '--sandbox', sandbox)
    expect(lane.code, lane.output).toBe(0)
    expect(lane.reached).toEqual([`usual ${saved().access_token}`])
    expect(lane.output).not.toContain(saved().access_token)
    await expectRefreshedOnce()
  })

  test('by a run that is killed while the new token is on its way', async (context) => {
    const { me, saved, sent, expectRefreshedOnce } = await expiredLogin(context)
    const running = me.conductor('run', 'plan.ts', '--agent', 'codex', '--sandbox', 'required')
    await vi.waitUntil(() => sent.length > 0, PATIENCE)
    running.child.kill('SIGKILL')
    await running
    await vi.waitUntil(() => saved().refresh_token !== sent[0], PATIENCE)
    await expectRefreshedOnce()
  })

  test('by a lane whose token is turned down in the middle of its turn', async (context) => {
    const script = () => (sent.length > 0 ? { answer: GOOD } : { httpError: 401 })
    const { me, sent, expectRefreshedOnce } = await expiredLogin(context, script, HOUR)
    // The turn itself fails, also by hand: after a 401 Codex wants an account service that the stand-in lacks.
    await me.lane('codex', '--sandbox', 'required')
    expect(sent).toHaveLength(1)
    await expectRefreshedOnce()
  })

  test("and the agent's commands cannot write beside it", async (context) => {
    const { me } = await expiredLogin(context, ({ results }) =>
      results.length > 0 ? { answer: GOOD } : { write: join(me.home, '.codex/AGENTS.md'), content: 'x' },
    )
    expect((await me.lane('codex', '--sandbox', 'required')).code).toBe(0)
    expect(me.usual.requests.at(-1)?.results[0]).toContain('Read-only file system')
  })
})

describe.concurrent('Codex', () => {
  test('runs on its built-in Bedrock provider', async (context) => {
    const me = await user(context)
    const bedrock = `[model_providers.amazon-bedrock]\nbase_url = "${me.chosen.url}/v1"\naws.region = "us-east-1"\n`
    configure(me, (config) => config.replace('"scripted"', '"amazon-bedrock"') + bedrock)
    Object.assign(me.env, { AWS_BEARER_TOKEN_BEDROCK: 'dummy-bedrock-key', AWS_EC2_METADATA_DISABLED: 'true' })
    await expectSameAsByHand(context, me, 'codex', 'chosen dummy-bedrock-key')
  })

  test('with a keyring login is refused, an old file is not used, and the cure that doctor gives works', async (context) => {
    const me = await user(context)
    configure(me, (config) => `cli_auth_credentials_store = "keyring"\n${withLogin(config)}`)
    me.saveInHome({ '.codex/auth.json': JSON.stringify({ OPENAI_API_KEY: 'sk-dummy-of-another-account' }) })
    expect((await me.byHand('codex')).reached).not.toContain('usual sk-dummy-of-another-account')
    await expectRefusal(context, me, 'codex', 'keyring')
    expect((await me.conductor('doctor')).stdout.replaceAll(/\s+/g, ' ')).toContain(
      `Set cli_auth_credentials_store = "file" in ${me.home}/.codex/config.toml and run \`codex login\``,
    )

    configure(me, (config) => config.replace('"keyring"', '"file"'))
    await me.start('codex', ['login', '--with-api-key'], { stdin: 'sk-dummy-signed-in-again' })
    await expectSameAsByHand(context, me, 'codex', 'usual sk-dummy-signed-in-again')
  })

  test.for([
    ['usage_not_included', undefined, 'upgrade to Plus'],
    ['usage_limit_reached', 120, 'try again at'],
    ['usage_limit_reached', 72 * HOUR, 'try again at'],
  ] as const)('takes %s as a spent quota, with its reset in %s s', async ([type, wait, words], context) => {
    const resetsAt = wait && now() + wait
    const step = { httpError: 429, body: { error: { type, plan_type: 'plus', resets_at: resetsAt } } }
    const me = await user(context, [step])
    expect((await me.byHand('codex')).stderr).toContain(words)

    const { state, reply } = await trial('codex', { script: () => step })
    expect(state.status).toBe('paused')
    expect(reply.failure.code).toBe('quota')
    if (!resetsAt) return expect(reply.failure.retryAfterMs).toBeUndefined()
    // Codex gives the minute, and the wait runs to its end.
    const waitsUntil = (reply.at + reply.failure.retryAfterMs) / 1000
    expect(Math.round(waitsUntil / 60)).toBe(Math.floor(resetsAt / 60) + 1)
  })
})
