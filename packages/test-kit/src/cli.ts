// Runs the built CLI. Whatever is still running is killed after the test.
import { spawn } from 'node:child_process'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'

export const BIN = join(import.meta.dirname, '../../cli/bin/conductor.js')

interface LaunchOptions {
  readonly env?: Readonly<Record<string, string | undefined>>
  readonly input?: string
  /** A program that runs the CLI, with its arguments. */
  readonly through?: readonly string[]
  /** Flags for Node. */
  readonly node?: readonly string[]
}

interface Ended {
  readonly code: number | null
  readonly signal: string | null
  readonly stdout: string
  readonly stderr: string
}

export function launch(cwd: string, args: readonly string[], options: LaunchOptions = {}) {
  const { env = {}, input = '', through = [], node = [] } = options
  const [file = '', ...rest] = [...through, process.execPath, ...node, BIN, ...args]
  const child = spawn(file, rest, { cwd, env: { PATH: process.env.PATH, HOME: cwd, ...env } })
  onTestFinished(() => void child.kill('SIGKILL'))
  const output = { stdout: '', stderr: '' }
  for (const name of ['stdout', 'stderr'] as const)
    child[name].setEncoding('utf8').on('data', (text: string) => (output[name] += text))
  child.stdin.on('error', () => {}).end(input)
  const ended = new Promise<Ended>((resolve) => {
    child.on('close', (code, signal) => resolve({ code, signal, ...output }))
  })
  return { child, output, ended }
}

export const conductor = (cwd: string, ...args: string[]): Promise<Ended> => launch(cwd, args).ended

/** What the command prints with `--json`, and its exit code as `code`. */
export async function json(cwd: string, ...args: string[]) {
  const { code, stdout } = await conductor(cwd, ...args, '--json')
  return { code, ...JSON.parse(stdout) }
}

/** The CLI in a real terminal, which `script` provides. */
export function inTerminal(cwd: string, args: readonly string[]) {
  const command = `stty cols 100 rows 30; exec ${[process.execPath, BIN, ...args].join(' ')}`
  const child = spawn('script', ['--quiet', '--return', '--command', command, '/dev/null'], {
    cwd,
    env: { PATH: process.env.PATH, HOME: cwd, TERM: 'xterm', SHELL: '/bin/sh' },
  })
  onTestFinished(() => void child.kill('SIGKILL'))
  const terminal = {
    screen: '',
    type: (text: string) => child.stdin.write(text),
    ended: new Promise<number | null>((resolve) => child.on('close', resolve)),
  }
  child.stdout.setEncoding('utf8').on('data', (text: string) => (terminal.screen += text))
  return terminal
}
