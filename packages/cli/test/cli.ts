import { spawn } from 'node:child_process'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'

export * from '../../runtime/test/support.ts'

export const BIN = join(import.meta.dirname, '../bin/conductor.js')

/** Starts the built CLI. `through` is a program that runs it, and `node` has flags for Node. */
export function launch(cwd, args, { env = {}, input = '', through = [], node = [] } = {}) {
  const [file, ...rest] = [...through, process.execPath, ...node, BIN, ...args]
  const child = spawn(file, rest, { cwd, env: { PATH: process.env.PATH, HOME: cwd, ...env } })
  onTestFinished(() => void child.kill('SIGKILL'))
  const output = { stdout: '', stderr: '' }
  for (const name of ['stdout', 'stderr']) child[name].setEncoding('utf8').on('data', (text) => (output[name] += text))
  child.stdin.on('error', () => {}).end(input)
  const ended = new Promise((resolve) => child.on('close', (code, signal) => resolve({ code, signal, ...output })))
  return { child, output, ended }
}

export const conductor = (cwd, ...args) => launch(cwd, args).ended

export async function json(cwd, ...args) {
  const { code, stdout } = await conductor(cwd, ...args, '--json')
  return { code, ...JSON.parse(stdout) }
}

/** A JSON contract for findings in plan.md. */
export const contract = (fields = {}) =>
  JSON.stringify({
    name: 'audit',
    goal: 'Review the plan.',
    sources: ['plan.md'],
    deliver: { findings: true },
    evidence: { kind: 'quote' },
    accept: [{ kind: 'command', name: 'the plan is there', command: 'test -s plan.md' }],
    reject: [{ kind: 'missingPath' }],
    ...fields,
  })

export const DECISION = { decisions: { next: { question: 'What now?', options: { fix: 'Fix it', wait: 'Wait' } } } }

/** The CLI in a real terminal, which `script` provides. */
export function inTerminal(cwd, args) {
  const command = `stty cols 100 rows 30; exec ${[process.execPath, BIN, ...args].join(' ')}`
  const child = spawn('script', ['--quiet', '--return', '--command', command, '/dev/null'], {
    cwd,
    env: { PATH: process.env.PATH, HOME: cwd, TERM: 'xterm', SHELL: '/bin/sh' },
  })
  onTestFinished(() => void child.kill('SIGKILL'))
  const terminal = {
    screen: '',
    type: (text) => child.stdin.write(text),
    ended: new Promise((resolve) => child.on('close', resolve)),
  }
  child.stdout.setEncoding('utf8').on('data', (text) => (terminal.screen += text))
  return terminal
}
