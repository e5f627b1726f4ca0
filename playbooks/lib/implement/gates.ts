// Puts a task's code and tests on a tree, installs what they need, and has `done` judge the whole.
import type { Patch, Tree, WorkspaceOptions } from '@conductor/contract'
import type { PlaybookContext } from '@conductor/contract/internal'
import type { Install, WorkOptions, WorkVerdict } from '@conductor/done'

type Done = typeof import('@conductor/done')

/** What all tasks of a run share. */
export interface Shop extends Omit<PlaybookContext<unknown>, 'input'> {
  readonly done: Done
  readonly project: Pick<WorkOptions, 'checks' | 'tests'>
  readonly rounds: number
  readonly hunksMs: number
}

export interface Candidate {
  readonly name: string
  /** The patches that have landed before it. */
  readonly base: readonly Patch[]
  readonly code: Patch
  readonly tests: Patch | undefined
}

export type Verdict =
  | { readonly kind: 'not-installed'; readonly reason: string }
  | (WorkVerdict & {
      readonly kind: 'judged'
      /** The code, the tests and the lockfiles as one. */
      readonly patch: Patch
      readonly packages: readonly string[]
    })

export const startFrom = (tree: Tree, base: readonly Patch[]): Tree => tree.with(...base).baseline()

export async function findInstall({ tree, done }: Shop, patches: readonly Patch[]): Promise<Install | undefined> {
  const start = tree.baseline()
  return done.planInstall(await start.with(...patches).changes(), await start.list())
}

/** An agent's copy has the packages of the patches that it starts from. */
export async function findWorkspace(shop: Shop, patches: readonly Patch[]): Promise<WorkspaceOptions> {
  const install = await findInstall(shop, patches)
  return install ? { setup: install.setup } : {}
}

/** Where the implementer has written to a file of the acceptance tests and the two do not merge, the tests win. */
async function combine(start: Tree, { code, tests }: Candidate): Promise<Tree> {
  const coded = start.with(code)
  if (!tests) return coded
  const merged = await coded.merge(tests)
  return merged.kind === 'merged' ? merged.tree : coded.revert(merged.files).with(tests)
}

export async function judge(
  shop: Shop,
  candidate: Candidate,
  { hadMutants }: { hadMutants: boolean },
): Promise<Verdict> {
  const { tree, done, project, hunksMs } = shop
  const { name, base, code, tests } = candidate
  let work = await combine(startFrom(tree, base), candidate)
  const install = await findInstall(shop, [...base, code])
  if (install) {
    const isOwn = done.planInstall(await work.changes(), []) !== undefined
    const locks = isOwn ? await done.resolveLocks(tree, install) : {}
    if (typeof locks === 'string') return { kind: 'not-installed', reason: locks }
    work = work.edit(locks).workspace({ setup: install.setup })
  }
  const acceptanceFiles = tests?.files.map(({ path }) => path) ?? []
  const verdict = await done.judgeWork(work, { ...project, acceptanceFiles, hunksMs, hadMutants })
  return {
    ...verdict,
    kind: 'judged',
    patch: await work.toPatch(name),
    packages: done.listNewPackages(await work.changes()),
  }
}
