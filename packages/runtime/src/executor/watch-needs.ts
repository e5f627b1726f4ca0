// For a command that fails or skips a test: what it needed of the user's machine, and did not get.
import { homedir } from 'node:os'
import { join } from 'node:path'
import type { Blocked, TestResult, TestRun } from '@conductor/contract'
import { allowedEnv, passOnVariables } from '../core/environment.ts'
import { readIfPresent } from '../core/files.ts'
import type { CommandJob, ProcessFacts } from '../core/job.ts'
import { removeWork } from '../core/temp.ts'
import { readTree } from '../workspace/tree.ts'
import { readPlainFile } from '../workspace/walk.ts'
import type { PrivateCopy } from './copies/copies.ts'
import { hasPath } from './copies/edit.ts'
import { JobFiles } from './process/logs.ts'
import type { StrictView } from './process/sandbox.ts'
import type { Resources } from './resources.ts'
import { type CommandSetting, runInCopy } from './run-in-copy.ts'
import type { JobContext } from './runner.ts'
import { listListeningPorts, readFailedConnections } from './sandbox/connections.ts'
import { isAllowed, parseHost } from './sandbox/hosts.ts'
import { type Circumstances, findNamedNeeds, findUnreachedHosts } from './sandbox/named-needs.ts'
import { makeReader, watchTests } from './watch-tests.ts'

const MOST_NAMED = 20
const MOST_FILES = 50
const LONGEST_TEXT = 200_000
const NETWORK_WORDS = /\b(?:network|offline|online|internet|dns|(?:un)?reachable)\b/i

export interface WatchedNeeds {
  /** For the command's run. */
  readonly setting: Pick<CommandSetting, 'counters' | 'onRefused' | 'onView'>
  find(process: ProcessFacts, tests: TestRun | undefined): Promise<Blocked[]>
}

export function watchNeeds(
  resources: Resources,
  job: CommandJob,
  copy: PrivateCopy,
  context: JobContext,
): WatchedNeeds {
  const counters = join(copy.view.caches.folder, 'connections')
  removeWork(counters)
  const refused = new Set<string>()
  let view: StrictView | undefined
  const began = performance.now()

  async function find({ exitCode }: ProcessFacts, tests: TestRun | undefined): Promise<Blocked[]> {
    const unpassed = tests?.kind === 'complete' ? tests.tests.filter(({ status }) => status !== 'passed') : []
    if (context.signal.aborted || (exitCode === 0 && unpassed.length === 0)) return []
    const readLog = (name: string): string => readIfPresent(join(context.folder, name))?.toString() ?? ''
    const output =
      exitCode === 0 ? '' : ['stdout', 'stderr'].map((name) => readLog(name).slice(-LONGEST_TEXT)).join('\n')
    const texts = [{ file: null, text: output }, ...describeTests(unpassed, copy)]
    const circumstances = describeCircumstances(resources, job, copy, view)
    const named = texts.flatMap(({ file, text }) => findNamedNeeds(text, file, circumstances))

    const failed = readFailedConnections(readPlainFile(counters) ?? '')
    const ports = failed.local ? listClosedPorts(resources) : []
    const all = texts.map(({ text }) => text).join('\n')
    const hosts = [...refused, ...(failed.outward ? findUnreachedHosts(all) : [])]
    if (job.command.tests && exitCode !== null && (ports.length > 0 || (failed.outward && hosts.length === 0))) {
      const trace = { ports, unpassed, timeoutMs: 10_000 + 2 * Math.ceil(performance.now() - began) }
      hosts.push(...(await traceOnce(resources, job, copy, trace, context.signal)))
    } else
      hosts.push(...ports.filter((port) => new RegExp(`\\b${port}\\b`).test(all)).map((port) => `localhost:${port}`))
    if (hosts.length === 0 && failed.outward && NETWORK_WORDS.test(all)) hosts.push('*')
    const asListed = (host: string): string => host.replace(/:(?:80|443)$/, '')
    return [...[...new Set(hosts.map(asListed))].map((name) => ({ kind: 'host', name }) as const), ...named].slice(
      0,
      MOST_NAMED,
    )
  }
  return {
    setting: { counters, onRefused: (host) => void refused.add(host), onView: (seen) => void (view = seen) },
    find,
  }
}

/** For each file: why its tests failed or were skipped, and its source. */
function describeTests(tests: readonly TestResult[], copy: PrivateCopy): { file: string | null; text: string }[] {
  const read = makeReader(copy)
  return [...Map.groupBy(tests, ({ file }) => file)].slice(0, MOST_FILES).map(([file, own]) => {
    const parts = [...own.map(({ message }) => message), file === null ? '' : read(file)]
    return { file, text: parts.join('\n').slice(0, LONGEST_TEXT) }
  })
}

function describeCircumstances(
  { env, passEnv, workspace, store }: Resources,
  { spec, command }: CommandJob,
  copy: PrivateCopy,
  view: StrictView | undefined,
): Circumstances {
  const given = { ...allowedEnv(env, passEnv), ...copy.view.variables, ...command.env }
  const isLeftOut = (path: string): boolean =>
    !spec.checkout &&
    !/^\.(?:git|conductor)(?:\/|$)/.test(path) &&
    !copy.view.isDependency(path) &&
    !hasPath(copy, path) &&
    !readTree(store, spec.origin ?? spec.tree).has(path)
  const withheld = new Set(Object.keys(passOnVariables(env)).filter((name) => !(name in given)))
  return { home: env.HOME ?? homedir(), workspace, view, withheld, isLeftOut }
}

function listClosedPorts({ allowHosts = [] }: Resources): number[] {
  const rules = allowHosts.map(parseHost)
  return listListeningPorts().filter((port) => !isAllowed(rules, 'localhost', port))
}

interface Trace {
  readonly ports: readonly number[]
  readonly unpassed: readonly TestResult[]
  readonly timeoutMs: number
}

const traces = new WeakMap<Resources, Map<string, Promise<string[]>>>()

/**
 * The kernel counts failed connections, but does not say where they went. So the tests run once more, with a listener
 * that passes nothing on at each port that the machine listens on. The answer serves the same command for the whole run.
 */
function traceOnce(
  resources: Resources,
  { command }: CommandJob,
  copy: PrivateCopy,
  { ports, unpassed, timeoutMs }: Trace,
  signal: AbortSignal,
): Promise<string[]> {
  async function trace(): Promise<string[]> {
    const files = unpassed.flatMap(({ file }) => file ?? [])
    const only = files.length > 0 && files.length === unpassed.length ? { only: [...new Set(files)] } : {}
    const again = {
      ...command,
      tests: { ...command.tests, ...only },
      timeoutMs: Math.min(command.timeoutMs, timeoutMs),
    }
    const watched = await watchTests(resources, copy, again)
    const hosts: string[] = []
    const watch = { decoys: ports, onRefused: (host: string): void => void hosts.push(host) }
    await runInCopy(resources, copy, watched.command, { kind: 'command', signal, files: new JobFiles(null), ...watch })
    await watched.read(null, '')
    return hosts
  }
  const known = traces.get(resources) ?? new Map<string, Promise<string[]>>()
  const key = JSON.stringify([command.argv, command.cwd])
  const hosts = known.get(key) ?? trace()
  traces.set(resources, known.set(key, hosts))
  return hosts
}
