// A result's arrival: each byte is checked against its hash, and each claim that the bytes can settle against them.
import { mkdirSync, readdirSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { msg, type Text } from '@conductor/contract/internal/text'
import {
  type AgentResult,
  ConductorError,
  inSlices,
  type JobResult,
  readTree,
  type Store,
} from '@conductor/runtime/internal/executor'
import { z } from 'zod'
import { AgentResultShape, Changes, Delivery, Fault, JobResultShape } from '../answers.ts'
import { digest, type Reply } from '../protocol.ts'
import { remove } from '../shared-folder.ts'
import { onceVisible, readJson, type Stored, Transfer, unsound, withoutAdvice } from '../transfer.ts'

export interface Arrival {
  readonly from: Store
  readonly ref: string
  /** The run's own store. */
  readonly store: Store
  readonly folder: string
}

export async function collectCommand(arrival: Arrival): Promise<JobResult> {
  const delivery = Delivery.parse(readJson(arrival.from, arrival.ref))
  const result = JobResultShape.parse(delivery.result)
  await layLogs(arrival, delivery, result)
  return result
}

/** `expectedBase`: the tree that the job wrote in, or `null` if it only read. It is not known for a recovered job. */
export async function collectAgent(arrival: Arrival, expectedBase?: string | null): Promise<AgentResult> {
  const { from, store, folder } = arrival
  const delivery = Delivery.parse(readJson(from, arrival.ref))
  const result = AgentResultShape.parse(delivery.result)
  const { answer, files, changes, artifacts } = result
  demand(files.result === (answer ? digest(answer) : undefined), msg`Its answer is not the one in its log.`)
  demand(expectedBase === undefined || expectedBase === delivery.base, msg`It worked on another tree.`)
  if (changes !== null) checkPatch(arrival, changes, delivery.base)
  await new Transfer(store).work(from, result)
  await layLogs(arrival, delivery, result)
  for (const { name, sha256: hash, bytes: size } of artifacts)
    await lay(store, { hash, size }, join(folder, 'artifacts', name))
  return result
}

/** The scope gate reads a patch's list, while `apply` writes its content. So the two must agree. */
function checkPatch({ from, store }: Arrival, changes: string, base: string | null): void {
  demand(base !== null, msg`It has a patch, but was given no copy to write in.`)
  const files = readTree(store, base)
  for (const { path, before, after } of Changes.parse(readJson(from, changes))) {
    demand(isDeepStrictEqual(before, files.get(path) ?? null), msg`Its patch misstates what ${path} was.`)
    const link = after?.mode === 'link' ? from.read(after.hash).toString() : undefined
    demand(after?.link === link, msg`Its patch misstates where ${path} leads.`)
  }
}

async function layLogs({ from, folder }: Arrival, { logs }: Delivery, { files }: JobResult): Promise<void> {
  for (const [name, hash] of Object.entries(files))
    demand(
      logs.some((log) => log.name === name && log.hash === hash),
      msg`Its ${name} did not come with it.`,
    )
  // An earlier owner may have been killed half way through this.
  for (const name of readdirSync(folder)) remove(join(folder, name))
  for (const log of logs) await lay(from, log, join(folder, log.name))
}

function lay(store: Store, object: Stored, file: string): Promise<void> {
  mkdirSync(dirname(file), { recursive: true })
  return inSlices(store.copyTo(object, file, 0o666))
}

function demand(holds: boolean, otherwise: Text): asserts holds {
  if (!holds) throw unsound(otherwise)
}

export type Spoken = Exclude<Reply, { kind: 'untouched' }>

/** Reads what a reply refers to. Throws a `ConductorError` for a worker's fault, and for anything unsound. */
export async function receive<T>(
  reply: Spoken,
  storeOf: (session: string) => Store,
  read: (from: Store, ref: string) => T | Promise<T>,
): Promise<T> {
  if (reply.kind === 'mute')
    throw new ConductorError('io', msg`A worker cannot write to the shared store (${reply.errno}). See its output.`)
  const from = storeOf(reply.session)
  let fault: Fault
  try {
    if (reply.kind === 'answer') return await onceVisible(() => read(from, reply.ref))
    fault = await onceVisible(() => Fault.parse(readJson(from, reply.ref)))
  } catch (error) {
    const known = error instanceof ConductorError || error instanceof SyntaxError
    if (!known && !(error instanceof z.ZodError)) throw error
    const why = error instanceof z.ZodError ? z.prettifyError(error) : withoutAdvice(error)
    throw new ConductorError(
      'damaged',
      msg`A worker's result was refused. ${why}\nCheck the store, and resume the run.`,
    )
  }
  const message = msg`The worker ${fault.worker} could not do its job. ${fault.message}\nFix that, and resume the run.`
  throw new ConductorError(fault.code, message)
}
