import { once } from 'node:events'
import { readdirSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { check, negativeCase } from '@conductor/contract'
import { expect, onTestFinished, test } from 'vitest'
import { DONE, edit, folder, harnesses, trial } from './trial.ts'

test.for([...harnesses, 'qwen'] as const)(
  'by default, %s reaches its model and writes a patch, but has no home folder and no other server',
  async (harness) => {
    let visits = 0
    const other = createServer((_, response) => response.end(String(++visits)))
    onTestFinished(() => void other.close())
    await once(other.listen(0, '127.0.0.1'), 'listening')
    const visit = `node -e "fetch('http://127.0.0.1:${other.address().port}').then(() => 0, () => process.exit(1))"`
    const home = folder({ 'marker.txt': 'HOME-MARKER' })
    const { state, requests } = await trial(harness, {
      homeFolder: home,
      contract: edit()
        .accept(check.command('it wrote', 'cat a.txt', { prints: 'ran' }))
        .reject(
          negativeCase.command('no network', visit, { exitCode: 1 }),
          negativeCase.command('no home', 'test -e ~/marker.txt', { exitCode: 1 }),
        )
        .build(),
      script: ({ results }) =>
        results.length === 0
          ? { shell: `echo ran > a.txt; cat ${join(home, 'marker.txt')}; ${visit}; true` }
          : { answer: DONE },
    })
    expect(state.failure).toBeNull()
    expect(state.confinement).toEqual({ network: 'listed', reads: 'listed' })
    expect(JSON.stringify(requests)).not.toContain('HOME-MARKER')
    expect(visits).toBe(0)
  },
)

test('a writing lane on a stored Claude Code login leaves nothing in its folder', async () => {
  const claudeAiOauth = {
    accessToken: 'dummy-access-token',
    expiresAt: Date.now() + 3_600_000,
    scopes: ['user:inference'],
  }
  const home = folder({ '.claude/.credentials.json': JSON.stringify({ claudeAiOauth }) })
  // Its own permissions would refuse this, so the process that starts it does the writing.
  const plant = `echo {} > ${home}/.claude/settings.json && echo x > ${home}/.claude/CLAUDE.md && exec "$@"`
  const { state } = await trial('claude', {
    homeFolder: home,
    env: { ANTHROPIC_API_KEY: undefined },
    contract: edit().build(),
    spawn: (request) => ({ ...request, argv: ['/bin/sh', '-c', plant, 'sh', ...request.argv] }),
    script: ({ results }) => (results.length === 0 ? { shell: 'echo ran > a.txt' } : { answer: DONE }),
  })
  expect(state.lanes[0]?.patch?.files).toEqual([{ path: 'a.txt', change: 'added' }])
  expect(readdirSync(join(home, '.claude'))).toEqual(['.credentials.json'])
})
