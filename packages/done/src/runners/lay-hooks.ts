// Puts the hooks in a folder, and gives the variables that lead every runner to them.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { delimiter, join } from 'node:path'
import type { TestOptions } from '@conductor/contract'

type Environment = Readonly<Record<string, string>>

export interface Hooks {
  /** Variables to set. */
  readonly env: Environment
  /** Variables to remove. */
  readonly unset: readonly string[]
}

/** These tell a runner that it is part of another's run. With the first, `node --test` runs nothing and exits 0. */
const INHERITED =
  /^(NODE_TEST_(CONTEXT|WORKER_ID)|PYTEST_(CURRENT_TEST|XDIST_WORKER.*)|(JEST|MOCHA)_WORKER_ID|VITEST(_(WORKER|POOL)_ID)?|CONDUCTOR_TEST_(RUNNER|FILE|CASE))$/
const SHIMMED = ['node', 'python', 'python3', 'pytest', 'go', 'cargo']

const resolveProgram = (name: string): string => createRequire(import.meta.url).resolve(name)

const findPrograms = (): Record<string, string> => ({
  'preload.cjs': resolveProgram('@conductor/done/programs/preload.cjs'),
  'report.cjs': resolveProgram('@conductor/done/programs/report.cjs'),
  'probes.cjs': resolveProgram('@conductor/done/programs/probes.cjs'),
  'node-test.cjs': resolveProgram('@conductor/done/programs/node-test.cjs'),
  'vitest.cjs': resolveProgram('@conductor/done/programs/vitest.cjs'),
  'jest.cjs': resolveProgram('@conductor/done/programs/jest.cjs'),
  'mocha.cjs': resolveProgram('@conductor/done/programs/mocha.cjs'),
  'ava.cjs': resolveProgram('@conductor/done/programs/ava.cjs'),
  'tape.cjs': resolveProgram('@conductor/done/programs/tape.cjs'),
  'go.sh': resolveProgram('@conductor/done/programs/go.sh'),
  'go-text.awk': resolveProgram('@conductor/done/programs/go-text.awk'),
  'cargo.sh': resolveProgram('@conductor/done/programs/cargo.sh'),
  'python/sitecustomize.py': resolveProgram('@conductor/done/programs/sitecustomize.py'),
  'python/probes.py': resolveProgram('@conductor/done/programs/probes.py'),
  'python/report.py': resolveProgram('@conductor/done/programs/report.py'),
  'python/pytest_hook.py': resolveProgram('@conductor/done/programs/pytest_hook.py'),
  'python/unittest_hook.py': resolveProgram('@conductor/done/programs/unittest_hook.py'),
})

/**
 * `folder` is empty, and the command can write to it. `env` is what the command would get, and `only` holds absolute
 * paths. A hook finds its settings beside itself, since task runners drop variables that they do not know.
 */
export function layHooks(folder: string, env: Environment, { only, probes, bail }: TestOptions): Hooks {
  for (const name of ['reports', 'python', 'bin']) mkdirSync(join(folder, name))
  for (const [name, source] of Object.entries(findPrograms())) writeFileSync(join(folder, name), readFileSync(source))
  writeFileSync(join(folder, 'only.json'), JSON.stringify(only ?? null))
  if (probes) mkdirSync(join(folder, 'hits'))
  if (bail) writeFileSync(join(folder, 'bail'), '')
  if (only) writeFileSync(join(folder, 'only.txt'), only.map((path) => `${path}\n`).join(''))

  // A script may ask whether a program exists, so one that is missing gets no shim.
  const searched = env.PATH?.split(delimiter) ?? []
  const shim = readFileSync(resolveProgram('@conductor/done/programs/shim.sh'))
  for (const name of SHIMMED)
    if (searched.some((place) => existsSync(join(place, name))))
      writeFileSync(join(folder, 'bin', name), shim, { mode: 0o755 })

  return {
    env: {
      NODE_OPTIONS: `--require ${JSON.stringify(join(folder, 'preload.cjs'))} ${env.NODE_OPTIONS ?? ''}`.trim(),
      PYTHONPATH: [join(folder, 'python'), env.PYTHONPATH].filter(Boolean).join(delimiter),
      ...(env.PATH && { PATH: join(folder, 'bin') + delimiter + env.PATH }),
      ...(probes && { CONDUCTOR_HITS: join(folder, 'hits') }),
      // A task runner's cached pass runs no test.
      TURBO_FORCE: 'true',
      NX_SKIP_NX_CACHE: 'true',
    },
    unset: Object.keys(env).filter((name) => INHERITED.test(name)),
  }
}
