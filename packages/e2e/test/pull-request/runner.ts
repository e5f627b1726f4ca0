// Runs the steps of the Action as a runner would. The cache and code scanning are stand-ins.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { cpSync, existsSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { BIN, git, read, workspace, write } from '@conductor/test-kit'
import { parse } from 'yaml'
import { startGitHub, TOKEN } from './github.ts'

export const ACTION_FOLDER = join(import.meta.dirname, '../../../action')
export const ACTION = parse(readFileSync(join(ACTION_FOLDER, 'action.yml'), 'utf8'))

/** Only paths and `a == 'b' && …` are understood, which is all that the Action uses. */
const lookUp = (path: string, context: object) => path.split('.').reduce((value, key) => value?.[key], context) ?? ''
const fill = (text: string, context: object) => text.replace(/\$\{\{ (\S+) \}\}/g, (_, path) => lookUp(path, context))
const fillAll = (fields = {}, context: object) =>
  Object.fromEntries(Object.entries(fields).map(([name, text]) => [name, fill(text, context)]))
const holds = (condition: string | undefined, context: object) =>
  (condition?.split(' && ') ?? []).every((part) => {
    const [, path, wanted] = /^(\S+) == '(.*)'$/.exec(part)
    return lookUp(path, context) === wanted
  })

export async function startRunner(repository: string) {
  const github = await startGitHub(repository)
  const server = workspace({})
  mkdirSync(join(server, 'shop'))
  symlinkSync(repository, join(server, 'shop/orders'))
  const cache = new Map<string, string>()
  let runs = 0

  async function runJob(inputs = {}, { checkout = workspace({}), env: jobEnv = {} } = {}) {
    const temp = workspace({ summary: '', path: '' })
    const head = { sha: git(repository, 'rev-parse', 'feature').trim() }
    const event = { pull_request: { number: 7, head, base: { ref: 'main' } } }
    write(temp, { 'event.json': JSON.stringify(event) })
    const context = {
      github: { token: TOKEN, event, run_id: ++runs, run_attempt: 1 },
      runner: { temp },
      steps: {},
      inputs: {},
    }
    const defaults = Object.entries(ACTION.inputs).map(([name, one]) => [name, fill(one.default, context)])
    context.inputs = { ...Object.fromEntries(defaults), conductor: BIN, ...inputs }
    const job = { code: 0, log: '', checkout, sarif: undefined, withToken: [] }

    const actions = {
      'actions/cache/restore': ({ path, 'restore-keys': prefix }) => {
        const key = [...cache.keys()].findLast((one) => one.startsWith(prefix))
        if (key) cpSync(cache.get(key), path, { recursive: true })
      },
      'actions/cache/save': ({ path, key }) => void cache.set(key, path),
      'github/codeql-action/upload-sarif': ({ sarif_file: file }) =>
        (job.sarif = JSON.parse(readFileSync(file, 'utf8'))),
    }
    const env = {
      PATH: process.env.PATH,
      HOME: workspace({}),
      RUNNER_TEMP: temp,
      GITHUB_ACTION_PATH: ACTION_FOLDER,
      GITHUB_API_URL: github.env.GITHUB_API_URL,
      GITHUB_EVENT_PATH: join(temp, 'event.json'),
      GITHUB_PATH: join(temp, 'path'),
      GITHUB_REPOSITORY: github.env.GITHUB_REPOSITORY,
      GITHUB_SERVER_URL: `file://${server}`,
      GITHUB_STEP_SUMMARY: join(temp, 'summary'),
      GITHUB_WORKSPACE: checkout,
      ...jobEnv,
    }

    async function runScript(step, output: string) {
      const own = { ...env, GITHUB_OUTPUT: output, ...fillAll(step.env, context) }
      if (Object.values(own).includes(TOKEN)) job.withToken.push(step.name)
      const child = spawn('bash', ['--noprofile', '--norc', '-eo', 'pipefail', '-c', step.run], {
        cwd: checkout,
        env: own,
      })
      for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (job.log += text))
      ;[job.code] = await once(child, 'close')
      const lines = existsSync(output) ? readFileSync(output, 'utf8').trim().split('\n') : []
      context.steps[step.id] = { outputs: Object.fromEntries(lines.map((line) => line.split(/=(.*)/))) }
    }

    for (const [index, step] of ACTION.runs.steps.entries()) {
      if (job.code !== 0 || !holds(step.if, context)) continue
      if (step.uses) actions[step.uses.split('@')[0]](fillAll(step.with, context))
      else await runScript(step, join(temp, `output-${index}`))
    }
    const reports = context.steps.run?.outputs.ran === 'true' && context.steps.run.outputs.reports
    return { ...job, summary: read(temp, 'summary'), state: reports && JSON.parse(read(reports, 'run.json')) }
  }
  return { github, cache, runJob }
}
