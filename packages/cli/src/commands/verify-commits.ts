// `verify --commits`: the proof that each commit carries, checked with no ledger and no model.
import { askGit } from '@conductor/adapter/internal/git'
import { joinText, msg } from '@conductor/contract/internal/text'
import { inert, STATUSES } from '@conductor/report/internal'
import { start } from '@conductor/runtime'
import { type Commit, type VerifiedCommit, verifyCommits as playbook } from '../done/commits-playbook.ts'
import { readProjectInput } from '../done/project-input.ts'
import { exitCodeOf, UsageError } from '../exit.ts'
import type { Args } from '../flags.ts'
import { seeThrough } from '../follow.ts'
import { localized, t } from '../language.ts'
import { configChoice } from '../load/config.ts'
import { keptFlags, settingsOf } from '../load/settings.ts'
import { printJson, printLine } from '../terminal/output.ts'

const MARKS = { passed: '✓', failed: '✗', waiting: '?', flagged: '!' }

export async function verifyCommits(range: string, args: Args): Promise<number> {
  const commits = listCommits(range)
  // The commits may have edited the config, so the one from before them counts.
  const project = await readProjectInput(commits[0]?.parent ?? null, [], configChoice(args))
  const settings = await settingsOf(args, { ...keptFlags(args), temporal: 'off' }, project.config)
  const target = playbook(commits, project.input)
  const ended = await seeThrough({ args, settings, target }, (options) => start(target, options))
  const state = args.on('json') ? ended : localized(ended)
  const verified = (state.result?.output as { commits?: VerifiedCommit[] } | null | undefined)?.commits ?? []
  const summary = state.result?.summary ?? state.failure?.message ?? msg`The run's status is ${STATUSES[state.status]}.`
  if (args.on('json')) printJson({ ok: state.status === 'passed', status: state.status, summary, commits: verified })
  else printLine(joinText([summary, ...verified.flatMap(describeCommit)], '\n'))
  return exitCodeOf(state.status)
}

function describeCommit({ commit, subject, status, reason, detail }: VerifiedCommit): string[] {
  const lines = t(detail).split('\n').filter(Boolean)
  return [
    `  ${MARKS[status]} ${commit.slice(0, 7)} ${subject}  (${t(reason)})`,
    ...lines.map((line) => `    ${line}`),
  ].map(inert)
}

/** Oldest first. */
function listCommits(range: string): Commit[] {
  const format = '--format=%H%n%P%n%s%n%(trailers:only,unfold)'
  const log = askGit('.', [
    'log',
    '-z',
    '--reverse',
    '--topo-order',
    '--no-show-signature',
    format,
    '--end-of-options',
    range,
    '--',
  ])
  if (log === undefined) throw new UsageError(msg`git knows no range "${range}" here. Give one such as main..night.`)
  const commits = log
    .split('\0')
    .filter(Boolean)
    .map((record) => {
      const [commit = '', parents = '', subject = '', ...trailers] = record.split('\n')
      const [parent] = parents.split(' ')
      if (parent) return { commit, parent, subject, trailers }
      throw new UsageError(msg`${range} reaches back to a commit with no parent. Give a range such as main..night.`)
    })
  if (commits.length === 0)
    throw new UsageError(msg`There is no commit in ${range}. The older end comes first, as in main..night.`)
  return commits
}
