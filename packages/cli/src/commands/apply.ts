import { many, msg } from '@conductor/contract/internal/text'
import { inert } from '@conductor/report/internal'
import { apply as applyPatches, type ApplyPreview, undo as undoPatches } from '@conductor/runtime'
import { specOf } from '@conductor/runtime/internal/ledger'
import { UsageError } from '../exit.ts'
import { type Args, runId } from '../flags.ts'
import { interruption } from '../interruption.ts'
import { localized, t } from '../language.ts'
import { keptFlags, settingsOf } from '../load/settings.ts'
import { askLine } from '../terminal/ask.ts'
import { showDiff } from '../terminal/diff.ts'
import { hasTerminal, printJson, printLine, say } from '../terminal/output.ts'
import type { Launch } from './run.ts'

export async function apply(args: Args): Promise<number> {
  const [word = '', ...lanes] = args.words
  const run = runId(word)
  const settings = await settingsOf(args, keptFlags(args, (specOf(run).launch as Launch | null)?.flags))
  const branch = args.text('branch')
  const confirm = async ({ lanes: chosen, diff, warnings }: ApplyPreview): Promise<boolean> => {
    showDiff(diff, args.on('json') ? process.stderr : process.stdout)
    for (const warning of localized(warnings)) say(msg`Warning: ${warning}`)
    if (args.on('yes')) return !interruption().aborted
    if (!hasTerminal())
      throw new UsageError(msg`Nothing was applied: there is no terminal to ask in. To apply this diff, add --yes.`)
    const where = branch === undefined ? msg`your files` : msg`the branch ${branch}`
    return /^y(es)?$/i.test((await askLine(`${inert(t(msg`Apply ${chosen.join(', ')} to ${where}?`))} [y/N] `)) ?? '')
  }
  const result = await applyPatches(run, {
    ...settings,
    lanes,
    findings: args.list('finding'),
    branch,
    confirm,
    signal: interruption(),
  })
  const what = msg`${result.lanes.join(', ')}${result.branch === null ? '' : msg` to the branch ${result.branch}`}`
  const said = {
    applied: msg`Applied ${what} (${many(result.files.length, 'file')}). To reverse it: conductor undo ${run}`,
    unchanged: msg`Already applied: ${what}. Nothing was changed.`,
    declined: msg`Nothing was applied.`,
  }
  if (args.on('json')) printJson(result)
  else printLine(said[result.status])
  return result.status === 'declined' ? 1 : 0
}

export async function undo(args: Args): Promise<number> {
  const run = runId(args.words[0] ?? '')
  // An undo is short, and half of one is of no use, so a signal lets it finish.
  interruption(null)
  const result = await undoPatches(run)
  if (args.on('json')) return printJson(result)
  return printLine(
    result.status === 'undone'
      ? msg`Undid ${result.lanes.join(', ')} (${many(result.files.length, 'file')}).`
      : msg`Nothing of run ${run} is applied.`,
  )
}
