import { setTimeout as sleep } from 'node:timers/promises'
import type { RunState } from '@conductor/contract'
import { msg } from '@conductor/contract/internal/text'
import { renderList, renderStatus, STATUSES } from '@conductor/report/internal'
import { listRuns, openRun } from '@conductor/runtime/ledger'
import { lastActions, latestRun, usualDurationMs } from '@conductor/runtime/internal/ledger'
import { exitCodeOf } from '../exit.ts'
import { type Args, runId } from '../flags.ts'
import { canRedraw, LiveView } from '../terminal/live.ts'
import { lookOf, print, printJson, say } from '../terminal/output.ts'
import { commandAgain, sayWhyFlagged } from '../terminal/result.ts'
import { localized } from '../language.ts'

const POLL_MS = 250

export async function status(args: Args): Promise<number> {
  const run = args.words[0] === undefined ? latestRun() : runId(args.words[0])
  const state = args.on('watch') ? await watch(run, args) : await openRun(run)
  const now = Date.now()
  const usual = state.status === 'running' ? usualDurationMs(state.name) : null
  const remainingMs = usual === null ? null : Math.max(0, usual - state.elapsedMs - (now - Date.parse(state.updatedAt)))
  if (args.on('json')) printJson({ ...state, remainingMs })
  else {
    const rerun = { again: commandAgain(state), changedSince: await changedFiles(state) }
    print(
      renderStatus(state, { ...lookOf(process.stdout, args), ...rerun, now, actions: lastActions(run), remainingMs }),
    )
  }
  if (args.on('watch')) sayWhyFlagged(state, args)
  return args.on('watch') ? exitCodeOf(state.status) : 0
}

/** Only a failed run's next step depends on them. A run whose stored files are damaged is still shown. */
async function changedFiles({ run, status }: RunState): Promise<string[]> {
  return status === 'failed' ? (await import('@conductor/runtime')).changedSince(run).catch(() => []) : []
}

async function watch(run: number, args: Args): Promise<RunState> {
  const view = new LiveView(args)
  const told = new Map<string, string>()
  for (;;) {
    const began = performance.now()
    const state = await openRun(run)
    if (state.status !== 'running') {
      view.clear()
      return state
    }
    if (canRedraw()) view.draw(state, lastActions(run))
    for (const { name, status: now } of canRedraw() ? [] : state.lanes) {
      if (told.get(name) !== now) say(msg`[${name}] ${STATUSES[now]}`)
      told.set(name, now)
    }
    await sleep(Math.max(POLL_MS, (performance.now() - began) * 10))
  }
}

export async function list(args: Args): Promise<number> {
  const { runs, unreadable } = await listRuns()
  for (const { run, message } of localized(unreadable)) say(msg`Run ${run}: ${message}`)
  if (!args.on('json')) return print(renderList(runs, lookOf(process.stdout, args)))
  const rows = runs.map(({ run, name, status: now, failure, startedAt, elapsedMs, head, usage, applications }) => ({
    run,
    name,
    status: now,
    failure,
    startedAt,
    elapsedMs,
    head,
    usage,
    applications,
  }))
  return printJson({ runs: rows, unreadable })
}
