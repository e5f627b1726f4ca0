import { readdirSync, watch } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { conductor, contract, launch, program, workspace } from './cli.ts'

test('SIGTERM lets an apply and an undo finish', async () => {
  const writing = contract({
    sources: ['src'],
    deliver: { patch: { write: ['src'] } },
    evidence: { kind: 'none', reason: 'A patch has no anchors.' },
    accept: [{ kind: 'command', name: 'runs', command: 'true' }],
    reject: undefined,
  })
  const cwd = workspace({ 'src/first': 'x', 'c.json': writing })
  const agent = program(`for n in $(seq 300); do echo $n > src/$n; done; echo '{"status":"done","summary":"Done."}'`)
  await conductor(cwd, 'run', 'c.json', '--agent', agent)

  for (const [args, files] of [
    [['apply', '1', '--yes'], 301],
    [['undo', '1'], 1],
  ] as const) {
    const { child, ended } = launch(cwd, args)
    const watcher = watch(join(cwd, 'src'), () => child.killed || child.kill('SIGTERM'))
    const { signal } = await ended
    watcher.close()
    expect([child.killed, signal, readdirSync(join(cwd, 'src')).length]).toEqual([true, null, files])
  }
})
