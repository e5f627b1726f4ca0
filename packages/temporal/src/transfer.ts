// Content moves between stores by hash, and each store checks the hash of whatever it reads.
import { mkdtempSync, readFileSync, statSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { messageOf, msg, type Text } from '@conductor/contract/internal/text'
import {
  type AgentJob,
  type Carry,
  type CommandJob,
  ConductorError,
  type CopySpec,
  inSlices,
  listParts,
  listTreeObjects,
  readChanges,
  readTree,
  type Store,
} from '@conductor/runtime/internal/executor'
import { Effect, Schedule } from 'effect'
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
export const unsound = (message: Text): ConductorError =>
  Object.assign(new ConductorError('damaged', message), { arrived: true })

/** Copies into one store, and never the same content twice. */
export class Transfer {
  private readonly to: Store
  private readonly has: (hash: string) => boolean
  private readonly copied = new Set<string>()
  /** Trees, and parts of trees, that are there with all their files. */
  private readonly trees = new Set<string>()

  /** `has` tells what the store holds from elsewhere. */
  constructor(to: Store, has: (hash: string) => boolean = () => false) {
    this.to = to
    this.has = has
  }

  /** All that a job names. */
  async inputs(from: Store, order: Order): Promise<void> {
    const treesOf = ({ tree, origin = tree, linked }: CopySpec): string[] => [
      origin,
      tree,
      ...(linked ? [linked.tree] : []),
    ]
    if ('command' in order) return this.wholeTrees(from, treesOf(order.command.spec))
    const { place, sources, carry, checkLog } = order.agent
    await this.wholeTrees(from, 'read' in place ? [place.read] : treesOf(place.write))
    // Of the sources, only the names are used, and the text that Conductor made of documents.
    const source = this.has(sources) ? this.to : from
    const texts = [...readTree(source, sources)].flatMap(([path, entry]) =>
      path.startsWith('.conductor/') ? entry : [],
    )
    const parts = listParts(source, sources).map(([, hash]) => ({ hash, size: source.read(hash).length }))
    await this.objects(from, [...texts, ...parts, ...(checkLog ? [checkLog] : [])], sources)
    if (carry) await this.work(from, carry)
  }

  /** A patch and artifacts. What a patch replaces is in the tree that it was made from. */
  work(from: Store, { changes, artifacts }: Carry): Promise<void> {
    const written = changes === null ? [] : readChanges(from, changes).flatMap(({ after }) => after ?? [])
    const left = artifacts.map(({ sha256: hash, bytes: size }) => ({ hash, size }))
    return this.objects(from, [...written, ...left], changes)
  }

  private async wholeTrees(from: Store, trees: readonly string[]): Promise<void> {
    for (const tree of trees) {
      if (this.trees.has(tree)) continue
      const source = this.has(tree) ? this.to : from
      await this.objects(
        from,
        listTreeObjects(source, tree, (part) => this.trees.has(part)),
        tree,
      )
      for (const [, part] of listParts(source, tree)) this.trees.add(part)
      this.trees.add(tree)
    }
  }

  private async objects(from: Store, objects: Iterable<Stored>, list: string | null): Promise<void> {
    const added = new Set<string>()
    const isWanted = (hash: string): boolean => !added.has(hash) && !this.copied.has(hash) && !this.has(hash)
    for (const object of objects) {
      if (!isWanted(object.hash)) continue
      if ((await this.copy(from, object)) !== object.size)
        throw unsound(msg`The stored content ${object.hash} is not of the size that its list gives.`)
      added.add(object.hash)
    }
    if (list !== null && isWanted(list)) added.add(this.to.add(from.read(list)))
    await this.to.flush()
    for (const hash of added) this.copied.add(hash)
  }

  /** Returns the size that it really has. */
  private async copy(from: Store, object: Stored): Promise<number> {
    if (object.size < STREAMED) {
      const bytes = from.read(object.hash)
      this.to.add(bytes)
      return bytes.length
    }
    const folder = mkdtempSync(join(tmpdir(), 'conductor-transfer-'))
    try {
      await inSlices(from.copyTo(object, join(folder, 'content'), 0o600))
      return (await inSlices(this.to.addLarge(join(folder, 'content')))).size
    } finally {
      remove(folder)
    }
  }
}

/** The content is safe after the store's next flush. */
export async function addFile(store: Store, file: string): Promise<Stored> {
  if (statSync(file).size >= STREAMED) return inSlices(store.addLarge(file))
  const bytes = readFileSync(file)
  return { hash: store.add(bytes), size: bytes.length }
}

export const putJson = (store: Store, value: unknown): Promise<string> => store.put(JSON.stringify(value))

export const readJson = (store: Store, hash: string): unknown => JSON.parse(store.read(hash).toString())

/** Content that is absent or only half there, or a job's mark that is absent. */
const mayStillArrive = (error: unknown): boolean =>
  error instanceof ConductorError && !('arrived' in error) && (error.code === 'damaged' || error.code === 'unavailable')

/** A network file system may show another machine's files a little late. */
export function onceVisible<T>(read: () => T | Promise<T>): Promise<T> {
  return Effect.tryPromise({ try: async () => read(), catch: (error) => error }).pipe(
    Effect.retry({ while: mayStillArrive, times: LOOKS - 1, schedule: Schedule.spaced(LOOK_MS) }),
    Effect.runPromise,
  )
}

/** A store's own advice is to restore it, but the shared one is filled afresh by a resume. */
export const withoutAdvice = (error: unknown): Text =>
  error instanceof ConductorError ? error.problem : messageOf(error)
