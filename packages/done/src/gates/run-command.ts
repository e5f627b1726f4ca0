import { stripVTControlCharacters } from 'node:util'
import type { Command, Tree } from '@conductor/contract'
import type { ProjectCheck } from '../checks/types.ts'
import type { TestCase } from '../syntax/test-cases.ts'

export interface Ran {
  /** `null`: it did not start, or did not end by itself. That is neither a pass nor a failing test. */
  readonly exitCode: number | null
  readonly output: string
}

/** A test command that passes on the changed tree. */
export interface Suite extends ProjectCheck {
  /** What must run before it in a fresh copy. */
  readonly build?: Command | undefined
}

export async function runCommand(tree: Tree, command: Command): Promise<Ran> {
  try {
    const { exitCode, stdout, stderr } = await tree.exec(command)
    return { exitCode, output: stripVTControlCharacters(`${stdout}\n${stderr}`) }
  } catch (error) {
    return { exitCode: null, output: (error as Error).message }
  }
}

export async function runSuite(tree: Tree, { build, command }: Suite): Promise<Ran> {
  const built = build === undefined ? undefined : await runCommand(tree, build)
  return built && built.exitCode !== 0 ? built : runCommand(tree, command)
}

/** Runs the suites in one copy, up to the first that does not pass. */
export async function runSuites(tree: Tree, suites: readonly Suite[]): Promise<Ran> {
  for (const suite of suites) {
    const ran = await runSuite(tree, suite)
    if (ran.exitCode !== 0) return ran
  }
  return { exitCode: 0, output: '' }
}

const FAILURE = /[✖✕×✗✘●]|\bnot ok\b|FAIL|ERROR|\(fail\)|^\s*\d+\) |\berror(?:\[\w+\]| TS\d+)?:|\w+Error\b/
const NOISE = /^\s*(?:$|at |[✔✓ℹ▶]|ok |# Subtest|duration_ms|---$|\.\.\.$|\? )|\.\.\. ok$|\bPASSED\b|node:internal/
const LONGEST_LINE = 300

export const failureLines = ({ output }: Ran): string[] =>
  output.split('\n').filter((line) => FAILURE.test(line) && !NOISE.test(line))

/** Whether a runner's report of failures names this test. A script is named only by its exit code. */
export function namesTest(failures: readonly string[], { name, isScript }: TestCase): boolean {
  if (isScript) return true
  // A title may have placeholders, which the runner fills in.
  const parts = name.split(/\$\{.*?\}|%\w|\$\w+/).map((part) => part.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'))
  const title = new RegExp(`(?<!\\w)${parts.join('.*')}(?!\\w)`)
  return /\w/.test(parts.join('')) && failures.some((line) => title.test(line))
}

/**
 * The part of a failed command's output that says what failed: from the first failure on, or else the end.
 * If the output holds `wanted`, the part reaches that far. Of a command that passed, it is the end.
 */
export function excerpt({ exitCode, output }: Ran, most: number, wanted = ''): string {
  if (exitCode === 0) return shorten(output.trim().split('\n').slice(-most))
  const [sought] = wanted.trim().split('\n')
  const isWanted = (line: string): boolean => !!sought && line.includes(sought)
  const lines = output.split('\n').filter((line) => !NOISE.test(line) || isWanted(line))
  const failure = lines.findIndex((line) => FAILURE.test(line) || isWanted(line))
  const first = Math.max(failure, lines.findIndex(isWanted) - Math.floor(most / 2))
  const start = Math.max(0, Math.min(failure < 0 ? Infinity : first, lines.length - most))
  return shorten(lines.slice(start, start + most))
}

const shorten = (lines: readonly string[]): string =>
  lines.map((line) => line.trimEnd().slice(0, LONGEST_LINE).toWellFormed()).join('\n')
