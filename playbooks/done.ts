import { definePlaybook, durationMs, severities } from '@conductor/contract'
import { z } from 'zod'
import { claimContract } from './lib/claim-contract.ts'
import { summarise } from './lib/done-summary.ts'
import { extraChecks, hunkFields, projectFields } from './lib/project-checks.ts'

const input = z.object({
  base: z.string().min(1).nullable().default('HEAD').describe('The git revision that the work began from'),
  ...hunkFields,
  claim: z
    .string()
    .trim()
    .min(1)
    .optional()
    .describe('What the work is said to do. The reviewer judges whether it does'),
  failOn: z.enum(severities).default('high').describe('Flag the run for a finding of this severity or worse'),
  ...projectFields,
  extraChecks,
})

export default definePlaybook({
  name: 'done',
  description: "Runs the project's checks on the work as it stands, and tests the tests. It needs no model",
  input,
  async run({ input: { base, hunks, within, claim, failOn, ...project }, tree, delegate }) {
    const { DEFAULT_HUNKS_BUDGET, examine, unifiedDiff } = await import('@conductor/done')
    const hunksMs = hunks ? durationMs(within ?? DEFAULT_HUNKS_BUDGET) : undefined
    const examined = await examine(tree, { ...project, since: base, hunksMs })

    const { findings: weaknesses, ...facts } = examined
    const findings = weaknesses
      .map(({ rule: _rule, ...finding }) => finding)
      .toSorted((a, b) => severities.indexOf(a.severity) - severities.indexOf(b.severity))
    const reaches = (severity: (typeof severities)[number]): boolean =>
      severities.indexOf(severity) <= severities.indexOf(failOn)
    const blocking = findings.filter(({ severity }) => reaches(severity)).length
    const summary = summarise(examined, base, blocking)
    const result = { summary, findings, output: { base, failOn, blocking, ...facts } }
    if (examined.failures.length > 0) return { ...result, status: 'failed' }
    // A hunk that was not tried may be an untested one.
    if (blocking > 0 || (examined.hunks?.untried.length && reaches('medium')))
      return { ...result, summary: summary.replace(/^Done\./, 'Not shown to be done.'), status: 'flagged' }
    if (claim === undefined) return result

    if (base === null || examined.changed.length === 0)
      return {
        ...result,
        summary: 'Not done. There is no change to hold the claim against. Name an earlier --base.',
        status: 'failed',
      }
    const judged = await delegate(claimContract(claim, base, unifiedDiff(await tree.changes(base))))
    return judged.status === 'failed'
      ? {
          ...result,
          summary: summary.replace(/^Done\./, 'Not done. The checks pass, but the claim was not confirmed.'),
        }
      : { ...result, summary: `${summary}\nThe reviewer finds that the diff does what is claimed.` }
  },
})
