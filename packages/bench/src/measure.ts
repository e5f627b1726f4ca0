import { spawn } from 'node:child_process'
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import type { Readable } from 'node:stream'
import { text } from 'node:stream/consumers'

export const PACKAGE = dirname(import.meta.dirname)
export const ROOT = join(PACKAGE, '../..')
export const SCRATCH = mkdtempSync(join(tmpdir(), 'conductor-bench-'))
process.on('exit', () => rmSync(SCRATCH, { recursive: true, force: true, maxRetries: 10 }))
// What the measured runs keep in the temp folder goes with the benchmark.
process.env.TMPDIR = SCRATCH

/** The CLI as it is installed: its own files, away from the checkout. */
export const INSTALLED = join(SCRATCH, 'cli')
for (const part of ['bin', 'dist', 'package.json'])
  cpSync(join(ROOT, 'packages/cli', part), join(INSTALLED, part), { recursive: true })

/** In one place, like the peers' scripts, so that Node's compile cache has them after the first round. */
export const PLAYBOOKS = join(SCRATCH, 'playbooks')
cpSync(join(PACKAGE, 'workloads'), PLAYBOOKS, { recursive: true })

export interface Sample {
  readonly ms: number
  readonly mib: number
  /** stdout and stderr. */
  readonly output: string
}

export interface Launch {
  readonly cwd?: string
  readonly env?: Readonly<Record<string, string | undefined>>
  /** Any other exit code ends the benchmark: a figure for work that failed means nothing. */
  readonly exitCode?: number
  readonly nodeFlags?: readonly string[]
}

/** The wall time of a whole process. */
export async function timed(
  file: string,
  args: readonly string[],
  { cwd, env = process.env, exitCode = 0 }: Launch = {},
): Promise<Sample> {
  const began = performance.now()
  const child = spawn(file, args, { cwd, env, stdio: ['ignore', 'pipe', 'pipe', 'pipe'] })
  const streams = Promise.all(child.stdio.slice(1).map((stream) => text(stream as Readable)))
  const code = await new Promise((resolve, reject) => child.on('exit', resolve).on('error', reject))
  const ms = performance.now() - began
  const [stdout = '', stderr = '', peak] = await streams
  if (code !== exitCode)
    throw new Error(`${file} ${args.join(' ')} exited with ${String(code)}:\n${(stdout + stderr).slice(-2000)}`)
  return { ms, mib: Number(peak) / 1024, output: stdout + stderr }
}

export const node = (args: readonly string[], launch: Launch = {}): Promise<Sample> =>
  timed(
    process.execPath,
    ['--require', join(PACKAGE, 'workloads/peak.cjs'), ...(launch.nodeFlags ?? []), ...args],
    launch,
  )

export const conductor = (args: readonly string[], launch?: Launch): Promise<Sample> =>
  node([join(INSTALLED, 'bin/conductor.js'), ...args], launch)

/** The median of each contender. They take turns, so that a busy moment hits all alike. */
export async function race<Name extends string>(
  rounds: number,
  contenders: Readonly<Record<Name, () => Promise<Sample>>>,
): Promise<Record<Name, Sample>> {
  const entries = Object.entries<() => Promise<Sample>>(contenders).map(([name, run]) => ({
    name,
    run,
    samples: [] as Sample[],
  }))
  for (let round = 0; round < rounds; round++) for (const { run, samples } of entries) samples.push(await run())
  const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN
  const medians = entries.map(({ name, samples }) => [
    name,
    { ms: median(samples.map(({ ms }) => ms)), mib: median(samples.map(({ mib }) => mib)), output: samples[0]?.output },
  ])
  return Object.fromEntries(medians) as Record<Name, Sample>
}

export const PLAN = '# Launch plan\nWe ship on 30 February.\nBackups are not tested.\n'
export const SOUND = `echo '{"status":"done","summary":"Done.","findings":[],"output":{"ok":true}}'`

/** A new workspace with the plan and `./agent`: a shell script with this body. */
export function workspace(agent = SOUND, files: Readonly<Record<string, string>> = {}): string {
  const cwd = mkdtempSync(join(SCRATCH, 'w-'))
  writeFileSync(join(cwd, 'agent'), `#!/bin/sh\n${agent}\n`, { mode: 0o755 })
  for (const [name, content] of Object.entries({ 'plan.md': PLAN, ...files })) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true })
    writeFileSync(join(cwd, name), content)
  }
  return cwd
}

export const steps = (mode: string, n: number, sandbox = 'off', launch: Launch = {}): Promise<Sample> =>
  conductor(
    ['run', join(PLAYBOOKS, 'steps.ts'), '--mode', mode, '--n', String(n), '--agent', './agent', '--sandbox', sandbox],
    {
      cwd: workspace(),
      ...launch,
    },
  )

export const audit = (args: readonly string[], launch: Launch): Promise<Sample> =>
  conductor(['run', join(PLAYBOOKS, 'audit.ts'), '--agent', './agent', ...args], launch)

export const ratio = (a: Sample, b: Sample, digits = 1): string => (a.ms / b.ms).toFixed(digits)
export const seconds = ({ ms }: Sample): string => (ms < 1000 ? `${Math.round(ms)} ms` : `${(ms / 1000).toFixed(1)} s`)

export type Table = readonly (readonly string[])[]
