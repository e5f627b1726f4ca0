import { type Command, durationMs } from '@conductor/contract'
import { readText, toEnglish } from '@conductor/contract/internal/text'
import type { CommandSpec } from '../core/job.ts'

export const toArgv = (command: Command): readonly string[] =>
  typeof command === 'string' ? ['sh', '-c', command] : 'argv' in command ? command.argv : command

export const withTests = (command: Command): Command =>
  typeof command === 'string' || !('argv' in command) ? { argv: toArgv(command), tests: {} } : { tests: {}, ...command }

export function commandSpec(command: Command, timeoutMs: number): CommandSpec {
  if (typeof command === 'string' || !('argv' in command)) return { argv: toArgv(command), timeoutMs }
  const { timeout, ...rest } = command
  const label = readText(command, 'label')
  return toEnglish({
    ...rest,
    ...(label && { label }),
    timeoutMs: timeout === undefined ? timeoutMs : durationMs(timeout),
  })
}
