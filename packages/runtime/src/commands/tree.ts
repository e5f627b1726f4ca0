// The `Tree` that checks and playbooks get. Nothing is pinned or copied until it is needed.
import { decodeText } from '@conductor/adapter/internal'
import { assertCommand } from '@conductor/contract/internal'
import { type Command, type CommandResult, type Tree } from '@conductor/contract'
import { msg, readText, toEnglish, WordedError } from '@conductor/contract/internal/text'
import * as Effect from 'effect/Effect'
import { memoize } from '../core/effects.ts'
import { inSlices } from '../core/slices.ts'
import { type Call, type Calls, refusable } from '../dispatch/calls.ts'
import { derivedTreeLabel } from '../ledger/keys.ts'
import type { RunEffect } from '../services/layers.ts'
import { Scheduler } from '../services/scheduler.ts'
import { pinning } from '../services/workspace.ts'
import type { Change } from '../workspace/changes.ts'
import { mergeIntoTree } from '../workspace/merge.ts'
import { pickFiles } from '../workspace/tree-edits.ts'
import { readTree } from '../workspace/tree.ts'
import { type CopyOptions, patchIds, pinCopySpec, pinPatchedTree } from './copy-spec.ts'
import { CommandSequence, type SequenceOptions } from './sequence.ts'
import { commandSpec, withTests } from './spec.ts'
import { storePatch } from './store-patch.ts'
import { applyEdit, describeChanges, listChanges, type TreeEdit } from './tree-recipe.ts'

export interface TreeSetup extends SequenceOptions, CopyOptions {
  /** The patches that the work started from. Changes are counted from there. */
  readonly base: readonly string[]
  readonly patches: readonly string[]
  /** For a tree that was edited after its patches: gives its hash. */
  readonly edited?: RunEffect<string>
  /** For a tree that comes from `baseline()`: the hash that changes are counted from. */
  readonly origin?: RunEffect<string>
  /** Gives a path as seen from the workspace. Throws for one outside it. */
  readonly relative: (path: string) => string
  /** Holds the commands of every tree that is in use, so that their copies can be released. */
  readonly sequences: Set<CommandSequence>
  /** Runs before each command that the user's code gives. */
  readonly beforeCommand?: RunEffect<void>
}

