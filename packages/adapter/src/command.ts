import { hash } from 'node:crypto'
import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { basename, dirname, isAbsolute, join, resolve } from 'node:path'
import type { Adapter, Host, Task } from '@conductor/contract'
import { type Capabilities, msg, type Reply } from '@conductor/contract/internal/text'
import { findProgram } from './find-program.ts'
import { spawnOnly } from './spawn-only.ts'
import { ownAdapter } from './own-adapter.ts'

export interface CommandOptions {
  /** Shown in reports. Defaults to the program's file name. */
  readonly name?: string
  /** Added to the allow-listed environment. */
  readonly env?: Readonly<Record<string, string | undefined>>
  /** The family of the model behind the program, for `.review({ family: 'different' })`. */
  readonly family?: string
  /** State of the program's own that stays writable in the sandbox. */
  readonly writable?: readonly string[]
  /** What it may reach from the sandbox, as in `allowHosts`. */
  readonly hosts?: readonly string[]
  /** Its other files in the home folder or the workspace, which the sandbox hides. */
  readonly readable?: readonly string[]
}

/**
 * Any program as an agent. It runs in the lane's snapshot, gets the prompt on stdin and prints its answer on stdout.
 * `CONDUCTOR_TASK` names a JSON file with the task, and `CONDUCTOR_ARTIFACTS` the folder for artifacts.
 */
export function command(program: string | readonly string[], options: CommandOptions = {}): Adapter {
  const [first = '', ...args] = [program].flat()
  const file = first.includes('/') ? resolve(first) : first

  async function probe(): Promise<Capabilities> {
    const installed = findProgram(file) !== undefined
    const problem = existsSync(file)
      ? msg`${file} is not an executable file. Run: chmod +x ${file}`
      : msg`${file} was not found. Check its path.`
    const family = options.family ?? null
    return {
      installed,
      version: hashProgram(file, args),
      family,
      continues: false,
      reportsTokens: false,
      reportsCost: false,
      ...(!installed && { problem }),
    }
  }

  async function run(task: Task, host: Host): Promise<Reply> {
    const { role, lane, attempt, prompt, schema, findings, criteria, appeal, model, lang, work } = task
    const taskFile = join(host.scratch, `task-${attempt}.json`)
    // Exclusive, because an earlier attempt could have left a link of this name.
    writeFileSync(
      taskFile,
      JSON.stringify({ role, lane, attempt, prompt, schema, findings, criteria, appeal, model, lang, work }),
      {
        flag: 'wx',
      },
    )
    const exit = await host.spawn({
      argv: [file, ...args],
      stdin: prompt,
      env: { ...options.env, CONDUCTOR_TASK: taskFile, CONDUCTOR_ARTIFACTS: task.artifacts },
      hosts: options.hosts ?? [],
      readable: [...listOwnFiles(file, args), ...(options.readable ?? []).map((path) => resolve(path))],
      writable: options.writable ?? [],
    })
    if (!exit.truncated) return { status: 'answered', answer: exit.stdout }
    return {
      status: 'failed',
      failure: {
        code: 'output_limit',
        message: msg`The program printed more than the limit of 8 MiB for an answer. Send logs to stderr.`,
      },
    }
  }

  return spawnOnly(ownAdapter({ name: options.name ?? basename(file), probe, run }))
}

/** The packages that a program, or the script that it is given, may load from the folders above it. */
function listOwnFiles(program: string, args: readonly string[]): string[] {
  const listAbove = (path: string): string[] =>
    dirname(path) === path
      ? []
      : [
          ...['node_modules', 'package.json', '.venv'].map((name) => join(dirname(path), name)),
          ...listAbove(dirname(path)),
        ]
  return [program, ...args].filter((word) => isAbsolute(word) && existsSync(word)).flatMap(listAbove)
}

/** A file that is larger, such as an interpreter, is known by its size. */
const MAX_HASHED_BYTES = 4 * 1024 * 1024

/** A program has no version to ask for. This stands for one, so that its earlier answers are not reused after an edit. */
function hashProgram(file: string, args: readonly string[]): string {
  const describe = (path: string): string | number | null => {
    try {
      const stat = statSync(path)
      if (!stat.isFile()) return null
      return stat.size > MAX_HASHED_BYTES ? stat.size : hash('sha256', readFileSync(path))
    } catch {
      return null
    }
  }
  const parts = [describe(findProgram(file) ?? file), ...args.map((arg) => describe(arg) ?? arg)]
  return hash('sha256', JSON.stringify(parts)).slice(0, 12)
}
