// What a step is given by the runner, and how it answers.
import { spawnSync } from 'node:child_process'
import { appendFileSync, readFileSync } from 'node:fs'
import { join } from 'node:path'

export function variable(name: string): string {
  return process.env[name] || fail(`${name} is not set. This runs only as a step of the Action.`)
}

export const input = (name: string): string => process.env[`INPUT_${name}`]?.trim() ?? ''

export function setOutput(name: string, value: string | number | boolean): void {
  appendFileSync(variable('GITHUB_OUTPUT'), `${name}=${value}\n`)
}

export function annotate(level: 'warning' | 'error', message: string): void {
  console.log(`::${level} title=Conductor::${message.replace(/[%\r\n]/g, encodeURIComponent)}`)
}

export function fail(message: string): never {
  annotate('error', message)
  return process.exit(2)
}

export interface PullRequest {
  readonly number: number
  readonly head: { readonly sha: string }
  readonly base: { readonly ref: string }
}

export function readPullRequest(): PullRequest {
  const event = JSON.parse(readFileSync(variable('GITHUB_EVENT_PATH'), 'utf8')) as { pull_request?: PullRequest }
  return event.pull_request ?? fail('This event has no pull request. Start the workflow with "on: pull_request".')
}

/** By name and not by commit, so that the contract reads the same after the base has moved. */
export const baseRevision = ({ base }: PullRequest): string => `refs/remotes/origin/${base.ref}`

/** Outside the checkout, where a pull request cannot put files. */
export const tempPath = (name: string): string => join(variable('RUNNER_TEMP'), `conductor-${name}`)

export const projectFolder = (): string => join(variable('GITHUB_WORKSPACE'), input('WORKING_DIRECTORY'))

/** What the CLI says on stderr goes to the job's log. */
export function conductor(cwd: string, args: readonly string[], env = process.env): { code: number; stdout: string } {
  const { status, stdout, error } = spawnSync(process.execPath, [variable('CONDUCTOR_CLI'), ...args], {
    cwd,
    env,
    encoding: 'utf8',
    maxBuffer: Infinity,
    stdio: ['ignore', 'pipe', 'inherit'],
  })
  if (error) fail(`Conductor could not be started in ${cwd}: ${error.message}`)
  return { code: status ?? 1, stdout }
}
