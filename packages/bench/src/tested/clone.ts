// What the measurements of coverage, mutants and `--affected` share. They change the clone, so give them one to spare.
import { execFileSync, spawnSync } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { RunState } from '@conductor/contract'
import type { Examination } from '@conductor/done'

const BIN = join(import.meta.dirname, '../../../cli/bin/conductor.js')

export const scratch: string = mkdtempSync(join(tmpdir(), 'conductor-bench-'))
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }))

export interface Timed {
  readonly status: number | null
  readonly stdout: string
  readonly ms: number
}

export function time(cwd: string, program: string, ...args: string[]): Timed {
  const began = performance.now()
  const env = { ...process.env, CI: 'true' }
  const { status, stdout } = spawnSync(program, args, { cwd, env, encoding: 'utf8', maxBuffer: Infinity })
  return { status, stdout, ms: Math.round(performance.now() - began) }
}

export const git = (cwd: string, ...args: string[]): string => execFileSync('git', args, { cwd, encoding: 'utf8' })

export interface Done extends Timed {
  readonly state: RunState
  readonly output: Partial<Pick<Examination, 'coverage' | 'mutants' | 'affected' | 'diff'>>
}

/** With `test`, that command is the only check. */
export function runDone(cwd: string, test: string | undefined, ...flags: string[]): Done {
  const config = join(scratch, 'conductor.config.mjs')
  writeFileSync(config, `export default ${JSON.stringify({ done: test ? { checks: { test } } : {} })}`)
  const ran = time(cwd, process.execPath, BIN, 'done', '--json', '--config', config, ...flags)
  const state = JSON.parse(ran.stdout) as RunState
  return { ...ran, state, output: (state.result?.output ?? {}) as Done['output'] }
}

/** The first and last of each run of lines that a commit adds, by path. */
export function listAddedLines(cwd: string, commit: string): Map<string, [number, number][]> {
  const files = git(cwd, 'diff', '--unified=0', '--no-renames', `${commit}^`, commit)
    .split(/^\+\+\+ b\//m)
    .slice(1)
  return new Map(
    files.map((text) => [
      text.slice(0, text.indexOf('\n')),
      [...text.matchAll(/^@@ \S+ \+(\d+)(?:,(\d+))? @@/gm)]
        .map(([, start, count = 1]): [number, number] => [Number(start), Number(start) + Number(count) - 1])
        .filter(([start, end]) => start <= end),
    ]),
  )
}

export const median = (values: readonly number[]): number =>
  values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN
