// The `Tree` that checks and playbooks get. Nothing is pinned or copied until it is needed.
import { decodeText } from '@conductor/adapter/internal'
import type { Tree } from '@conductor/contract'
import { assertCommand } from '@conductor/contract/internal'
import * as Effect from 'effect/Effect'
import { memoize } from '../core/effects.ts'
import type { CommandSpec } from '../core/job.ts'
import { inSlices } from '../core/slices.ts'
import { type Call, type Calls, refusable } from '../dispatch/calls.ts'
import { type CommandResult, CommandSequence, commandSpec } from '../dispatch/command-sequence.ts'
import { derivedTreeLabel } from '../ledger/keys.ts'
import type { RunEffect } from '../services/layers.ts'
import { pinning } from '../services/workspace.ts'
import { readTree } from '../workspace/tree.ts'
import { type CopyOptions, patchIds, pinCopySpec } from './copy-spec.ts'
import { buildTree, describeChanges, listChanges, type TreeEdit, type TreeRecipe } from './tree-recipe.ts'

export interface TreeSetup extends TreeRecipe, CopyOptions {
  readonly owner: string
  readonly name: string
  /** Gives a path as seen from the workspace. Throws for one outside it. */
  readonly relative: (path: string) => string
  /** Gets the commands of every tree that is opened, so that their copies can be released. */
  readonly sequences: CommandSequence[]
  /** Runs before each command that the user's code gives. */
  readonly beforeCommand?: RunEffect<void>
  /** Where there is a sandbox, its commands run as under `--sandbox strict`. */
  readonly confined?: true
}

export function openTree(setup: TreeSetup, call: Calls['call']): { tree: Tree; commands: CommandSequence } {
  const { owner, name, timeoutMs, base, patches, edits, beforeCommand = Effect.void } = setup
  const hash = memoize(pinning((pins, signal) => buildTree(pins, setup, signal)))
  const spec = memoize(
    Effect.flatMap(hash, (tree) => pinning((pins, signal) => pinCopySpec(pins, tree, setup, signal))),
  )
  const commands = new CommandSequence(owner, name, spec, setup.confined && { confined: true })
  setup.sequences.push(commands)

  const derived = new Map<string, number>()
  const derive = (derivation: unknown, change: Partial<TreeSetup>): Tree => {
    const label = derivedTreeLabel(derivation)
    derived.set(label, (derived.get(label) ?? 0) + 1)
    return openTree({ ...setup, ...change, name: `${name}/${label}.${derived.get(label)}` }, call).tree
  }
  const edited = (edit: TreeEdit): Tree => derive(edit, { edits: [...edits, edit] })

  const run = (command: CommandSpec): Call<CommandResult> =>
    commands.run(command, Effect.andThen(beforeCommand, refusable(spec)))

  /** `in-copy`: it is a link, which only the copy can follow. */
  const readPinned = (path: string): RunEffect<Buffer | 'in-copy' | undefined> =>
    pinning(async (pins, signal) => {
      const isPlain = base.length + patches.length + edits.length === 0
      const tree = await (isPlain ? pins.source(path, signal) : buildTree(pins, setup, signal))
      const entry = tree === undefined ? undefined : readTree(pins.store, tree).get(path)
      return entry?.mode === 'link' ? 'in-copy' : entry && pins.store.read(entry.hash)
    })

  const readFromCopy = (path: string): Call<Buffer | undefined> =>
    Effect.map(run({ argv: ['cat', '--', path], timeoutMs }), ({ exitCode, stdout }) =>
      exitCode === 0 ? stdout : undefined,
    )

  const tree: Tree = {
    async read(given) {
      const path = setup.relative(given)
      // Commands may have changed the copy.
      const pinned = commands.given > 0 ? 'in-copy' : await call(refusable(readPinned(path)))
      const bytes = pinned === 'in-copy' ? await call(readFromCopy(path)) : pinned
      if (!bytes) throw new Error(`There is no file ${given} in the workspace.`)
      return decodeText(bytes).text
    },
    async exec(command) {
      assertCommand(command)
      const { error, exitCode, stdout, stderr, where } = await call(run(commandSpec(command, timeoutMs)))
      if (exitCode !== null) return { exitCode, stdout: stdout.toString(), stderr: stderr.toString() }
      const said = stderr.subarray(-1000).toString().trim()
      throw new Error(`\`${where.command}\` could not run. ${error}${said && `\n${said}`}\nIts logs: ${where.log}`)
    },
    with(...more) {
      const ids = patchIds(more)
      if (edits.length > 0) return edited({ patches: ids })
      return derive({ patches: [...base, ...patches, ...ids] }, { patches: [...patches, ...ids] })
    },
    workspace(workspace) {
      if (workspace.setup !== undefined) assertCommand(workspace.setup)
      return derive({ workspace }, { workspace })
    },
    id: () => call(refusable(hash)),
    list: () => call(refusable(Effect.flatMap(hash, (id) => pinning(({ store }) => [...readTree(store, id).keys()])))),
    changes: (since) =>
      call(
        refusable(
          pinning(async (pins, signal) =>
            inSlices(describeChanges(pins.store, await listChanges(pins, setup, since, signal)), signal),
          ),
        ),
      ),
    revert: (paths, since) => edited({ revert: [...paths], since }),
    edit: (files) => edited({ files: { ...files } }),
  }
  return { tree, commands }
}
