import { conductor, until } from '@conductor/test-kit'
import { expect, test } from 'vitest'
import { breakTotal, rewordTotal, shop } from '../../../cli/test/done-project.ts'
import { connect } from './client.ts'
import { installed, startWeb } from './web.ts'

test('the MCP tool gives the failure, and then the pass', async () => {
  const cwd = shop()
  const { call, shown } = await connect(cwd, { env: { PATH: process.env.PATH } })
  breakTotal(cwd)
  expect(await call('done')).toMatch(/^Run #1 failed[^]*<conductor-data-\w+>[^]*takes the discount off/)
  rewordTotal(cwd)
  expect(await call('done')).toMatch(/^Run #2 passed/)
  expect(shown, 'in the sandbox it needs no approval').toEqual([])
})

test("/done in dsh, and the hook's last word in the chat", async () => {
  const cwd = shop()
  const { env, notices } = await installed({
    'Break it.': { shell: 'echo "export const total = () => 0" > src/total.js' },
  })
  const web = await startWeb({ ...env, PATH: `${env.PATH}:${process.env.PATH}` })
  const chat = await web.newChat(cwd)
  expect((await chat.command('/done')).text).toMatch(/^Run #1 passed[^]*Done\. 2 passed/)
  expect(await until(() => notices()[0])).toContain('The user typed: /done')
  expect(await chat.command('/done now')).toMatchObject({
    kind: 'error',
    text: expect.stringMatching(/^Usage: \/done/),
  })

  await conductor(cwd, 'hook', 'install', 'dsh')
  await chat.say('Break it.')
  await until(() => JSON.stringify(web.ofType('session/event')).includes('the work is NOT done'))
})
