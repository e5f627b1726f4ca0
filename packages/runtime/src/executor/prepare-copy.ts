import { msg } from '@conductor/contract/internal/text'
import { learnEnvFiles } from '../core/env-files.ts'
import { CANCELLED, NO_PROCESS, type ProcessFacts } from '../core/job.ts'
import { inSlices } from '../core/slices.ts'
import { compareTrees } from '../workspace/tree-edits.ts'
import { readTree } from '../workspace/tree.ts'
import type { CopyRequest, PrivateCopy } from './copies/copies.ts'
import { applyChanges } from './copies/edit.ts'
import { layLiveFiles } from './copies/live-files.ts'
import { findWayBack } from './copies/redirect.ts'
import { JobFiles } from './process/logs.ts'
import type { Resources } from './resources.ts'
import { runInCopy } from './run-in-copy.ts'

/** Makes a private copy of a spec's tree, and runs its setup. Gives the facts of what stopped that, if anything did. */
export async function prepareCopy(
  resources: Resources,
  request: Omit<CopyRequest, 'existing'>,
  logFolder: string,
): Promise<PrivateCopy | ProcessFacts> {
  const { store, workspace, launcher, copies, repositories } = resources
  const { spec, signal } = request
  const wayBack = launcher.sandbox || workspace === null ? undefined : findWayBack(store, spec.tree, workspace)
  if (wayBack) return { ...NO_PROCESS, spawnError: wayBack }
  if (workspace !== null) learnEnvFiles(launcher.secrets, workspace, spec)
  try {
    const copy = await copies.open({ ...request, existing: false })
    if (!copy) return CANCELLED
    const origin = readTree(store, spec.origin ?? spec.tree)
    const patch = compareTrees(store, spec.origin ?? spec.tree, spec.tree)
    const applyPatch = async (changes: typeof patch): Promise<void> => {
      await applyChanges(store, copy, origin, changes, signal)
      if (copy.seed) await repositories.install(copy.seed, copy.written, changes, signal)
      else await repositories.installCheckout(copy.written, spec, signal)
      if (spec.checkout && workspace !== null) await inSlices(layLiveFiles(workspace, copy, spec.checkout), signal)
    }
    // In the sandbox only setup has the network, so no patched code may run in it.
    const patchesLast = !!launcher.confiner && spec.setup !== null && patch.length > 0
    await applyPatch(patchesLast ? [] : patch)
    const failed = await runSetup(resources, copy, request, logFolder)
    if (!failed && patchesLast) await applyPatch(patch)
    return failed ?? copy
  } catch (error) {
    if (signal.aborted) return CANCELLED
    throw error
  }
}

async function runSetup(
  resources: Resources,
  copy: PrivateCopy,
  { spec, signal }: Omit<CopyRequest, 'existing'>,
  logFolder: string,
): Promise<ProcessFacts | undefined> {
  if (!spec.setup) return undefined
  await copy.warmCaches()
  const files = new JobFiles(logFolder, 'setup-')
  const running = runInCopy(resources, copy, spec.setup, { kind: 'setup', files, signal })
  const facts = await running.finally(() => files.close())
  if (facts.exitCode === 0 && !facts.stopped) return undefined
  if (facts.stopped === 'cancelled') return facts
  const why = facts.spawnError ?? facts.stopped ?? facts.signal ?? msg`exit code ${facts.exitCode}`
  return { ...facts, stopped: null, spawnError: msg`The workspace's setup command failed (${why}).` }
}
