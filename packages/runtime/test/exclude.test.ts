import { readFileSync } from 'node:fs'
import { gunzipSync } from 'node:zlib'
import { check } from '@conductor/contract'
import { describe, expect, test } from 'vitest'
import { exportRun, openRun, resume, run, verify } from '../src/index.ts'
import { audit, finds, git, PLAN, program, repository, scriptedAgent, workspace, write } from './support.ts'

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

  const SECRET = 'The combination is 4711'
  const readBundle = async (cwd, id) => {
    const { path } = await exportRun(id, { cwd })
    expect((await verify(path)).ok).toBe(true)
    return gunzipSync(readFileSync(path)).toString()
  }
  function secretProject() {
    const cwd = repository({ ...files, 'secret.txt': `${SECRET}\n`, 'AGENTS.md': `${SECRET}\n` })
    write(cwd, { 'docs/a.md': 'Three\n', 'secret.txt': `${SECRET}, still\n` })
    return cwd
  }
  const exclude = ['secret.txt', 'AGENTS.md']

  test('no lane, check or bundle gets the file, by any way', async () => {
    const cwd = secretProject()
    const look = `{ cat secret.txt ${cwd}/secret.txt; git show HEAD:secret.txt; git log -p; git -C ${cwd} show HEAD:secret.txt; } >&2`
    const contract = audit()
      .sources({ diff: 'main' })
      .accept(check.command('looks', `${look}; true`))
      .build()
    const options = { cwd, agent: program(`cat >&2; ${look}; echo "$ANSWER"`) }
    expect((await run(contract, { ...options, exclude })).status).toBe('passed')
    expect(await readBundle(cwd, 1)).not.toContain(SECRET)
    await run(contract, options)
    expect(await readBundle(cwd, 2)).toContain(SECRET)
  })

  test('nor does the bundle of a run that starts from one that had it', async () => {
    const cwd = secretProject()
    git(cwd, 'add', '--all')
    const contract = audit().sources({ diff: 'main' }).build()
    await run(contract, { cwd, agent: scriptedAgent(finds()) })
    await run(contract, { cwd, agent: scriptedAgent(finds()), since: 1, exclude })
    expect(await readBundle(cwd, 2)).not.toContain(SECRET)
  })
})
