import type { Patch, Tree } from '@conductor/contract'
import { tryGit } from '@conductor/adapter/internal/git'
import { msg } from '@conductor/contract/internal/text'
import { learnEnvFiles } from '../core/env-files.ts'
import { ConductorError } from '../core/errors.ts'
import type { CopySpec, LiveFiles } from '../core/job.ts'
import { commandSpec } from './spec.ts'
import { mergeIntoTree, requireMerged } from '../workspace/merge.ts'
import { inSlices } from '../core/slices.ts'
import { walk } from '../workspace/walk.ts'
import { listSome } from '../core/text.ts'
import { listLiveFiles } from '../workspace/live-files.ts'
import type { Pins } from '../workspace/pins.ts'
import { editTree } from '../workspace/tree-edits.ts'
import { findHeadCommit } from '../workspace/project-context.ts'

/** The whole pinned workspace with patches applied. */
export async function pinPatchedTree(pins: Pins, patches: readonly string[], signal: AbortSignal): Promise<string> {
  const { store } = pins
  const whole = await pins.whole(signal)
  return patches.length === 0
    ? whole
    : editTree(store, whole, requireMerged(await mergeIntoTree(store, whole, patches)))
}

export interface CopyOptions {
  readonly workspace: Parameters<Tree['workspace']>[0] | undefined
  readonly timeoutMs: number
}

/** How to make a private copy of `tree`. */
export async function pinCopySpec(
  pins: Pins,
  tree: string,
  options: CopyOptions,
  signal: AbortSignal,
): Promise<CopySpec> {
  const { setup, link, checkout } = options.workspace ?? {}
  const paths = link?.map((path) => pins.relative(path)) ?? []
  const dependencies = link ? [] : await pins.dependencies(signal)
  const history = await pinHistory(pins, signal)
  const spec = {
    tree,
    linked: paths.length > 0 ? { tree: await pins.linked(paths, signal), paths } : null,
    setup: setup === undefined ? null : commandSpec(setup, options.timeoutMs),
    origin: await pins.whole(signal),
    ...(dependencies.length > 0 && { dependencies }),
    ...(history && { history }),
    ...(checkout && { checkout: await pinCheckout(pins, checkout, dependencies, signal) }),
  }
  learnEnvFiles(pins.secrets, pins.workspace, spec)
  return spec
}

async function pinCheckout(
  pins: Pins,
  at: true | string,
  dependencies: readonly string[],
  signal: AbortSignal,
): Promise<NonNullable<CopySpec['checkout']>> {
  const live = await pins.value('live-files', async () =>
    withoutExcluded(pins, await listLiveFiles(pins.workspace, dependencies, tryGit)),
  )
  if (live.withheld.length > 0)
    pins.notice(
      msg`These are ignored by git, and too large for the checks' copies, which lack them: ${listSome(live.withheld, 5)}`,
    )
  const detachedAt = at === true ? undefined : (await pins.diff(at, signal)).context?.base
  return { ...live, ...(detachedAt && { detachedAt }) }
}

/** A folder that holds an excluded file is left out whole. */
async function withoutExcluded({ workspace, exclusion }: Pins, live: LiveFiles): Promise<LiveFiles> {
  if (!exclusion.isActive) return live
  const excluded = new Set<string>()
  for (const under of [...live.copied, ...live.shown])
    if (exclusion.has(under) || (await inSlices(walk(workspace, { under }))).some((path) => exclusion.has(path)))
      excluded.add(under)
  const isKept = (path: string): boolean => !excluded.has(path)
  return { ...live, copied: live.copied.filter(isKept), shown: live.shown.filter(isKept) }
}

/** The commit whose history jobs get. With `--exclude` they get none, since it holds the excluded files. */
export const pinHistory = (pins: Pins, signal: AbortSignal): Promise<string | null> =>
  pins.exclusion.isActive ? Promise.resolve(null) : pins.value('history', () => findHeadCommit(pins.workspace, signal))

export function patchIds(patches: Patch | readonly Patch[] | undefined): string[] {
  return [patches ?? []].flat().map((patch: Partial<Patch> | undefined) => {
    if (typeof patch?.id === 'string') return patch.id
    throw new ConductorError('usage', msg`That is not a patch. Pass a passed lane's own: outcome.lanes.NAME.patch`)
  })
}
