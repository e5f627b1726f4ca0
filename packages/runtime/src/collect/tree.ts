import { decodeText } from '@conductor/adapter'
import { assertCommand, type Patch, type Tree, type WorkspaceOptions } from '@conductor/contract'
import type { CopySpec } from '../core/job.ts'
import { ConductorError } from '../core/errors.ts'
import { digestOf } from '../core/files.ts'
import type { Bench } from '../run/bench.ts'
import type { Session } from '../run/session.ts'
import { withPatches } from '../workspace/merge.ts'
import { type FileMap, readTree, writeTree } from '../workspace/tree.ts'
import { commandSpec, Copy, type Ran } from '../dispatch/command-sequence.ts'

export interface TreeSetup {
  readonly session: Session
  readonly owner: string
  readonly name: string
  readonly timeoutMs: number
  /** The hashes of the patches to apply, in order. */
  readonly patches: readonly string[]
  readonly workspace?: WorkspaceOptions | undefined
  /** Gets every copy that is made, so that it can be released. */
  readonly copies: Copy[]
  /** Wraps the wait for each command. */
  readonly during?: (ran: Promise<Ran>) => Promise<Ran>
}

/** The whole pinned workspace with patches applied. */
export function patchedTree({ store, pins }: Bench, patches: readonly string[]): string {
  if (patches.length === 0) return pins.whole()
  return writeTree(store, withPatches(store, readTree(store, pins.whole()), patches))
}

export function copySpec(
  bench: Bench,
  patches: readonly string[],
  workspace: WorkspaceOptions | undefined,
  timeoutMs: number,
): CopySpec {
  const { setup, link = [] } = workspace ?? {}
  const paths = link.map((path) => bench.pins.relative(path))
  return {
    tree: patchedTree(bench, patches),
    linked: paths.length > 0 ? { tree: bench.pins.linked(paths), paths } : null,
    setup: setup === undefined ? null : commandSpec(setup, timeoutMs),
  }
}

export function patchIds(patches: Patch | readonly Patch[] | undefined): string[] {
  return [patches ?? []].flat().map((patch: Partial<Patch> | undefined) => {
    if (typeof patch?.id === 'string') return patch.id
    throw new ConductorError('usage', "That is not a patch. Pass a passed lane's own: outcome.lanes.NAME.patch")
  })
}

/** The `Tree` that checks and playbooks get. Nothing is pinned or copied until it is needed. */
export function openTree(setup: TreeSetup): { tree: Tree; copy: Copy } {
  const { session, owner, name, timeoutMs, patches, copies, during = (ran) => ran } = setup
  const { store, pins } = session.bench
  let spec: CopySpec | undefined
  const specOf = (): CopySpec => (spec ??= copySpec(session.bench, patches, setup.workspace, timeoutMs))
  const copy = new Copy(session, owner, name, specOf)
  copies.push(copy)
  const derived = new Map<string, number>()
  const derive = (change: Partial<Pick<TreeSetup, 'patches' | 'workspace'>>): Tree => {
    const label = digestOf(change).slice(0, 8)
    derived.set(label, (derived.get(label) ?? 0) + 1)
    return openTree({ ...setup, ...change, name: `${name}/${label}.${derived.get(label)}` }).tree
  }

  const pinned = (path: string): FileMap => {
    const tree = patches.length > 0 ? specOf().tree : pins.source(path)
    return tree === undefined ? new Map() : readTree(store, tree)
  }
  const tree: Tree = {
    async read(given) {
      const path = pins.relative(given)
      const entry = copy.given === 0 ? pinned(path).get(path) : undefined
      let bytes = entry && entry.mode !== 'link' ? store.read(entry.hash) : undefined
      // Commands may have changed the copy, and only the copy can follow a link.
      if (copy.given > 0 || entry?.mode === 'link') {
        specOf()
        const ran = await during(copy.run({ argv: ['cat', '--', path], timeoutMs }))
        if (ran.exitCode === 0) bytes = ran.stdout
      }
      if (!bytes) throw new Error(`There is no file ${given} in the workspace.`)
      return decodeText(bytes)?.text ?? bytes.toString()
    },
    async exec(command) {
      assertCommand(command)
      specOf()
      const { error, exitCode, stdout, stderr, where } = await during(copy.run(commandSpec(command, timeoutMs)))
      if (exitCode !== null) return { exitCode, stdout: stdout.toString(), stderr: stderr.toString() }
      const said = stderr.subarray(-1000).toString().trim()
      throw new Error(`\`${where.command}\` could not run. ${error}${said && `\n${said}`}\nIts logs: ${where.log}`)
    },
    with: (...more) => derive({ patches: [...patches, ...patchIds(more)] }),
    workspace(workspace) {
      if (workspace.setup !== undefined) assertCommand(workspace.setup)
      return derive({ workspace })
    },
  }
  return { tree, copy }
}
