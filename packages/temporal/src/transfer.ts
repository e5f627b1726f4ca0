// Content moves between stores by hash, and each store checks the hash of whatever it reads.
import { mkdtempSync, readFileSync, statSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import {
  type AgentJob,
  type Carry,
  type CommandJob,
  type CopySpec,
  type Store,
} from '@conductor/runtime/internal/executor'
import { ConductorError, readChanges, readTree } from '@conductor/runtime/internal/executor'
import { Effect, Schedule } from 'effect'
import { messageOf } from './protocol.ts'
import { remove } from './shared-folder.ts'

/** Anything larger goes by way of a file, and not through memory. */
const STREAMED = 16 * 1024 * 1024
const LOOKS = 6
const LOOK_MS = 500

export interface Stored {
  readonly hash: string
  readonly size: number
}

/** A job as it lies in the shared store. `confined`: the run requires the sandbox. */
export type Order = ({ readonly agent: AgentJob } | { readonly command: CommandJob }) & { readonly confined: boolean }

/** For content that has arrived and is wrong, so that looking again is of no use. */
export const unsound = (message: string): ConductorError =>
  Object.assign(new ConductorError('damaged', message), { arrived: true })

/** Copies into one store, and never the same content twice. */
export class Transfer {
  private readonly to: Store
  private readonly has: (hash: string) => boolean
  private readonly copied = new Set<string>()
  /** Trees that are there with all their files. */
  private readonly trees = new Set<string>()

  /** `has` tells what the store holds from elsewhere. */
  constructor(to: Store, has: (hash: string) => boolean = () => false) {
    this.to = to
    this.has = has
  }

  /** All that a job names. */
  inputs(from: Store, order: Order): void {
    const treesOf = ({ tree, origin = tree, linked }: CopySpec): string[] => [
      origin,
      tree,
      ...(linked ? [linked.tree] : []),
    ]
    if ('command' in order) return treesOf(order.command.spec).forEach((tree) => this.tree(from, tree))
    const { place, sources, carry, checkLog } = order.agent
    for (const tree of 'read' in place ? [place.read] : treesOf(place.write)) this.tree(from, tree)
    // Of the sources, only the names are used, and the text that Conductor made of documents.
    const texts = [...readTree(this.has(sources) ? this.to : from, sources)].flatMap(([path, entry]) =>
      path.startsWith('.conductor/') ? entry : [],
    )
    this.objects(from, [...texts, ...(checkLog ? [checkLog] : [])], sources)
    if (carry) this.work(from, carry)
  }

  /** A patch and artifacts. What a patch replaces is in the tree that it was made from. */
  work(from: Store, { changes, artifacts }: Carry): void {
    const written = changes === null ? [] : readChanges(from, changes).flatMap(({ after }) => after ?? [])
    const left = artifacts.map(({ sha256: hash, bytes: size }) => ({ hash, size }))
    this.objects(from, [...written, ...left], changes)
  }

  private tree(from: Store, tree: string): void {
    if (this.trees.has(tree)) return
    this.objects(from, readTree(this.has(tree) ? this.to : from, tree).values(), tree)
    this.trees.add(tree)
  }

  private objects(from: Store, objects: Iterable<Stored>, list: string | null): void {
    const added = new Set<string>()
    const isWanted = (hash: string): boolean => !added.has(hash) && !this.copied.has(hash) && !this.has(hash)
    for (const object of objects) {
      if (!isWanted(object.hash)) continue
      if (this.copy(from, object) !== object.size)
        throw unsound(`The stored content ${object.hash} is not of the size that its list gives.`)
      added.add(object.hash)
    }
    if (list !== null && isWanted(list)) added.add(this.to.add(from.read(list)))
    this.to.commit()
    for (const hash of added) this.copied.add(hash)
  }

  /** Returns the size that it really has. */
  private copy(from: Store, object: Stored): number {
    if (object.size < STREAMED) {
      const bytes = from.read(object.hash)
      this.to.add(bytes)
      return bytes.length
    }
    const folder = mkdtempSync(join(tmpdir(), 'conductor-transfer-'))
    try {
      from.copyTo(object, join(folder, 'content'), 0o600)
      return this.to.addLarge(join(folder, 'content')).size
    } finally {
      remove(folder)
    }
  }
}

/** The content is safe after the store's next commit. */
export function addFile(store: Store, file: string): Stored {
  if (statSync(file).size >= STREAMED) return store.addLarge(file)
  const bytes = readFileSync(file)
  return { hash: store.add(bytes), size: bytes.length }
}

export const putJson = (store: Store, value: unknown): string => store.put(JSON.stringify(value))

export const readJson = (store: Store, hash: string): unknown => JSON.parse(store.read(hash).toString())

/** Content that is absent or only half there, or a job's mark that is absent. */
const mayStillArrive = (error: unknown): boolean =>
  error instanceof ConductorError && !('arrived' in error) && (error.code === 'damaged' || error.code === 'unavailable')

/** A network file system may show another machine's files a little late. */
export function onceVisible<T>(read: () => T): Promise<T> {
  return Effect.try({ try: read, catch: (error) => error }).pipe(
    Effect.retry({ while: mayStillArrive, times: LOOKS - 1, schedule: Schedule.spaced(LOOK_MS) }),
    Effect.runPromise,
  )
}

/** A store's own advice is to restore it, but the shared one is filled afresh by a resume. */
export const withoutAdvice = (error: unknown): string =>
  error instanceof ConductorError ? error.problem : messageOf(error)
