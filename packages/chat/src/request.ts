// What a model asks for, read without running any of it.
import { existsSync, realpathSync } from 'node:fs'
import { dirname, join, relative, resolve } from 'node:path'
import { type Budget, type Contract, ContractError, contractFromJson } from '@conductor/contract'
import { lanesOf } from '@conductor/contract/internal'
import type { Command, Problem } from '@conductor/contract'
import { playbooks } from '@conductor/playbooks'

export type Request =
  | { readonly contract: unknown; readonly playbook?: undefined }
  | { readonly playbook: string; readonly input: unknown }

/** Everything about a request that the user may have to approve. */
export interface Reach {
  readonly name: string
  readonly goal?: string
  /** What it reads. */
  readonly paths: readonly string[]
  readonly commands?: readonly string[]
  /** It also runs the commands that it finds in the project. */
  readonly runsOwnChecks?: boolean
  /** It also runs the tests that its agents write. */
  readonly runsRepros?: boolean
  /** It also installs the packages that its agents add to a manifest. */
  readonly installs?: boolean
  readonly writes?: readonly string[]
  /** It also writes a file that it has yet to find. */
  readonly writesEntry?: boolean
  readonly links?: readonly string[]
  readonly programs?: readonly string[]
  readonly defaults?: readonly string[]
  readonly budget?: Budget | undefined
  /** A playbook that `PLAYBOOKS` does not describe. */
  readonly unknown?: boolean
}

type Input = Readonly<Record<string, unknown>>
const texts = (...values: unknown[]): string[] => values.flat().filter((value) => typeof value === 'string')
const commandsIn = (named: unknown): string[] => texts(Object.values(named ?? {}))

/** A plan sees only a playbook's first delegations, so each one's reach is written out here. */
const PLAYBOOKS: Readonly<Record<string, (input: Input) => Omit<Reach, 'name'>>> = {
  'review-panel': ({ files, reproduce }) => ({ paths: texts(files), runsRepros: reproduce === true }),
  assumptions: ({ files }) => ({ paths: texts(files) }),
  'evidence-grade': ({ sources }) => ({ paths: texts(sources) }),
  'contract-parallel': ({ sources, tasksFile, concurrency }) => ({
    paths: texts(sources, tasksFile),
    budget: typeof concurrency === 'number' ? { concurrency } : {},
  }),
  'negative-path': ({ sources, good, gate }) => ({ paths: texts(sources, good), commands: texts(gate) }),
  'root-entry': ({ fault, paths, test, write, link }) => ({
    goal: String(fault),
    paths: texts(paths),
    commands: texts(test),
    writes: texts(write),
    writesEntry: true,
    links: texts(link),
  }),
  done: ({ checks }) => ({ paths: [], commands: commandsIn(checks), runsOwnChecks: true }),
  implement: ({ task, tasksFile, checks }) => ({
    goal: String(task ?? tasksFile),
    paths: texts(tasksFile),
    commands: commandsIn(checks),
    runsOwnChecks: true,
    runsRepros: true,
    installs: true,
    writes: ['**'],
    budget: playbooks.implement?.budget,
  }),
  fix: ({ fault, findings, write, checks }) => ({
    goal: typeof fault === 'string' ? fault : `--findings ${JSON.stringify(findings)}`,
    ...(findings !== undefined && { runsRepros: true, installs: true }),
    paths: [],
    commands: commandsIn(checks),
    runsOwnChecks: true,
    writes: texts(write),
  }),
}

/** Throws a `ContractError` with every fix if the request is invalid, or leaves the workspace. */
export function reachOf(request: Request, cwd: string): Reach {
  const reach =
    request.playbook === undefined
      ? ofContract(contractFromJson(request.contract))
      : ofPlaybook(request.playbook, request.input)
  const { paths, writes = [], links = [], programs = [] } = reach
  const problems = [...new Set([...paths, ...writes, ...links, ...programs])]
    .filter((path) => !isInside(cwd, path))
    .map((path): Problem => ({ path, message: 'leads outside the workspace', fix: 'Use a path inside it.' }))
  if (problems.length > 0) throw new ContractError(`request "${reach.name}"`, problems)
  return reach
}

function ofContract(contract: Contract): Reach {
  const lanes = lanesOf(contract)
  const { setup, link = [] } = contract.workspace ?? {}
  const rules = [contract, ...lanes].flatMap(({ accept, reject = [] }) => [...accept, ...reject])
  const commands = rules.flatMap((rule) =>
    typeof rule === 'object' && 'command' in rule && rule.command ? [rule.command] : [],
  )
  const findsCommands = (rule: (typeof rules)[number]): boolean =>
    typeof rule === 'object' && ['testsIntact', 'hunksTested', 'plantedFailure'].includes(rule.kind)
  const agents = texts(
    lanes.map(({ agent }) => agent),
    contract.review?.agent,
  )
  return {
    name: contract.name,
    goal: contract.goal,
    paths: contract.sources.flatMap((one) => (typeof one === 'string' ? one : 'path' in one ? one.path : [])),
    commands: [...(setup === undefined ? [] : [setup]), ...commands].map(commandText),
    runsOwnChecks: rules.some(findsCommands),
    runsRepros: contract.evidence.kind === 'quote' && contract.evidence.reproduce === true,
    writes: lanes.flatMap(({ patch }) => patch?.write ?? []),
    links: link,
    programs: agents.filter(isProgram),
    defaults: Object.values(contract.decisions ?? {}).flatMap(({ question, options, default: given }) =>
      given ? `${question} → ${options[given.option]} (${given.after})` : [],
    ),
    budget: contract.budget,
  }
}

/** A path, or the command of an ACP agent. A model's name may hold a slash too. */
const isProgram = (agent: string): boolean =>
  agent.startsWith('acp:') || (agent.includes('/') && !/^(?:dsh|codex|claude|opencode|gemini|qwen):./.test(agent))

/** The other forms are shown as JSON, which keeps each argument apart and includes stdin. */
const commandText = (command: Command): string => (typeof command === 'string' ? command : JSON.stringify(command))

function ofPlaybook(name: string, given: unknown): Reach {
  const playbook = Object.hasOwn(playbooks, name) ? playbooks[name] : undefined
  if (!playbook) throw new Error(`There is no shipped playbook "${name}". Use: ${Object.keys(playbooks).join(', ')}`)
  const parsed = playbook.input?.safeParse(given)
  const input = (parsed?.data ?? {}) as Input
  const fields = Object.keys((playbook.input as { shape?: object } | undefined)?.shape ?? {})
  const fix = `Correct the input. Its fields are: ${fields.join(', ')}.`
  const problems = [
    ...(parsed?.error?.issues ?? []).map(({ path, message }) => ({ path: path.map(String).join('.'), message, fix })),
    ...Object.keys(given ?? {}).flatMap((path) => (fields.includes(path) ? [] : { path, message: 'is unknown', fix })),
  ]
  if (problems.length > 0) throw new ContractError(`input of "${name}"`, problems)
  return { name, ...(PLAYBOOKS[name]?.(input) ?? { paths: [], unknown: true, goal: JSON.stringify(input) }) }
}

/** Links are followed as far as the path exists. */
function isInside(cwd: string, path: string): boolean {
  const whole = resolve(cwd, path)
  let existing = whole
  while (!existsSync(existing)) existing = dirname(existing)
  const real = join(realpathSync(existing), relative(existing, whole))
  return relative(realpathSync(cwd), real).split('/')[0] !== '..'
}
