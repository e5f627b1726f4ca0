// The two ways into a session: a new run, and an earlier one. Whatever can be refused is refused here.
import { randomUUID } from 'node:crypto'
import { type Contract, contractFromJson, type ContractJson, contractToJson, lanesOf } from '@conductor/contract'
import type * as Effect from 'effect/Effect'
import type { OpenRunner } from '../core/job.ts'
import { refuseInsideLane } from '../core/environment.ts'
import { ConductorError, messageOf } from '../core/errors.ts'
import { FORMAT } from '../ledger/events.ts'
import type { Fold } from '../ledger/fold.ts'
import type { Journal } from '../ledger/journal.ts'
import { createRun, openJournal } from '../ledger/open.ts'
import { workspaceOf } from '../core/paths.ts'
import type { RunSpec } from '../ledger/spec.ts'
import type { ResumeOptions, RunOptions } from './options.ts'
import { Secrets } from '../core/secrets.ts'
import { someOf } from '../core/text.ts'
import { type Bench, openBench } from '../run/bench.ts'
import { prepare } from '../delegation/prepare.ts'
import {
  assertTarget,
  contractProgram,
  parseInput,
  playbookProgram,
  type Progress,
  type Target,
} from '../playbook/program.ts'
import { withBudget } from '../playbook/program.ts'
import { Session } from '../run/session.ts'

export interface Begun {
  readonly session: Session
  readonly resumed: boolean
  readonly work: (progress: Progress) => Effect.Effect<void>
}

export async function beginRun(given: Target, options: RunOptions, open: OpenRunner): Promise<Begun> {
  refuseInsideLane('start a Conductor run')
  assertTarget(given)
  const target = withBudget(given, options.budget)
  const workspace = workspaceOf(options)
  const input = storable(options.input)
  const uuid = randomUUID()
  const bench = await openBench({ workspace, uuid }, options, open)
  try {
    const work = await workOf(bench, target, input)
    const spec: RunSpec = {
      format: FORMAT,
      uuid,
      name: target.name,
      input,
      launch: options.launch ?? null,
      ...(target.kind === 'conductor.contract'
        ? describe(target)
        : { kind: 'playbook', contract: null, portable: false }),
      sources: Object.fromEntries(bench.pins.trees),
      agents: Object.fromEntries(bench.agents.capabilities),
    }
    const journal = createRun(
      workspace,
      spec,
      { lang: options.lang ?? 'en', sandbox: bench.runner.sandbox },
      bench.secrets,
    )
    const session = sessionOf(bench, journal, target, options)
    return { session, resumed: false, work: (progress) => work(session, progress) }
  } catch (error) {
    await bench.close({ finished: true })
    throw error
  }
}

export async function beginResume(
  run: number,
  given: Target | undefined,
  options: ResumeOptions,
  open: OpenRunner,
): Promise<Begun> {
  refuseInsideLane('resume a Conductor run')
  const workspace = workspaceOf(options)
  const secrets = new Secrets(options.env ?? process.env)
  const { journal, spec: stored } = await openJournal(workspace, run, 'run', secrets)
  let bench: Bench | undefined
  try {
    const spec = secrets.restoreDeep(stored)
    const target = withBudget(targetOf(run, spec, given), options.budget)
    if (journal.fold.stopped?.status === 'cancelled' && !options.retryFailed)
      throw new ConductorError(
        'usage',
        `Run ${run} was cancelled. To go on with it all the same: conductor resume ${run} --retry-failed`,
      )
    bench = await openBench({ workspace, uuid: spec.uuid, fold: journal.fold }, options, open)
    const changed = bench.pins.changedSince()
    const work = await workOf(bench, target, spec.input, journal.fold)
    journal.append({ type: 'run.resumed', launch: options.launch })
    const session = sessionOf(bench, journal, target, options)
    const message = `The workspace has changed since it was pinned (${someOf(changed, 5)}). The run goes on with the pinned sources.`
    if (changed.length > 0) journal.append({ type: 'notice', message })
    return { session, resumed: true, work: (progress) => work(session, progress) }
  } catch (error) {
    await bench?.close({ finished: false })
    await journal.close()
    throw error
  }
}

async function workOf(
  bench: Bench,
  target: Target,
  given: unknown,
  fold?: Fold,
): Promise<(session: Session, progress: Progress) => Effect.Effect<void>> {
  if (target.kind === 'conductor.contract') {
    const prepared = await prepare(bench, target, { fold })
    return (session, progress) => contractProgram(session, prepared, progress)
  }
  const input = await parseInput(target, given)
  return (session, progress) => playbookProgram(session, target, input, progress)
}

const sessionOf = (
  bench: Bench,
  journal: Journal,
  target: Target,
  { retryFailed = false, onEvent }: ResumeOptions,
): Session =>
  new Session(bench, journal, {
    budget: (target.kind === 'conductor.playbook' && target.budget) || {},
    retryFailed,
    onEvent,
  })

function targetOf(run: number, spec: RunSpec, given: Target | undefined): Target {
  if (!given && spec.portable) return storedContract(spec.contract as ContractJson)
  if (!given)
    throw new ConductorError(
      'usage',
      `Run ${run} holds code, which a ledger cannot keep. Give the ${spec.kind} "${spec.name}" again to resume it.`,
    )
  assertTarget(given)
  if (given.name === spec.name && given.kind === `conductor.${spec.kind}`) return given
  throw new ConductorError(
    'usage',
    `Run ${run} is of the ${spec.kind} "${spec.name}", not of "${given.name}". Start a new run for that.`,
  )
}

/** A contract of the 0.1 format has no acceptance criterion of its own, which the JSON form would refuse. */
function storedContract(json: ContractJson): Contract {
  if (json.accept.length > 0) return contractFromJson(json)
  return { ...contractFromJson({ ...json, accept: [{ kind: 'command', name: 'none', command: 'false' }] }), accept: [] }
}

/** A run sees its input as a resume will. */
function storable(input: unknown): unknown {
  try {
    return input === undefined ? undefined : JSON.parse(JSON.stringify(input))
  } catch (error) {
    throw new ConductorError('usage', `The input is kept with the run, so it must be JSON: ${messageOf(error)}`)
  }
}

function describe(contract: Contract): Pick<RunSpec, 'kind' | 'contract' | 'portable'> {
  try {
    return { kind: 'contract', contract: contractToJson(contract), portable: true }
  } catch {
    const { kind: _kind, outputSchema, deliver, ...fields } = contract
    const lanes = Object.fromEntries(lanesOf(contract).map(({ name, ...lane }) => [name, lane]))
    const plain = { ...fields, lanes, deliver: { ...deliver, output: outputSchema } }
    const named = (key: string, value: unknown): unknown =>
      key === 'agent' && typeof value === 'object' ? (value as { name: string }).name : value
    return { kind: 'contract', contract: JSON.parse(JSON.stringify(plain, named)) as unknown, portable: false }
  }
}
