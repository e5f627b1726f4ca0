import { join } from 'node:path'
import { repository, workspace } from '@conductor/test-kit'
import { expect, test } from 'vitest'
import { SHOP } from '../../../../playbooks/test/implement/shop.ts'
import { connect, picks } from './client.ts'

const SCRIPTS = JSON.stringify(join(import.meta.dirname, '../../../../playbooks/test/implement/shop.ts'))

test('a task is handed over from a chat after a yes, and the chat gets its row', async () => {
  const config = `import { builder, multiplier, reviewer } from ${SCRIPTS}
export default { agent: builder({ any: multiplier('double', 2) }), reviewer: reviewer() }
`
  const flags = ['--config', join(workspace({ 'agents.ts': config }), 'agents.ts')]
  const { call, shown, answers } = await connect(repository(SHOP), { flags, env: { PATH: process.env.PATH } })
  answers.push(picks('yes'), picks('yes'))
  expect(await call('delegate', { playbook: 'implement', input: { task: 'Double a number' } })).toMatch(/^Run #1/)
  expect(shown.at(-1).message).toContain('an install of the packages')
  expect(await call('status', { wait: 120 })).toMatch(/1-double-a-number +landed .* proved by 3 tests/)
})
