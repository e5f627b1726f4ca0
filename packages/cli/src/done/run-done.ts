import { start } from '@conductor/runtime'
import type { Args } from '../flags.ts'
import { followRun } from '../follow.ts'
import { configChoice } from '../load/config.ts'
import { defaultReviewer, keptFlags, settingsOf } from '../load/settings.ts'
import { loadTarget } from '../load/target.ts'
import { say } from '../terminal/output.ts'
import { readProjectInput } from './project-input.ts'
import { type Checked, removeReceipt, writeReceipt } from './receipt.ts'
import { hashTree } from './tree-hash.ts'

/** Runs the `done` playbook on this machine, and leaves a receipt for its verdict. */
export async function runDone(args: Args, checked: Omit<Checked, 'tree'>, tree: string | undefined): Promise<number> {
  const { base, failOn, hunks, claim } = checked
  const project = await readProjectInput(base, args.on('base-config'), configChoice(args))
  if (project.isPartial) say("The config has changed since the base. Only the base's was loaded.")
  const flags = { ...keptFlags(args), temporal: 'off' }
  const given = await settingsOf(args, flags, project.config)
  const reviewer = claim === null ? undefined : (flags.reviewer ?? (await defaultReviewer(given)))

  const origin = { kind: 'shipped', name: 'done' } as const
  const target = await loadTarget(origin)
  const input = { ...project.input, base, failOn, hunks, within: args.text('within'), claim: claim ?? undefined }
  const launch = {
    origin,
    argv: ['done', ...args.argv],
    flags: { ...flags, ...(typeof reviewer === 'string' && { reviewer }) },
    checked: { ...checked, tree },
  }
  if (tree !== undefined) removeReceipt(tree)

  let handle: Awaited<ReturnType<typeof start>> | undefined
  const exitCode = await followRun(
    { args, settings: { ...given, reviewer }, target },
    async (options) => (handle = await start(target, { ...options, input, launch })),
  )
  if (tree === undefined || !handle) return exitCode
  if (hashTree() !== tree) say('Files changed during the run. The verdict is about them as they were when it began.')
  // A receipt vouches for the project's own checks.
  else if (!project.isPartial && !args.has('config')) writeReceipt(tree, handle.state())
  return exitCode
}
