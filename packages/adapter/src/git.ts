// The one place that starts git. It runs no hook and no monitor, and never refreshes the user's index.
import { type ProgramOptions, type ProgramResult, runProgram, runProgramSync } from './process.ts'

export interface GitOptions extends Pick<ProgramOptions, 'input' | 'signal'> {
  /** Added to this process's environment. */
  readonly env?: Readonly<Record<string, string>>
  /** For a repository of our own: the user's configuration has no say in it. */
  readonly isolated?: boolean
}

const GIT = ['git', '-c', 'core.fsmonitor=false', '-c', 'core.hooksPath=/dev/null']

// Set when Conductor is called from a git hook. They would point every command at the user's repository.
const INHERITED = /^GIT_(DIR|WORK_TREE|INDEX_FILE|PREFIX|COMMON_DIR|OBJECT_DIRECTORY|NAMESPACE)$/

export const isRepositoryVariable = (name: string): boolean => INHERITED.test(name)

const makeEnvironment = ({ isolated, env }: GitOptions): ProgramOptions['env'] => ({
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !isRepositoryVariable(name))),
  GIT_OPTIONAL_LOCKS: '0',
  GIT_LITERAL_PATHSPECS: '1',
  GIT_TERMINAL_PROMPT: '0',
  ...(isolated && { GIT_CONFIG_GLOBAL: '/dev/null', GIT_CONFIG_NOSYSTEM: '1' }),
  ...env,
})

export const tryGit = (cwd: string, args: readonly string[], options: GitOptions = {}): Promise<ProgramResult> =>
  runProgram([...GIT, ...args], { ...options, cwd, env: makeEnvironment(options) })

/** It blocks, and loads nothing. */
export const tryGitSync = (cwd: string, args: readonly string[], options: GitOptions = {}): ProgramResult =>
  runProgramSync([...GIT, ...args], { ...options, cwd, env: makeEnvironment(options) })

/** Either of the two. */
export type Git = typeof tryGit | typeof tryGitSync

/** What git printed, or `undefined` if it failed. It blocks. */
export function askGit(cwd: string, args: readonly string[], options: GitOptions = {}): string | undefined {
  const { problem, stdout } = tryGitSync(cwd, args, options)
  return problem ? undefined : stdout.toString()
}

/** Splits the output of a command given `-z`. */
export const records = (output: Buffer | string): string[] => output.toString().split('\0').filter(Boolean)
