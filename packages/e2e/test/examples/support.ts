import { spawnSync } from 'node:child_process'
import { cpSync, mkdirSync, writeFileSync } from 'node:fs'
import { delimiter, dirname, join } from 'node:path'
import { BIN, workspace } from '@conductor/test-kit'

export const ROOT = join(import.meta.dirname, '../../../..')
export const EXAMPLES = join(ROOT, 'examples')

/** A scratch copy of an example with no node_modules, and a shell in it that has `conductor` on its PATH. */
export function copyOf(example: string, folder = '.') {
  const scratch = workspace({})
  cpSync(join(EXAMPLES, example), join(scratch, example), {
    recursive: true,
    filter: (path) => !path.endsWith('.conductor'),
  })
  const cwd = join(scratch, example, folder)
  const bin = join(scratch, 'bin')
  mkdirSync(bin)
  writeFileSync(join(bin, 'conductor'), `#!/bin/sh\nexec "${process.execPath}" "${BIN}" "$@"\n`, { mode: 0o755 })
  const env = {
    PATH: [bin, dirname(process.execPath), process.env.PATH].join(delimiter),
    HOME: scratch,
    LANG: 'C.UTF-8',
  }
  return {
    cwd,
    sh: (command: string) => spawnSync('sh', ['-c', command], { cwd, env, encoding: 'utf8' }),
    write: (path: string, content: string) => {
      mkdirSync(dirname(join(cwd, path)), { recursive: true })
      writeFileSync(join(cwd, path), content)
    },
  }
}

/** A conductor.config.ts whose agents are scripted. `agents` is source text. */
export function config(agents: string): string {
  const testing = JSON.stringify(join(ROOT, 'packages/testing/src/index.ts'))
  return `import { scriptedAgent, scriptedReviewer } from ${testing}\nexport default { agents: ${agents} }\n`
}
