import type { RunState } from '@conductor/contract'
import { messageOf, msg } from '@conductor/contract/internal/text'
import { gc, start } from '@conductor/runtime'
import { listToolchainFolders, LiveWorkspace } from '@conductor/runtime/internal/fingerprint'
import { UsageError } from '../exit.ts'
import type { Args } from '../flags.ts'
import { seeThrough } from '../follow.ts'
import { configChoice } from '../load/config.ts'
import { defaultReviewer, keptFlags, settingsOf } from '../load/settings.ts'
import { loadTarget } from '../load/target.ts'
import { say } from '../terminal/output.ts'
import type { Base } from './base.ts'
import { readProjectInput } from './project-input.ts'
import { type Asked, removeReceipt, removeReceiptsOf, writeReceipt } from './receipt.ts'
import { chooseRigour } from './rigour.ts'

/** Runs the `done` playbook on this machine, and leaves a receipt for its verdict. */
export async function runDone(args: Args, asked: Asked, base: Base): Promise<RunState> {
  const { claim, accepted, unmerged } = asked
  const project = await readProjectInput(base.commit, accepted, configChoice(args))
  const rigour = chooseRigour(args, project.rigour)
  if (args.has('within') && !rigour.hunks) throw new UsageError(msg`--within is the time for hunks. Add --hunks.`)
  const flags = { ...keptFlags(args, { configBase: base.commit }), temporal: 'off' }
  const given = await settingsOf(args, flags, project.config)
  const reviewer = claim === null ? undefined : (flags.reviewer ?? (await defaultReviewer(given)))

  await clearOldRuns()
  const toolchains = listToolchainFolders(process.env)
  const observe = async (): Promise<{ stamp: string | undefined; surroundings: string | undefined }> => {
    const live = await LiveWorkspace.open(process.cwd())
    return { stamp: live?.stamp(), surroundings: await live?.hashSurroundings(toolchains) }
  }
  const before = await observe()
  const origin = { kind: 'shipped', name: 'done' } as const
  const target = await loadTarget(origin)
  const change = { base: base.revision, baseName: base.name, accepted, unmerged }
  const input = { ...project.input, ...change, ...rigour, within: args.text('within'), claim: claim ?? undefined }
  const launch = {
    origin,
    argv: ['done', ...args.argv],
    flags: { ...flags, ...(typeof reviewer === 'string' && { reviewer }) },
    checked: {
      ...asked,
      ...rigour,
      configured: project.rigour,
      toolchains,
      surroundings: before.surroundings,
      wasTurnedOff: given.sandbox === 'off',
      changedConfig: project.changedConfig,
    },
  }
  const state = await seeThrough({ args, settings: { ...given, reviewer }, target }, (options) =>
    start(target, { ...options, input, launch }),
  )
  if (before.stamp === undefined || state.status === 'interrupted') return state

  removeReceipt(state.run)
  if (JSON.stringify(await observe()) !== JSON.stringify(before))
    say(msg`Files changed during the run. The verdict is about them as they were when it began.`)
  // A receipt vouches for the project's own checks.
  else if (!args.has('config')) writeReceipt(state)
  return state
}

/** A hook runs `done` after every turn, and nobody thinks of `gc`. */
async function clearOldRuns(): Promise<void> {
  try {
    removeReceiptsOf((await gc({ routine: true })).removed)
  } catch (error) {
    say(msg`Old runs of done could not be cleared: ${messageOf(error)}`)
  }
}
