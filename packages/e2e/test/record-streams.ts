// `npm run record-streams`: runs each real harness against the scripted model, and saves what it printed and logged
// under its adapter's test/fixtures. Run it when a pinned harness changes.
import { mkdtempSync, realpathSync, rmSync } from 'node:fs'
import { hostname, tmpdir } from 'node:os'
import { join, relative } from 'node:path'
import { claude } from '@conductor/adapter-claude'
import { codex } from '@conductor/adapter-codex'
import { dsh } from '@conductor/adapter-dsh'
import {
  type Adapter,
  check,
  defineContract,
  evidence,
  type Host,
  negativeCase,
  type SpawnRequest,
} from '@conductor/contract'
import { harnessEnv } from '@conductor/harnesses'
import { run } from '@conductor/runtime'
import { filesUnder, read, write } from '@conductor/test-kit/files'
import { RECORDED_ANSWER, type RecordedProcess } from '@conductor/test-kit/recording'
import { type ModelStep, scriptedModel } from '@conductor/testing'

const SCRIPTS: Record<string, ModelStep[]> = {
  answer: [{ read: 'plan.md' }, { answer: RECORDED_ANSWER }],
  'bad-key': [{ httpError: 401 }],
  'rate-limit': [{ httpError: 429, retryAfter: 1 }],
  'cut-stream': [{ cut: '{"status":"done","summ' }],
}

const CHECKOUT = join(import.meta.dirname, '../../..')
/** The logs that adapters read: Codex's rollout, and dsh's session. */
const LOG = /^(?:codex\/sessions|log)\/.*\.jsonl$/
/** Longer strings are prompts, which no adapter reads. */
const LONGEST_STRING = 300
const PROMPT_LISTS = new Set(['tools', 'sections'])

const contract = defineContract('recorded')
  .goal('Read the plan.')
  .sources('plan.md')
  .deliver({ findings: true })
  .evidence(evidence.quote())
  .accept(check.that('has a summary', ({ summary }) => summary !== ''))
  .reject(negativeCase.missingPath())
  .budget({ timeout: '2m', retries: 0, repairs: 0 })
  .build()

function parseLine(line: string): unknown {
  try {
    return JSON.parse(line, (key, value) => {
      if (PROMPT_LISTS.has(key) && Array.isArray(value)) return []
      return typeof value === 'string' && value.length > LONGEST_STRING ? '[cut]' : value
    })
  } catch {
    return line
  }
}

async function recordProcess(host: Host, request: SpawnRequest): Promise<RecordedProcess> {
  const { onLine } = request
  const lines: unknown[] = []
  const follow = (line: string): void => {
    lines.push(parseLine(line))
    onLine?.(line)
  }
  const exit = await host.spawn({ ...request, ...(onLine && { onLine: follow }) })
  const folder = request.cwd ?? host.scratch
  const paths = filesUnder(folder).map((file) => relative(folder, file))
  const logs = paths
    .filter((path) => LOG.test(path))
    .map((path) => [path, read(folder, path).trimEnd().split('\n').map(parseLine)])
  return { ...(onLine && { lines }), logs: Object.fromEntries(logs), exit }
}

async function record(makeAdapter: (options: { env: Record<string, string> }) => Adapter, script: ModelStep[]) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'conductor-record-')))
  const model = await scriptedModel(script)
  try {
    write(root, { 'work/plan.md': 'We launch in June.\n' })
    const real = makeAdapter({ env: harnessEnv({ home: join(root, 'home'), modelUrl: model.url }) })
    const processes: RecordedProcess[] = []
    const paths = new Map<string, string>()
    let schema: unknown
    const agent: Adapter = {
      ...real,
      run(task, host) {
        schema = task.schema
        paths.set(task.cwd, '/snapshot').set(task.artifacts, '/artifacts').set(host.scratch, '/scratch')
        const spawn = async (request: SpawnRequest) => {
          const recorded = await recordProcess(host, request)
          processes.push(recorded)
          return recorded.exit
        }
        return real.run(task, { ...host, spawn })
      },
    }
    await run(contract, { cwd: join(root, 'work'), agent, sandbox: 'required' })
    let text = JSON.stringify({ version: (await real.probe()).version, schema, processes })
    paths.set(root, '/recording').set(CHECKOUT, '/checkout')
    // dsh names a folder after the path that it works in.
    for (const [path, name] of paths)
      text = text.replaceAll(path, name).replaceAll(path.replaceAll('/', '-'), name.replace('/', '-'))
    return `${text.replaceAll(`"${hostname()}"`, '"host"')}\n`
  } finally {
    await model.close()
    rmSync(root, { recursive: true, force: true })
  }
}

for (const [harness, makeAdapter] of Object.entries({ claude, codex, dsh })) {
  for (const [name, script] of Object.entries(SCRIPTS)) {
    const file = `packages/adapter-${harness}/test/fixtures/${name}.json`
    write(CHECKOUT, { [file]: await record(makeAdapter, script) })
    console.log(file)
  }
}
