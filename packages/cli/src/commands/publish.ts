import { publish as post, type Published } from '@conductor/github'
import { openRun } from '@conductor/runtime/ledger'
import { latestRun } from '@conductor/runtime/internal/ledger'
import { recordFindings } from '@conductor/runtime'
import { askGit } from '@conductor/adapter/internal/git'
import { msg, type Text } from '@conductor/contract/internal/text'
import { UsageError } from '../exit.ts'
import { type Args, runId } from '../flags.ts'
import { readPullTarget } from '../load/pull-request.ts'
import { print, printJson, printLine, say } from '../terminal/output.ts'
import { inert } from '@conductor/report/internal'
import { t } from '../language.ts'

const OBSTACLES = {
  moved: msg`The pull request is at another commit than the run, so there are no inline comments.`,
  dirty: msg`The run saw uncommitted edits, so there are no inline comments. Commit and push, and run it again with --since last.`,
  refused: msg`GitHub refused the inline comments, so their findings are in the summary.`,
  unlisted: msg`GitHub could not list the changed files or the reviews, so new findings are in the summary.`,
} as const

export async function publish(args: Args): Promise<number> {
  const target = readPullTarget(args)
  const run = args.words[0] === undefined ? latestRun() : runId(args.words[0])
  const state = await openRun(run)
  if (state.status === 'running')
    throw new UsageError(msg`Run ${run} is still running. Wait for it with: conductor status ${run} --watch`)
  if (!state.commits)
    throw new UsageError(
      msg`Run ${run} names no commit, so it belongs to no pull request. Start a new run in the repository.`,
    )
  const result = await post(target, {
    state,
    commit: state.commits,
    findings: await recordFindings(run),
    prefix: askGit('.', ['rev-parse', '--show-prefix'])?.replace(/\n$/, '') ?? '',
    dryRun: args.on('dry-run'),
  })
  for (const { url, cause } of result.ignored) say(msg`The dismissal at ${url} does not count: ${cause}.`)
  if (result.obstacle && result.status !== 'superseded') say(OBSTACLES[result.obstacle])
  if (result.status === 'read_only') say(msg`The token may not write to this pull request, as on one from a fork.`)
  if (result.cause) say(msg`GitHub says: ${result.cause}`)
  if (result.cause?.includes('pending review')) say(msg`Submit or discard your pending review, and publish again.`)
  if (args.on('json')) return printJson(result)
  if (result.status === 'read_only' || result.status === 'dry_run') print(inert(preview(result)))
  return printLine(describe(result))
}

/** Without the hidden first line. */
const visible = (body: string): string => body.slice(body.indexOf('\n') + 1)

function preview({ summary, comments }: Published): string {
  const inline = comments.map(({ path, line, body }) => `--- ${path}:${line}\n\n${visible(body)}\n\n`)
  return `${inline.join('')}--- ${t(msg`The summary`)}\n\n${visible(summary.body)}\n\n`
}

function describe({ status, summary, comments, edited }: Published): Text {
  if (status === 'superseded')
    return msg`The pull request has moved on, and has a newer summary: ${summary.url}\nNothing was posted.`
  if (status === 'read_only' || status === 'dry_run')
    return status === 'dry_run' ? msg`Nothing was posted.` : msg`The summary was not posted.`
  const what = {
    created: msg`Posted the summary`,
    edited: msg`Updated the summary`,
    none: msg`The summary is up to date`,
  }
  return msg`${what[summary.action]}: ${summary.url}\nInline comments: ${comments.length} new, ${edited} updated.`
}
