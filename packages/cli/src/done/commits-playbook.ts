// Runs `done` on each commit against its parent, in copies, whatever is checked out.
import { durationMs, type Playbook, type Tree } from '@conductor/contract'
import { definePlaybook } from '@conductor/contract/internal'
import { msg } from '@conductor/contract/internal/text'
import type { CommitVerdict, WorkOptions } from '@conductor/done'
import type { ProjectInput } from './project-input.ts'

export interface Commit {
  readonly commit: string
  readonly parent: string
  readonly subject: string
  readonly trailers: readonly string[]
}

export type VerifiedCommit = Pick<Commit, 'commit' | 'subject'> & CommitVerdict

const GRAVEST_FIRST = ['failed', 'flagged', 'waiting'] as const

export const verifyCommits = (commits: readonly Commit[], { checks, tests }: ProjectInput['input']): Playbook =>
  definePlaybook({
    name: 'verify-commits',
    async run({ tree }) {
      const verified: VerifiedCommit[] = []
      for (const one of commits) {
        const verdict = await verifyOne(tree, one, { checks: checks as WorkOptions['checks'], tests })
        verified.push({ commit: one.commit, subject: one.subject, ...verdict })
      }
      const status = GRAVEST_FIRST.find((wanted) => verified.some((one) => one.status === wanted))
      const passed = verified.filter((one) => one.status === 'passed').length
      return {
        summary: msg`Commits whose proof holds: ${passed} of ${commits.length}.`,
        output: { commits: verified },
        ...(status && { status }),
      }
    },
  })

async function verifyOne(
  workspace: Tree,
  { commit, parent, trailers }: Commit,
  project: Pick<WorkOptions, 'checks' | 'tests'>,
): Promise<CommitVerdict> {
  const done = await import('@conductor/done')
  const listPaths = async (revision: string): Promise<string[]> =>
    (await workspace.changes(`=${revision}`)).map(({ path }) => path)
  const [sinceParent, sinceCommit] = [await listPaths(parent), await listPaths(commit)]
  const tree = workspace
    .revert(sinceParent, `=${parent}`)
    .baseline()
    .revert([...new Set([...sinceParent, ...sinceCommit])], `=${commit}`)
  const install = done.planInstall(await workspace.revert(sinceCommit, `=${commit}`).changes(), await workspace.list())
  // Nobody is asked here, so only what comes from the registry is installed.
  const installed = install?.doubts.length === 0 ? tree.workspace({ setup: install.setup }) : tree
  return done.verifyCommit(installed, done.readTrailers(trailers), {
    ...project,
    hunksMs: durationMs(done.DEFAULT_HUNKS_BUDGET),
  })
}