export function openTree(setup: TreeSetup, call: Calls['call']): { tree: Tree; commands: CommandSequence } {
  const { name, timeoutMs, base, patches, edited, sequences, beforeCommand = Effect.void } = setup
  const applied = [...base, ...patches]
  const hash = edited ?? memoize(pinning((pins, signal) => pinPatchedTree(pins, applied, signal)))
  const origin = setup.origin ?? memoize(pinning((pins, signal) => pinPatchedTree(pins, base, signal)))
  const spec = memoize(
    Effect.flatMap(hash, (tree) => pinning((pins, signal) => pinCopySpec(pins, tree, setup, signal))),
  )
  const commands = new CommandSequence(setup, spec)
  const withHash = <A>(work: (id: string, ...rest: Parameters<Parameters<typeof pinning>[0]>) => A | Promise<A>) =>
    Effect.flatMap(hash, (id) => pinning((pins, signal) => work(id, pins, signal)))

  // While this goes on, a run in which all else waits for a person is not idle.
  const work = <A>(effect: RunEffect<A>): Promise<A> => call(refusable(Scheduler.use(({ working }) => working(effect))))

  const derived = new Map<string, number>()
  const derive = (derivation: unknown, change: Partial<TreeSetup>): Tree => {
    const label = derivedTreeLabel(derivation)
    derived.set(label, (derived.get(label) ?? 0) + 1)
    return openTree({ ...setup, ...change, name: `${name}/${label}.${derived.get(label)}` }, call).tree
  }
  const edit = (how: TreeEdit): Tree => {
    const apply = (from: string) => withHash((id, pins, signal) => applyEdit(pins, id, how, from, signal))
    return derive(how, { edited: memoize(Effect.flatMap(origin, apply)) })
  }
  const findChanges = (since?: string): RunEffect<Change[]> =>
    Effect.flatMap(origin, (from) => withHash((id, pins, signal) => listChanges(pins, id, { from, since }, signal)))

  const run = (command: Command): Call<CommandResult> => {
    assertCommand(command)
    sequences.add(commands)
    return commands.run(commandSpec(command, timeoutMs), Effect.andThen(beforeCommand, refusable(spec)))
  }

  /** `in-copy`: it is a link, which only the copy can follow. */
  const readPinned = Effect.fnUntraced(function* (path: string) {
    const isPlain = !edited && applied.length === 0
    const id = yield* isPlain ? pinning((pins, signal) => pins.source(path, signal)) : hash
    return yield* pinning(({ store }) => {
      const entry = id === undefined ? undefined : pickFiles(store, id, [path]).get(path)
      return entry?.mode === 'link' ? 'in-copy' : entry && store.read(entry.hash)
    })
  })

  const tree: Tree = {
    async read(given) {
      const path = setup.relative(given)
      // Commands may have changed the copy.
      const pinned = commands.isUsed ? 'in-copy' : await work(readPinned(path))
      if (pinned instanceof Buffer) return decodeText(pinned).text
      const shown = pinned && (await call(run(['cat', '--', path])))
      if (shown?.kind === 'exited' && shown.exitCode === 0) return shown.stdout
      throw new WordedError(msg`There is no file ${given} in the workspace.`)
    },
    run: async (command) => call(run(command)),
    async exec(command) {
      const result = await call(run(command))
      if (result.kind === 'exited') return { exitCode: result.exitCode, stdout: result.stdout, stderr: result.stderr }
      const said = result.stderr.slice(-1000).trim()
      const cause = msg`${readText(result, 'reason')}${said && `\n${said}`}`
      throw new WordedError(msg`\`${result.command}\` could not run. ${cause}\nIts logs: ${result.log}`)
    },
    async test(given) {
      const command = given ?? (await findTestCommand(tree))
      assertCommand(command)
      const { tests } = await call(run(withTests(command)))
      return tests ?? toEnglish({ kind: 'errored', detail: msg`It gave no result.` } as const)
    },
    async release() {
      await call(commands.release())
      if (commands.pending === 0) sequences.delete(commands)
    },
    with(...more) {
      const ids = patchIds(more)
      return edited
        ? edit({ patches: ids })
        : derive({ patches: [...applied, ...ids] }, { patches: [...patches, ...ids] })
    },
    async merge(...more) {
      const ids = patchIds(more).filter((id) => edited || !applied.includes(id))
      const merged = tree.with(...more)
      const merge = await work(withHash((id, { store }) => mergeIntoTree(store, id, ids)))
      if (merge.kind === 'merged') return { kind: 'merged', tree: merged }
      return { ...merge, patches: more.filter(({ id }) => merge.patches.includes(id)) }
    },
    workspace(workspace) {
      if (workspace.setup !== undefined) assertCommand(workspace.setup)
      return derive({ workspace }, { workspace })
    },
    id: () => work(hash),
    list: () => work(withHash((id, { store }) => [...readTree(store, id).keys()])),
    async changes(since) {
      const changes = await work(findChanges(since))
      return work(pinning(({ store }, signal) => inSlices(describeChanges(store, changes), signal)))
    },
    baseline: () => derive('baseline', { origin: hash }),
    toPatch: (lane) => work(Effect.flatMap(findChanges(), (changes) => storePatch(lane, changes))),
    revert: (paths, since) => edit({ revert: [...paths], since }),
    edit: (files) => edit({ files: { ...files } }),
  }
  return { tree, commands }
}

async function findTestCommand(tree: Tree): Promise<Command> {
  const { findChecks, toCommand } = await import('@conductor/done')
  const checks = await findChecks({ paths: await tree.list(), read: (path) => tree.read(path) })
  const found = checks.find(({ kind }) => kind === 'test')
  if (!found) throw new WordedError(msg`No test command was found. Give one to tree.test().`)
  return toCommand(found)
}
