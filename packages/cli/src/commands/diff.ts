import { readFileSync } from 'node:fs'
import type { LaneState, Patch, RunState } from '@conductor/contract'
import { msg } from '@conductor/contract/internal/text'
import { listDeliverable } from '@conductor/report/internal'
import { openRun } from '@conductor/runtime/ledger'
import { latestRun } from '@conductor/runtime/internal/ledger'
import { UsageError } from '../exit.ts'
import { type Args, runId } from '../flags.ts'
import { showDiff } from '../terminal/diff.ts'
import { printJson, say } from '../terminal/output.ts'
import { writeStdout } from '../terminal/stdout.ts'

type WithPatch = Pick<LaneState, 'name' | 'status'> & { readonly patch: Patch }

export async function diff(args: Args): Promise<number> {
  const [word, ...names] = args.words
  const state = await openRun(word === undefined ? latestRun() : runId(word))
  const lanes = chooseLanes(state, names)
  if (args.on('json')) {
    const patches = lanes.map(({ status, patch }) => ({ ...patch, status, diff: readFileSync(patch.path, 'utf8') }))
    return printJson({ run: state.run, patches })
  }
  // A file or a pipe gets the exact bytes, for `git apply`. A terminal or a CI log might obey what is in them.
  const isShown = process.stdout.isTTY || Boolean(process.env.CI)
  for (const { name, status, patch } of lanes) {
    if (status !== 'passed') say(msg`The lane ${name} did not pass, so this patch cannot be applied.`)
    else if (lanes.length > 1) say(msg`Lane ${name}:`)
    if (isShown) showDiff(readFileSync(patch.path, 'utf8'), process.stdout)
    else writeStdout(readFileSync(patch.path))
  }
  return 0
}

function chooseLanes(state: RunState, names: readonly string[]): WithPatch[] {
  const { run, lanes } = state
  const passed = listDeliverable(state).map((patch): WithPatch => ({ name: patch.lane, status: 'passed', patch }))
  const others = lanes.flatMap(({ name, status, patch }) =>
    patch && !passed.some((one) => one.name === name) ? { name, status, patch } : [],
  )
  const all = [...passed, ...others]
  const wasChosen = state.result?.patches !== undefined || state.tasks !== undefined
  if (all.length === 0 || (wasChosen && passed.length + names.length === 0))
    throw new UsageError(msg`Run ${run} has no patch. See what it did: conductor status ${run}`)
  const offer = msg`These lanes have one: ${all.map(({ name }) => name).join(', ')}`
  if (names.length === 0) return passed.length > 0 ? passed : all
  return names.flatMap((wanted) => {
    const found = all.filter(({ name }) => name === wanted || name.endsWith(`/${wanted}`))
    if (found.length > 0) return found
    throw new UsageError(msg`Run ${run} has no patch of a lane "${wanted}". ${offer}`)
  })
}
