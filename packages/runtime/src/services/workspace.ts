import type { EvidenceRule, Source } from '@conductor/contract'
import * as Clock from 'effect/Clock'
import * as Context from 'effect/Context'
import * as Effect from 'effect/Effect'
import * as Layer from 'effect/Layer'
import * as Semaphore from 'effect/Semaphore'
import { type AnchorChecker, type Citable, createAnchorChecker } from '../anchors/index.ts'
import { attempt, attemptSync, type RunError } from '../core/effects.ts'
import type { SourceTrees } from '../ledger/events.ts'
import { anchorCheck, type CheckAnchor } from '../workspace/evidence.ts'
import { Pins } from '../workspace/pins.ts'
import { pinSources, readCitable, type Sources } from '../workspace/sources.ts'
import type { Store } from '../workspace/store.ts'
import { type FileMap, readTree } from '../workspace/tree.ts'
import { RunContext } from './run-context.ts'
import { Scheduler } from './scheduler.ts'
import { readCommits } from '../workspace/commits.ts'
import type { CommitsRead } from '../ledger/since-events.ts'

export interface WorkspaceService {
  readonly store: Store
  readonly anchors: AnchorChecker
  /** Tree hashes, by what was pinned. */
  readonly pinned: ReadonlyMap<string, string>
  /** Gives a path as seen from the workspace. Throws for one outside it. */
  readonly relative: (path: string) => string
  /** Takes files from the user's folder. Calls run one at a time, so that each file is read once. */
  readonly pin: <A>(work: (pins: Pins, signal: AbortSignal) => A | Promise<A>) => Effect.Effect<A, RunError>
  readonly pinSources: (sources: readonly Source[], patches: readonly string[]) => Effect.Effect<Sources, RunError>
  /** Works on pinned content, such as for a diff or a new tree. */
  readonly withStore: <A>(work: (store: Store, signal: AbortSignal) => A | Promise<A>) => Effect.Effect<A, RunError>
  readonly readTree: (tree: string) => Effect.Effect<FileMap, RunError>
  readonly readCitable: (trees: SourceTrees) => Effect.Effect<Citable, RunError>
  /** Looks quotes up. `roots` are the folders that an agent saw the sources in. */
  readonly anchorCheck: (sources: Citable, rule?: EvidenceRule, roots?: readonly string[]) => CheckAnchor
}

/** The user's files as this run has pinned them, and all that is derived from those. */
export class Workspace extends Context.Service<Workspace, WorkspaceService>()('conductor/Workspace') {
  static readonly layer: Layer.Layer<Workspace, RunError, RunContext | Scheduler> = Layer.effect(
    Workspace,
    Effect.gen(function* () {
      const { workspace, store, earlier, events, secrets, exclude } = yield* RunContext
      const { working } = yield* Scheduler
      const startedAt = earlier ? Date.parse(earlier.first.at) : yield* Clock.currentTimeMillis
      const before = { pins: earlier?.pins ?? new Map<string, string>(), startedAt }
      const pins = yield* attemptSync(() => new Pins(workspace, store, before, events.record, { exclude, secrets }))
      const anchors = createAnchorChecker((hash) => store.read(hash))
      const oneAtATime = yield* Semaphore.make(1)
      let commits: CommitsRead | undefined = earlier
        ? earlier.commits
        : yield* attempt((signal) => readCommits(workspace, signal))
      if (commits && !earlier) events.record(commits)
      const recordBase = async (signal: AbortSignal): Promise<void> => {
        if (!commits || commits.base !== null) return
        const revision = pins.trees
          .keys()
          .find((what) => what.startsWith('diff-before:'))
          ?.replace('diff-before:', '')
        const base = revision && (await pins.diff(revision, signal)).context?.base
        const { type, head, dirty, branch } = commits
        if (base) events.record((commits = { type, head, base, dirty, branch }))
      }
      const pin: WorkspaceService['pin'] = (work) =>
        working(
          oneAtATime.withPermit(
            Effect.tap(
              attempt((signal) => work(pins, signal)),
              () => attempt(recordBase),
            ),
          ),
        )

      return Workspace.of({
        store,
        anchors,
        pinned: pins.trees,
        relative: (path) => pins.relative(path),
        pin,
        pinSources: (sources, patches) =>
          pin(async (_, signal) => {
            const pinned = await pinSources(pins, sources, patches, signal)
            const message = pins.exclusion.notice()
            if (message) events.record({ type: 'notice', message })
            return pinned
          }),
        withStore: (work) => working(attempt((signal) => work(store, signal))),
        readTree: (tree) => attemptSync(() => readTree(store, tree)),
        readCitable: (trees) => attemptSync(() => readCitable(store, trees, workspace)),
        anchorCheck: (sources, rule, roots) => anchorCheck({ anchors, secrets }, sources, rule, roots),
      })
    }),
  )
}

export const pinning = <A>(
  work: (pins: Pins, signal: AbortSignal) => A | Promise<A>,
): Effect.Effect<A, RunError, Workspace> => Workspace.use(({ pin }) => pin(work))
