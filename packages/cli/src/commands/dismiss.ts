import { writeFileSync } from 'node:fs'
import { addDismissals, dismiss as dismissFinding, undoDismissal } from '@conductor/runtime'
import { distinct, joinText, msg } from '@conductor/contract/internal/text'
import { UsageError } from '../exit.ts'
import { type Args, runId } from '../flags.ts'
import { readPullTarget } from '../load/pull-request.ts'
import { printJson, printLine, say } from '../terminal/output.ts'
import { askGit } from '@conductor/adapter/internal/git'

const FILE = 'conductor.dismissals.json'

export async function dismiss(args: Args): Promise<number> {
  const [word, finding] = args.words
  const file = args.text('file')
  const byHand = word !== undefined || args.has('reason') || args.on('undo')
  if (args.has('pr') && !byHand) return takeOverReplies(args)
  if (args.has('pr') || word === undefined || finding === undefined)
    throw new UsageError(
      msg`Give a run and a finding, or --pr N alone. Usage: conductor dismiss RUN FINDING --reason TEXT`,
    )

  const run = runId(word)
  if (args.on('undo')) {
    const removed = await undoDismissal(run, finding, { file })
    return args.on('json')
      ? printJson({ removed })
      : printLine(msg`No longer dismissed: ${removed[0]?.claim}\nCommit the file ${file ?? FILE}.`)
  }
  const by = askGit('.', ['config', 'user.name'])?.trim() || undefined
  const dismissals = await dismissFinding(run, finding, { reason: args.text('reason') ?? '', by, file })
  if (args.on('json')) return printJson({ dismissals })
  return printLine(
    joinText(
      [
        ...distinct(dismissals.map(({ claim }) => msg`Dismissed: ${claim}`)),
        msg`It holds until the cited code changes. Commit the file ${file ?? FILE}.`,
        msg`Run ${run} keeps its verdict. For a new one at no cost, run it again with --since ${run}.`,
      ],
      '\n',
    ),
  )
}

async function takeOverReplies(args: Args): Promise<number> {
  const target = readPullTarget(args)
  const file = args.text('file')
  const { readReplies } = await import('@conductor/github')
  const { dismissals, ignored, open } = await readReplies(target)
  const openFile = args.text('open-findings')
  if (openFile !== undefined) writeFileSync(openFile, JSON.stringify({ version: 1, findings: open }))
  if (dismissals.length > 0) await addDismissals(dismissals, { file })
  for (const { url, cause } of ignored) say(msg`The dismissal at ${url} does not count: ${cause}.`)
  if (args.on('json')) return printJson({ dismissals, ignored })
  if (dismissals.length === 0)
    return printLine(msg`Pull request ${target.number} has no reply that dismisses a finding.`)
  return printLine(
    joinText(
      [...dismissals.map(({ by, claim }) => msg`Dismissed by ${by}: ${claim}`), msg`Wrote ${file ?? FILE}.`],
      '\n',
    ),
  )
}
