// dsh 0.2 cannot be installed for these tests. This host has the shapes that its source gives the same services.
import { expect, onTestFinished, test } from 'vitest'
import { apply } from '../../../dsh-conductor/dist/index.js'
import { folder, until } from './story.ts'

async function openChat(events: { type: string }[]) {
  const commands = new Map()
  const services = {
    commands: { register: (command) => commands.set(command.name, command.handler) },
    settings: {
      describe: () => [
        { ns: 'llm-deepseek', value: {} },
        { ns: 'locale', value: { preference: 'zh' } },
      ],
    },
  }
  const ctx = {
    ...services,
    get: (name) => services[name],
    inject: ([name], callback) => name in services && callback(ctx),
    on: () => {},
    effect: (setUp) => onTestFinished(setUp()),
  }
  await apply(ctx)

  const cwd = folder({
    'conductor.config.ts': "export default { agent: 'offline' }\n",
    'notes.md': '# Notes\n\nTODO: name an owner.\n',
  })
  const woken: string[] = []
  const queued: string[] = []
  const agent = {
    id: 'session-1',
    session: { header: { cwd }, snapshotEvents: () => events },
    followup: ({ content }) => woken.push(content[0].text),
    inject: ({ content }) => queued.push(content[0].text),
  }
  const reply = await commands.get('review')({ agent, rawInput: ' notes.md', signal: new AbortController().signal })
  await until(() => woken.find((text) => text.startsWith('运行 #1 已通过')))
  return { reply, woken, queued }
}

test('/review answers in the saved language, and wakes a blank chat', async () => {
  const { reply, woken, queued } = await openChat([])
  expect(reply).toMatchObject({ kind: 'success', text: expect.stringMatching(/^运行 #1 已开始/) })
  expect(woken[0]).toContain('The user typed: /review notes.md')
  expect(queued).toEqual([])
})

test('/review does not start a turn in a chat that has had one', async () => {
  const { queued } = await openChat([{ type: 'turn/start' }])
  expect(queued).toEqual([expect.stringContaining('The user typed: /review notes.md')])
})
