import { fstatSync } from 'node:fs'
import type { RunState } from '@conductor/contract'
import { renderBlocking, renderDone, renderResult, type ResultOptions } from '@conductor/report/internal'
import { specOf } from '@conductor/runtime/internal/ledger'
import type { Args } from '../flags.ts'
import { lookOf, print, printJson, say } from './output.ts'

/** Prints the result of a run that has stopped. */
export function showResult(state: RunState, args: Args): void {
  if (args.on('json')) printJson(state)
  else
    print(
      renderDone(state, lookOf(process.stdout, args)) ??
        renderResult(state, { ...lookOf(process.stdout, args), again: commandAgain(state) }),
    )
  sayWhyFlagged(state, args)
}

/** A CI job often sends stdout to a file. Its log must still say why the job failed. */
export function sayWhyFlagged(state: RunState, args: Args): void {
  if (state.name !== 'done' && state.status === 'flagged' && (args.on('json') || !isOutputShownWithErrors()))
    say(renderBlocking(state, lookOf(process.stderr, args)).trimEnd())
}

function isOutputShownWithErrors(): boolean {
  const [output, errors] = [fstatSync(1), fstatSync(2)]
  return process.stdout.isTTY || (output.dev === errors.dev && output.ino === errors.ino)
}

/** For a failed run: the command line that started it, if the CLI did. */
export function commandAgain({ run, status }: RunState): ResultOptions['again'] {
  const argv = status === 'failed' ? (specOf(run).launch as { argv?: readonly string[] } | null)?.argv : undefined
  return argv && ['conductor', ...argv]
}
