import { existsSync, realpathSync } from 'node:fs'
import { constants } from 'node:os'
import { join, normalize } from 'node:path'
import { msg } from '@conductor/contract/internal/text'
import { isWithin } from '../core/files.ts'
import { type CommandSpec, NO_PROCESS, type ProcessFacts } from '../core/job.ts'
import type { PrivateCopy } from './copies/copies.ts'
import type { Surroundings } from './process/invocation.ts'
import type { NetworkWatch } from './sandbox/confiner.ts'
import type { JobFiles } from './process/logs.ts'
import type { Resources } from './resources.ts'
import { supervise } from './supervise.ts'

const CRASHES = ['SIGSEGV', 'SIGABRT', 'SIGFPE', 'SIGBUS', 'SIGILL'] as const

export interface CommandSetting extends NetworkWatch, Pick<Surroundings, 'counters'> {
  readonly kind: 'command' | 'setup'
  readonly files: JobFiles
  readonly signal: AbortSignal
}

export async function runInCopy(
  { launcher, runPromise }: Resources,
  copy: PrivateCopy,
  command: CommandSpec,
  { signal, ...setting }: CommandSetting,
): Promise<ProcessFacts> {
  if (!hasFolder(copy, normalize(command.cwd ?? '.')))
    return { ...NO_PROCESS, spawnError: msg`The folder ${command.cwd} is not in the workspace.` }
  const request = { argv: command.argv, stdin: command.stdin ?? '', env: command.env ?? {} }
  const cwd = join(copy.path, command.cwd ?? '')
  const context = { ...setting, cwd, own: { read: [], write: [] }, copy: copy.view, quiet: true }
  const { facts, errors } = await runPromise(
    supervise(launcher, command, signal, ({ launch }) => launch(request, context)),
  )
  if (errors.length > 0) throw errors[0]
  // A program that crashes has failed by itself, which is what a test of a crash shows. A shell reports it so too.
  const crash = CRASHES.find((name) => name === facts.signal)
  return crash ? { ...facts, signal: null, exitCode: 128 + constants.signals[crash] } : facts
}

function hasFolder({ layers, view }: PrivateCopy, path: string): boolean {
  const layer = layers.find((one) => existsSync(join(one, path)))
  return layer === undefined ? view.isDependency(path) : isWithin(layer, realpathSync(join(layer, path)))
}
