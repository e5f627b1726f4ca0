import { durationMs, severities } from '@conductor/contract'
import { definePlaybook } from '@conductor/contract/internal'
import { english, joinGiven, joinText, msg, type Text } from '@conductor/contract/internal/text'
import type { Problem } from '@conductor/done'
import { z } from 'zod'
import { claimContract } from './lib/claim-contract.ts'
import { describeScope, type Verdict, writeHeadline } from './lib/done-summary.ts'
import { hunkFields, projectFields } from './lib/project-checks.ts'

const input = z.object({
  base: z
    .string()
    .min(1)
    .nullable()
    .default('HEAD')
    .describe(english(msg`The git revision that the work began from`)),
  baseName: z
    .string()
    .min(1)
    .optional()
    .describe(english(msg`What to call the base in messages`)),
  ...hunkFields,
  affected: z
    .boolean()
    .default(false)
    .describe(english(msg`Run only the test files that can reach the change`)),
  claim: z
    .string()
    .trim()
    .min(1)
    .optional()
    .describe(english(msg`What the work is said to do. The reviewer judges whether it does`)),
  failOn: z
    .enum(severities)
    .default('high')
    .describe(english(msg`Flag the run for a finding of this severity or worse`)),
  ...projectFields,
  accepted: z
    .array(z.string())
    .default([])
    .describe(english(msg`The keys of what a person has accepted`)),
  unmerged: z
    .array(z.string())
    .default([])
    .describe(english(msg`The paths that git has as unmerged`)),
})

export default definePlaybook({
  name: 'done',
  description: msg`Runs the project's checks on the work as it stands, and tests the tests. It needs no model`,
  input,
  async run({ input: { base, hunks, within, claim, failOn, ...project }, tree, delegate }) {
    const { DEFAULT_HUNKS_BUDGET, describeProblems, examine, unifiedDiff } = await import('@conductor/done')
    const hunksMs = hunks ? durationMs(within ?? DEFAULT_HUNKS_BUDGET) : undefined
    const baseName = project.baseName ?? base ?? undefined
    const examined = await examine(tree, { ...project, baseName, since: base, hunksMs, asCheckout: true })
    const { problems, changed, checks, tests, changes, plants, coverage, mutants, affected, diff } = examined

    const reaches = (weight: Problem['weight']): boolean =>
      severities.slice(0, severities.indexOf(failOn) + 1).some((one) => one === weight)
    const failing = problems.filter(({ weight }) => weight === 'fails')
    const blocking = problems.filter(({ weight }) => reaches(weight))
    const waiting = problems.filter(({ weight }) => weight === 'waits')
    // A mutant that was not tried may be one that survives.
    const isFlagged = blocking.length > 0 || (!!mutants?.untried && reaches('medium'))
    const verdict: Verdict =
      failing.length > 0 ? 'failed' : isFlagged ? 'flagged' : waiting.length > 0 ? 'waiting' : 'passed'
    const causes = { failed: failing, flagged: blocking, waiting, passed: [] }[verdict]

    const acceptable = problems.flatMap((one) =>
      one.key ? { key: one.key, file: one.file, name: one.name, text: describeProblems([one]) } : [],
    )
    const shown = problems.filter(({ weight }) => weight !== 'low' || reaches(weight))
    const summarise = (headline: Text): Text =>
      joinGiven(
        [
          joinText(
            [headline, verdict === 'passed' ? msg`\n${describeScope(examined, base && (baseName ?? base))}` : ''],
            '',
          ),
          describeProblems(shown),
          verdict === 'failed' && joinText(examined.blocked, '\n'),
        ],
        '\n\n',
      )
    const canAccept = causes.length > 0 && causes.every(({ key }) => key)
    const next = canAccept
      ? 'conductor done --accept'
      : verdict === 'failed'
        ? (examined.failingCommand ?? 'conductor done')
        : verdict === 'flagged'
          ? 'conductor done'
          : null
    const result = {
      summary: summarise(writeHeadline(verdict, causes, examined)),
      findings: problems.flatMap(({ finding }) => finding ?? []),
      output: {
        base,
        failOn,
        blocking: blocking.length,
        changed,
        checks,
        tests,
        changes,
        plants,
        coverage,
        mutants,
        affected,
        diff,
        acceptable,
        next,
      },
    }
    if (verdict !== 'passed') return { ...result, status: verdict }
    if (claim === undefined) return result

    if (base === null || changed.length === 0) {
      const summary = msg`Not done. There is no change to hold the claim against. Name an earlier --base.`
      return { ...result, summary, status: 'failed' }
    }
    const judged = await delegate(claimContract(claim, base, unifiedDiff(await tree.changes(base))))
    return judged.status === 'failed'
      ? { ...result, summary: summarise(msg`Not done. The checks pass, but the claim was not confirmed.`) }
      : { ...result, summary: msg`${result.summary}\nThe reviewer finds that the diff does what is claimed.` }
  },
})
