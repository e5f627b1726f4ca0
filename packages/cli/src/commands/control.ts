import type { RunState } from '@conductor/contract'
import { joinText, msg, type Text } from '@conductor/contract/internal/text'
import { renderCard, STATUSES } from '@conductor/report/internal'
import { specOf } from '@conductor/runtime/internal/ledger'
import * as ledger from '@conductor/runtime/ledger'
import { UsageError } from '../exit.ts'
import { type Args, runId } from '../flags.ts'
import { lookOf, print, printJson, printLine } from '../terminal/output.ts'
import type { Launch } from './run.ts'

const tell = (args: Args, state: RunState, text: Text): number => (args.on('json') ? printJson(state) : printLine(text))

export async function pause(args: Args): Promise<number> {
  const state = await ledger.pause(runId(args.words[0] ?? ''))
  const how =
    state.status === 'running'
      ? msg`will pause when its running attempts have finished`
      : msg`is ${STATUSES[state.status]}`
  return tell(args, state, msg`Run ${state.run} ${how}. Go on with: conductor resume ${state.run}`)
}

export async function cancel(args: Args): Promise<number> {
  const state = await ledger.cancel(runId(args.words[0] ?? ''))
  await cancelOnWorkers(state)
  return tell(args, state, msg`Run ${state.run} is ${STATUSES[state.status]}.`)
}

/** Workers go on with their jobs when a run's owner is killed. */
async function cancelOnWorkers({ run, uuid, attempts }: RunState): Promise<void> {
  const flags = (specOf(run).launch as Launch | null)?.flags ?? {}
  if (flags.temporal === undefined && attempts.every(({ endedAt }) => endedAt !== null)) return
  const [{ loadRunConfig }, { loadCoordinator, poolOf }] = await Promise.all([
    import('../load/base-config.ts'),
    import('../load/temporal.ts'),
  ])
  const pool = poolOf(flags, await loadRunConfig(flags))
  if (pool) await (await loadCoordinator()).cancelJobs(uuid, pool)
}

function showCards(state: RunState, args: Args): number {
  const open = state.decisions.filter(({ answer }) => answer === null)
  if (args.on('json') || open.length === 0) return tell(args, state, msg`Run ${state.run} has no open decision.`)
  return print(open.map((card) => renderCard(state.run, card, lookOf(process.stdout, args))).join('\n'))
}

export async function decide(args: Args): Promise<number> {
  const [run = '', id, option] = args.words
  if (id === undefined) return showCards(await ledger.openRun(runId(run)), args)
  if (option === undefined)
    throw new UsageError(msg`<option> is missing. See the card and its options with: conductor decide ${run}`)
  const state = await ledger.decide(runId(run), id, option, { note: args.text('note'), via: 'cli' })
  const open = state.decisions.filter(({ answer }) => answer === null).map((one) => one.id)
  const due = state.status !== 'running' && state.status !== 'passed' && state.status !== 'flagged' && option !== 'hold'
  const lines = [
    msg`Recorded "${option}" for ${id}.`,
    ...(open.length > 0 ? [msg`Still open: ${open.join(', ')}`] : []),
    ...(due ? [msg`Go on with: conductor resume ${state.run}`] : []),
  ]
  return tell(args, state, joinText(lines, '\n'))
}
