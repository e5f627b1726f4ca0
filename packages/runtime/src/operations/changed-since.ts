import { resolveWorkspace, runFolder, storeFolder, type WorkspaceOption } from '../core/paths.ts'
import { inSlices } from '../core/slices.ts'
import { loadRun } from '../ledger/load.ts'
import { Pins } from '../workspace/pins.ts'
import { Store } from '../workspace/store.ts'

/** The files that a run has pinned, and that now differ in the workspace. A resume would go on with the old ones. */
export async function changedSince(run: number, options: WorkspaceOption = {}): Promise<string[]> {
  const workspace = resolveWorkspace(options)
  const { pins, first } = loadRun(runFolder(workspace, run)).fold
  const earlier = { pins, startedAt: Date.parse(first.at) }
  return inSlices(new Pins(workspace, new Store(storeFolder(workspace)), earlier, () => {}).changedSince())
}
