import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { runProgram } from '@conductor/adapter/internal/process'
import { WordedError } from '@conductor/contract/internal/text'
import type { Environment } from './options.ts'

/** The flags that dsh's headless profile lists in its help. Printing it boots dsh, so it gets an empty home. */
export async function askFlags(program: string, { PATH }: Environment): Promise<ReadonlySet<string>> {
  const home = await mkdtemp(join(tmpdir(), 'conductor-dsh-'))
  try {
    const { stdout, problem } = await runProgram([program, '--profile', 'headless', '--help'], {
      cwd: home,
      env: { PATH, HOME: home, DSH_HOME: join(home, '.dsh'), DSH_TELEMETRY_DISABLED: '1' },
      timeoutMs: 120_000,
    })
    if (problem) throw new WordedError(problem)
    return new Set(stdout.toString().match(/(?<=^\s+(?:-\w, )?)--[\w-]+/gm))
  } finally {
    await rm(home, { recursive: true, force: true })
  }
}
