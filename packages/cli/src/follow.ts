// Sees a run through as its owner: shows its progress, puts its questions, and wakes it when a time has come.
import { resolve } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { setFlagsFromString } from 'node:v8'
import type { Language, RunState } from '@conductor/contract'
import { type JobOptions, openRun, type RunHandle, type Runnable, startResume } from '@conductor/runtime'
import { announce, isDetached } from './detach.ts'
import { exitCodeOf, explainError } from './exit.ts'
import type { Args } from './flags.ts'
import { interruption } from './interruption.ts'
import { askDecisions } from './terminal/ask.ts'
import { hasTerminal, sayInto } from './terminal/output.ts'
import { progressFor } from './terminal/progress.ts'
import { showResult } from './terminal/result.ts'

/** A playbook may still be refused after its run has an id, so the id is held back for this long at most. */
const ANNOUNCE_MS = 1500
const NAP_MS = 2000

type Begin = (options: JobOptions) => Promise<RunHandle<unknown>>

export interface Following {
  readonly args: Args
  readonly settings: JobOptions & { readonly lang?: Language }
  readonly target: Runnable | undefined
}

export async function followRun(following: Following, first: Begin): Promise<number> {
  const state = await seeThrough(following, first)
  showResult(state, following.args)
  return exitCodeOf(state.status)
}

export async function seeThrough(following: Following, first: Begin): Promise<RunState> {
  const { args, target } = following
  // A run mostly waits for its agents, so it can spare the time to collect more often. By default the heap of a large
  // run grows to four times what is in use.
  setFlagsFromString('--semi-space-growth-factor=1 --heap-growing-percent=100')
  const shown = new Set<string>()
  let state = await own(following, first)
  for (;;) {
    const asks = hasTerminal() && !args.on('json') && (state.status === 'waiting' || state.status === 'failed')
    const again = isDetached ? await untilDue(state) : asks && (await askDecisions(state, args, shown))
    if (!again) {
      if (asks) state = await openRun(state.run)
      break
    }
    const { run } = state
    try {
      state = await own(following, (options) => startResume(run, target, options))
    } catch (error) {
      // Someone else has the run for now, for a review or an apply. It is still due afterwards.
      if (!isDetached || explainError(error).code !== 'busy') throw error
      await sleep(NAP_MS)
      state = await openRun(run)
    }
  }
  return state
}

async function own({ args, settings }: Following, begin: Begin): Promise<RunState> {
  const progress = progressFor(args, settings.lang)
  try {
    const handle = await begin({
      ...settings,
      signal: interruption(),
      onEvent(event) {
        if (isDetached && event.type === 'started') sayInto(resolve(`.conductor/runs/${event.run}/owner.log`))
        if (event.type === 'attempt' || event.type === 'decision') void announce({ run: event.run })
        progress.onEvent(event)
      },
    })
    const { run } = handle
    const timer = setTimeout(() => void announce({ run }), ANNOUNCE_MS)
    progress.show(() => handle.state())
    await handle.outcome.finally(() => clearTimeout(timer))
    await announce({ run })
    return handle.state()
  } finally {
    progress.end()
  }
}

/** When a stopped run should go on by itself: its quota resets, or a default falls due. */
function dueAt({ status, pause, decisions }: RunState): number | undefined {
  if (status === 'cancelled' || status === 'interrupted' || status === 'running') return undefined
  if (pause) return pause.until === null ? undefined : Date.parse(pause.until)
  const times = decisions.flatMap(({ answer, default: fallback }) =>
    answer === null && fallback ? Date.parse(fallback.at) : [],
  )
  return times.length > 0 ? Math.min(...times) : undefined
}

/** Sleeps without the lock, so that anyone may decide, cancel or resume meanwhile. Says whether to go on. */
async function untilDue(stopped: RunState): Promise<boolean> {
  for (let due = dueAt(stopped); due !== undefined; due = dueAt(await openRun(stopped.run))) {
    if (interruption().aborted) return false
    if (due <= Date.now()) return true
    await sleep(Math.min(due - Date.now(), NAP_MS))
  }
  return false
}
