import { describe, expect, test } from 'vitest'
import { openRun, resume, run } from '../src/index.ts'
import { audit, finds, PLAN, program, repository, scriptedAgent, workspace, write } from './support.ts'

describe('exclude', () => {
  const files = { 'plan.md': PLAN, 'docs/a.md': 'One\n', 'docs/yarn.lock': 'Two\n' }
  const all = audit().sources('docs').build()

  test('takes files from the lanes, names them, and holds on a resume', async () => {
    const agent = scriptedAgent([{ fail: 'refused' }, finds()])
    const options = { cwd: workspace(files), agent }
    await run(all, { ...options, exclude: ['*.lock', 'docs/a.md'] })
    await resume(1, all, { ...options, retryFailed: true })
    expect(agent.tasks.map(({ sources }) => sources)).toEqual([['plan.md'], ['plan.md']])
    expect((await openRun(1, options)).notices).toEqual(['Left out by --exclude: docs/a.md, docs/yarn.lock'])
  })

  test('takes files out of a diff, and may not take them all', async () => {
    const cwd = repository(files)
    write(cwd, { 'docs/a.md': 'Three\n', 'docs/yarn.lock': 'Four\n' })
    const changes = audit().sources({ diff: 'main' }).build()
    const agent = program(`grep -q Three .conductor/changes.diff && ! grep -rq -e Two -e Four . && echo "$ANSWER"`)
    expect((await run(changes, { cwd, agent, exclude: ['yarn.lock'] })).status).toBe('passed')
    expect((await run(changes, { cwd, agent })).status).toBe('failed')
    await expect(run(changes, { cwd, agent, exclude: ['docs'] })).rejects.toThrow('leaves no file to read')
  })
})
