import { existsSync, globSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { listRuns, openRun } from '@conductor/runtime/ledger'
import { expect, test } from 'vitest'
import { workspace } from './client.ts'
import { CONTRACT, folder, JUNE, LOGS, reaches, SUPPORT, until, worker } from './story.ts'
import { exec, installed, startWeb } from './web.ts'

const ASK = 'Review this plan for compliance, schedule and toolchain.'
const delegate = (input: object) => ({ call: 'conductor_delegate', input })

test('a run is started in the chat, outlasts dsh, and is reported and decided there', async () => {
  const cwd = folder()
  const gate = Promise.withResolvers<void>()
  const { env, heard, notices, model } = await installed(
    {
      [ASK]: delegate({ contract: CONTRACT }),
      'How do I write one?': { call: 'skill', input: { name: 'conductor-contracts' } },
    },
    async (request) => (await gate.promise, worker(request)),
  )
  let web = await startWeb(env)
  let chat = await web.newChat(cwd)
  const restart = async (signal?: NodeJS.Signals, meanwhile?: () => Promise<unknown>) => {
    await web.stop(signal)
    await meanwhile?.()
    web = await startWeb(env)
    chat = web.chat(chat.sessionId)
    expect(await chat.commands()).toEqual(expect.arrayContaining(['review', 'run', 'decide']))
  }
  const result = (index: number) => until(() => heard.at(-1)?.results[index])

  await chat.say(ASK)
  expect(await result(0)).toMatch(/^Run #1 started, 3 lanes \+ 1 review, 2 negative cases/)
  await chat.say('How do I write one?')
  expect(await result(1)).toContain('# Writing a Conductor contract')
  expect((await chat.command('/run status')).text).toMatch(/^Run #1 is running\.[^]*compliance/)

  await restart('SIGKILL', async () => (gate.resolve(), reaches(cwd, 1, 'failed')))
  const summary = await until(() => notices()[0])
  const [, ours, data] = /^([^]*)<(?:conductor-data-\w+)>([^]*)<\/conductor-data-\w+>$/.exec(summary)!
  expect(ours).toMatch(/^Run #1 failed\. 1 decision for the user\. Report: \.conductor\/runs\/1\/report\.md/)
  for (const part of [LOGS, JUNE, 'plan.md:4', 'lowered from critical to medium', 'Lane toolchain', 'too large']) {
    expect(data, part).toContain(part)
    expect(ours, part).not.toContain(part)
  }
  expect(readFileSync(join(cwd, '.conductor/runs/1/report.md'), 'utf8')).toContain(JUNE)

  const card = await web.nextCard()
  expect(card.question).toContain(SUPPORT)
  expect(card.detail).toContain('Support starts one week after the launch.')
  expect(card.labels.slice(2)).toEqual(['Change nothing for now', 'Pause the run', 'Have an agent look again'])
  await card.skip()
  const again = chat.command('/decide')
  await (await web.nextCard()).dismiss()
  expect((await again).text).toContain('1 decision for the user')
  expect((await openRun(1, { cwd })).decisions).toMatchObject([{ answer: null, responses: [] }])

  const paid = model.requests.length - heard.length
  await restart()
  await (await web.nextCard()).pick('Keep the finding')
  expect(await until(() => notices()[1])).toMatch(/^Run #1 failed\. Report[^]*→ Keep the finding/)
  expect((await openRun(1, { cwd })).decisions).toMatchObject([{ answer: 'keep', responses: [{ via: 'chat' }] }])
  expect(heard.at(-1)!.text.match(/Run #1 failed\. .*\n(?:The user|\nWhat follows)/g)).toHaveLength(2)
  expect(model.requests.length - heard.length).toBe(paid)
  // The lanes ran on the same dsh, and were offered none of the plugin's tools.
  expect((await openRun(1, { cwd })).lanes.map(({ agent }) => agent)).toEqual(['dsh', 'dsh', 'dsh'])
})

test('approvals, commands and Chinese', async () => {
  const cwd = folder({
    'conductor.config.ts': "export default { agent: 'offline' }\n",
    'my notes.md': '# Notes\n\nTODO: name an owner.\n',
  })
  const command = { kind: 'command', name: 'has a plan', command: 'test -f plan.md # ``` [a](https://example.invalid)' }
  const next = {
    question: '下一步？',
    options: { go: '开工', wait: '暂停' },
    evidence: ['![x](https://example.invalid/x)'],
  }
  const contract = { ...CONTRACT, lanes: { a: 'risk' }, accept: [command], decisions: { next } }
  const { env, heard, notices } = await installed({ one: delegate({ contract }), two: delegate({ contract }) })
  writeFileSync(join(env.DSH_HOME, 'settings.yaml'), 'locale:\n  preference: zh\n')
  const web = await startWeb(env)
  const chat = await web.newChat(cwd)

  expect(await chat.command('/review')).toMatchObject({
    kind: 'error',
    text: expect.stringMatching(/^Usage: \/review/),
  })
  expect((await chat.command('/review nothing.md')).text).toContain('matches nothing')
  expect((await chat.command('/run status')).text).toContain('There are no runs')
  expect((await chat.command('/review “my notes.md” --dimensions completeness，risk')).text).toMatch(
    /^运行 #1 已开始，2 条分路/,
  )
  expect(await until(() => notices()[1])).toMatch(/^运行 #1 已通过[^]*已证实[^]*my notes\.md:3/)

  await chat.say('one')
  const approval = await web.nextCard()
  expect(approval.detail).toContain(['>', '````', command.command, '````'].join(' '))
  await approval.type('同意，继续')
  expect(await until(() => heard.at(-1)?.results[0])).toContain('用户没有同意')
  expect((await listRuns({ cwd })).runs).toHaveLength(1)

  await chat.say('two')
  await (await web.nextCard()).pick('同意，继续')
  const card = await web.nextCard()
  expect(card.labels).toEqual(['1. 开工', '2. 暂停', '3. 先别改', '4. 暂停', '5. 再看一遍'])
  expect(card.detail).not.toMatch(/!\[|:\/\//)
  await card.type('这是什么意思？')
  await until(() => heard.at(-1)?.text.includes('该事项仍未决定：这是什么意思？'))

  const showing = chat.command('/decide 2')
  await (await web.nextCard()).pick('4. 暂停')
  expect((await showing).text).toMatch(/^运行 #2 已暂停/)
  expect((await chat.command('/run resume 2')).kind).toBe('success')
  await reaches(cwd, 2, 'waiting')

  // A card that is answered elsewhere goes away.
  const stale = chat.command('/decide')
  await web.nextCard()
  expect((await chat.command('/decide 2 next nope')).text).toContain('not an option')
  await chat.command('/decide #2 next go')
  await stale
  expect((await reaches(cwd, 2, 'passed')).commands).toMatchObject([{ exitCode: 0 }])
  expect((await chat.command('/run cancel 2')).text).toContain('already ended')
})

test("a subagent's run is the main agent's to hear of, and the user can raise its cap", async () => {
  const cwd = workspace({}, 'chat: { cap: { tokens: 50, concurrency: 1 } }')
  const { env, heard, notices } = await installed({
    'Get help.': { call: 'subagent', input: { description: 'Help', prompt: 'Start a review.' } },
    'Start a review.': delegate({ contract: CONTRACT }),
  })
  const chat = await (await startWeb(env)).newChat(cwd)
  await chat.say('Get help.')
  expect(await until(() => notices().find((text) => text.startsWith('Run #1 failed')))).toContain('budget_exceeded')
  expect(heard.find(({ message }) => message.startsWith('Run #1 failed'))!.prompt).toBe('Get help.')
  await chat.command('/run resume --retry-failed --budget tokens=5000')
  await until(() => notices().find((text) => text.startsWith('Run #1 passed')))
})

test('dsh boots with a broken plugin, or with another that has taken one of its names', async () => {
  const { env, home } = await installed({})
  const patch = join(home, 'patch.json')
  writeFileSync(patch, JSON.stringify([{ insert: [{ id: 'rival', name: join(home, 'rival.mjs') }] }]))
  const rival = "ctx.commands.register({ name: 'review', description: 'Mine', handler: () => ({ kind: 'success' }) })"
  writeFileSync(join(home, 'rival.mjs'), `export const inject = ['commands']\nexport function apply(ctx) { ${rival} }`)
  const crowded = await startWeb(env, '--patch', patch)
  expect(await (await crowded.newChat(folder())).commands()).toEqual(expect.arrayContaining(['run', 'decide']))
  await crowded.stop()

  const [chunk] = globSync(join(env.DSH_HOME, 'profiles/web/node_modules/dsh-conductor/dist/plugin-*.js'))
  rmSync(chunk)
  const broken = await startWeb(env)
  expect(await (await broken.newChat(folder())).commands()).not.toContain('decide')
  expect(broken.output()).toContain('dsh-conductor is off')
})

test('headless dsh, here with no skills, has nobody to ask, and in a lane the plugin is off', async () => {
  const cwd = folder()
  const contract = { ...CONTRACT, workspace: { setup: 'true' } }
  const { env, model } = await installed({ Go: delegate({ contract }) }, () => ({ answer: 'No tools.' }), 'headless')
  const patch = join(env.HOME, 'patch.json')
  const rows = ['skill', 'skill-filesystem', 'skill-badge', 'tool-skill']
  writeFileSync(patch, JSON.stringify(rows.map((id) => ({ id, disabled: true }))))
  const dsh = async (more: object) =>
    (await exec('dsh', ['--profile', 'headless', '--patch', patch, 'Go'], { cwd, env: { ...env, ...more } })).stdout
  expect(await dsh({})).toMatch(/needs a yes[^]*conductor run \.conductor\/chat\/request-\w+\.json/)
  expect(model.requests[0].tools).not.toContain('skill')
  expect(existsSync(join(cwd, '.conductor/runs'))).toBe(false)
  expect(await dsh({ CONDUCTOR_JOB: 'a-lane' })).toBe('No tools.\n')
  expect(model.requests.at(-1)!.text).not.toContain('conductor_delegate')
})
