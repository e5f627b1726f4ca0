// From the facts and files that a command's job left, to the one result that everything judges.
import { join } from 'node:path'
import type { CommandEnding, CommandResult, TestRun } from '@conductor/contract'
import { msg, parseWorded, toEnglish, type Worded } from '@conductor/contract/internal/text'
import { readIfPresent, sha256 } from '../core/files.ts'
import { type CommandSpec, type JobResult, OUTPUTS_FILE, type ProcessFacts, TESTS_FILE } from '../core/job.ts'
import type { Secrets } from '../core/secrets.ts'
import { stopFailure } from '../dispatch/process-gate.ts'
import { commandText } from '../ledger/state.ts'

/** A deadline outranks the exit code. */
export function judgeEnding(process: ProcessFacts, command: CommandSpec): CommandEnding {
  return toEnglish(wordEnding(process, command))
}

type Ending = Extract<CommandEnding, { kind: 'exited' }> | Worded<Exclude<CommandEnding, { kind: 'exited' }>, 'reason'>

function wordEnding(process: ProcessFacts, command: CommandSpec): Ending {
  const { exitCode, signal, stopped } = process
  const reason = stopFailure(process, command)?.message
  if (reason && stopped === 'timeout') return { kind: 'timed-out', reason }
  if (reason) return { kind: stopped === null || stopped === 'lost' ? 'not-started' : 'killed', reason }
  if (signal !== null) return { kind: 'killed', reason: msg`It was killed by ${signal}.` }
  if (exitCode === null) return { kind: 'not-started', reason: msg`It gave no exit code.` }
  if (command.argv[0] !== 'sh' || (exitCode !== 126 && exitCode !== 127)) return { kind: 'exited', exitCode }
  const reasonOfShell =
    exitCode === 127
      ? msg`The shell could not find the command (exit code 127).`
      : msg`The shell could not run the command (exit code 126).`
  return { kind: 'not-started', reason: reasonOfShell }
}

export interface FinishedCommand {
  readonly command: CommandSpec
  readonly result: JobResult
  /** Where its files are, and how a person is told to find them. */
  readonly folder: string
  readonly log: string
  readonly durationMs?: number | undefined
}

/** `undefined`: its files are gone or changed. */
export function readCommandResult(
  { command, result, folder, log, durationMs = 0 }: FinishedCommand,
  secrets: Secrets,
): CommandResult | undefined {
  const read = (name: string): string | undefined => {
    if (!result.files[name]) return ''
    const bytes = readIfPresent(join(folder, name))
    return bytes && sha256(bytes) === result.files[name] ? bytes.toString() : undefined
  }
  const [stdout, stderr, outputs, report] = ['stdout', 'stderr', OUTPUTS_FILE, TESTS_FILE].map(read)
  if (stdout === undefined || stderr === undefined || outputs === undefined || report === undefined) return undefined
  // A check judges what the command printed, not what was fit to be written down.
  const printed = secrets.restoreDeep({
    stdout,
    stderr,
    outputs: JSON.parse(outputs || '{}') as Record<string, string>,
  })
  const { process, touched = [], reused = false, blocked = [] } = result
  const ending = wordEnding(process, command)
  const tests = command.tests ? secrets.restoreDeep(readTestRun(ending, report)) : null
  return toEnglish({
    ...ending,
    ...printed,
    tests,
    command: commandText(command.argv),
    log,
    touched,
    blocked,
    reused,
    durationMs,
  })
}

/** A report counts only if the command ended by itself. */
type WordedTestRun = TestRun | Worded<Extract<TestRun, { detail: string }>, 'detail'>

function readTestRun(ending: Ending, report: string): WordedTestRun {
  if (ending.kind !== 'exited')
    return { kind: ending.kind === 'timed-out' ? 'timed-out' : 'errored', detail: ending.reason }
  return report ? parseWorded<WordedTestRun>(report) : { kind: 'exit-code-only', exitCode: ending.exitCode }
}
