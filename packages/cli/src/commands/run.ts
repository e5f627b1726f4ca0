import { msg } from '@conductor/contract/internal/text'
import { type RunOptions, start, startResume } from '@conductor/runtime'
import { openRun } from '@conductor/runtime/ledger'
import { specOf } from '@conductor/runtime/internal/ledger'
import { isDetached, startDetached } from '../detach.ts'
import { UsageError } from '../exit.ts'
import { type Args, runId } from '../flags.ts'
import { followRun } from '../follow.ts'
import { readRequest } from '../load/request.ts'
import { type KeptFlags, keptFlags, settingsOf } from '../load/settings.ts'
import { type Origin, originOf, reloadTarget } from '../load/target.ts'
import { print, printJson, say } from '../terminal/output.ts'

/** What the CLI keeps with a run. */
export interface Launch {
  readonly origin?: Origin | undefined
  readonly flags?: KeptFlags
  /** The command line that started it, from the command's name on. */
  readonly argv?: readonly string[] | undefined
}

export async function run(loose: Args): Promise<number> {
  if (loose.on('detach') && !loose.on('help') && !isDetached) return detach(loose)
  const request = await readRequest('run', loose)
  if ('help' in request) return print(request.help)
  const { target, origin, input, args, configBase } = request
  const launch: Launch = { origin, flags: keptFlags(args, { configBase }), argv: ['run', ...args.argv] }
  const settings = await settingsOf(args, launch.flags)
  return followRun({ args, settings, target }, (options) =>
    start(target, { ...options, input, exclude: args.list('exclude'), ...startingPoint(args), launch }),
  )
}

function startingPoint(args: Args): Pick<RunOptions, 'since' | 'dismissalsFrom' | 'dismissals' | 'openFindings'> {
  const since = args.text('since')
  return {
    since: since !== undefined && /^#?\d+$/.test(since) ? runId(since) : since,
    dismissalsFrom: args.text('dismissals-from'),
    dismissals: args.text('dismissals'),
    openFindings: args.text('open-findings'),
  }
}

export async function resume(args: Args): Promise<number> {
  if (args.on('detach') && !isDetached) return detach(args)
  const id = runId(args.words[0] ?? '')
  const spec = specOf(id)
  const earlier = (spec.launch ?? {}) as Launch
  const moved = args.text('playbook')
  const origin = moved === undefined ? earlier.origin : await originOf(moved)
  const launch: Launch = { origin, flags: keptFlags(args, earlier.flags), argv: earlier.argv }
  const target = await reloadTarget(origin)
  if (!target && !spec.portable) {
    const why = origin?.kind === 'file' ? msg`its file ${origin.path} is gone` : msg`it was started from code`
    throw new UsageError(
      msg`Run ${id} needs its ${spec.kind === 'contract' ? msg`contract` : msg`playbook`}, but ${why}. Say where it is: conductor resume ${id} --playbook FILE`,
    )
  }
  const settings = await settingsOf(args, launch.flags)
  const retryFailed = args.on('retry-failed')
  return followRun({ args, settings, target }, (options) =>
    startResume(id, target, { ...options, retryFailed, launch }),
  )
}

async function detach(args: Args): Promise<number> {
  const announcement = await startDetached({ withStdin: args.words[0] === '-' || args.text('input') === '-' })
  if ('error' in announcement) {
    const { exitCode, ...error } = announcement.error
    say(error.message)
    if (args.on('json')) printJson({ error })
    return exitCode
  }
  const { run: id } = announcement
  say(msg`Run ${id} goes on in the background. Follow it with: conductor status ${id} --watch`)
  return args.on('json') ? printJson(await openRun(id)) : print(`${id}\n`)
}
