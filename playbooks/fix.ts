import { ContractError, type Patch, type RunState } from '@conductor/contract'
import {
  check,
  defineContract,
  definePlaybook,
  evidence,
  negativeCase,
  type PlaybookResult,
} from '@conductor/contract/internal'

import { english, many, msg, verbatim } from '@conductor/contract/internal/text'
import type { FixVerdict } from '@conductor/done'
import { z } from 'zod'
import { listFindingTasks } from './lib/implement/findings.ts'
import type { TaskOutput } from './lib/implement/queue.ts'
import { hunkFields, projectFields, rounds } from './lib/project-checks.ts'

const fields = z.object({
  fault: z
    .string()
    .trim()
    .min(1)
    .optional()
    .describe(english(msg`What is wrong`)),
  findings: z
    .number()
    .int()
    .min(1)
    .optional()
    .describe(english(msg`In place of one fault: a run whose open findings to fix, as \`implement\` would`)),
  rounds,
  on: z
    .number()
    .int()
    .min(1)
    .optional()
    .describe(english(msg`An earlier run, whose patch this one builds on`)),
  write: z
    .array(z.string())
    .min(1)
    .default(['**'])
    .describe(english(msg`What the fix may change`)),
  ...hunkFields,
  ...projectFields,
})
const input = fields
  .refine(({ fault, findings }) => fault !== undefined || findings !== undefined, {
    path: ['fault'],
    message: english(msg`Say what is wrong, in quotes`),
  })
  .refine(
    ({ fault, on, findings }) => findings === undefined || (fault ?? on) === undefined,
    english(msg`Give --findings alone, with no fault and no --on`),
  )

/** What this playbook's own runs keep of the patches that they built on. */
const builtOn = z.object({ on: z.array(z.number()) })

const QUESTIONS = {
  skipped: msg`Some tests skipped themselves, for want of something that the checks did not get. Take the patch all the same?`,
  expectation: msg`The patch changes what old tests expect. Is the new behaviour right?`,
  fault: msg`Does this show the fault?`,
} as const
const OPTIONS = { accept: msg`Yes, accept the patch`, reject: msg`No, reject the patch` }

export default definePlaybook({
  name: 'fix',
  description: msg`An agent fixes a fault. It must add a test that fails before and passes after, and leave the old tests intact`,
  input,
  positional: 'fault',
  async run(context): Promise<PlaybookResult<{ on?: number[]; tasks?: TaskOutput[] }> | undefined> {
    const { tree, delegate, decide, openRun } = context
    const { fault, findings, on, write, hunks, within, checks, tests } = context.input
    if (findings !== undefined) {
      const { runPlan } = await import('./lib/implement/run-plan.ts')
      return runPlan(context, listFindingTasks(await openRun(findings), write), context.input)
    }

    const { findChecks, judgeFix, namedChecks, noTestCommand, openFiles, typedCommand } =
      await import('@conductor/done')
    const chain =
      on === undefined ? [] : [...(builtOn.safeParse((await openRun(on)).result?.output).data?.on ?? []), on]
    const base = (await Promise.all(chain.map(openRun))).flatMap(passedPatches)

    const start = tree.with(...base)
    const found = checks ? namedChecks(checks) : await findChecks(await openFiles(start))
    const suites = found.filter(({ kind }) => kind === 'test')
    if (suites.length === 0) throw noTestCommand()
    // Without a command, each gate finds the same checks again, and knows which tests each of them runs.
    const gates = checks
      ? suites.map(({ name, command }) => ({ command, tests, suffix: `: ${name}` }))
      : [{ tests, suffix: '' }]

    /** By the hash of a patched tree. A resume runs the check again, so they are there then too. */
    const questions = new Map<string, FixVerdict['questions']>()
    const contract = defineContract('fix')
      .goal(msg`Fix this fault: ${fault}`)
      .sources('.')
      .deliver({ patch: { write } })
      .evidence(evidence.none(msg`The proof is a test that Conductor runs.`))
      .constraints(
        verbatim`Add a test that shows the fault: it must fail on the source as it is now, and pass with your fix.`,
        verbatim`Leave the existing tests, and the settings of the checks, as they are.`,
        verbatim`These must pass: ${found.map((one) => JSON.stringify(typedCommand(one))).join(', ')}`,
      )
      .accept(
        check.that(msg`the checks pass, and a new test fails without the fix`, async (_, { tree: patched }) => {
          const judged = await judgeFix(patched, { checks, tests })
          questions.set(await patched.id(), judged.questions)
          return judged.verdict
        }),
        ...gates.map(({ suffix, ...gate }) =>
          check.testsIntact({ ...gate, allowChangedExpectations: true, name: msg`the old tests are intact${suffix}` }),
        ),
        ...(hunks ? gates : []).map(({ suffix, ...gate }) =>
          check.hunksTested({ ...gate, ...(within && { within }), name: msg`a test notices each hunk${suffix}` }),
        ),
      )
      .reject(
        ...gates.map(({ suffix, ...gate }) =>
          negativeCase.plantedFailure({ ...gate, name: msg`a planted failing test${suffix}` }),
        ),
      )
      .caveats(
        msg`The new test fails without the patch. That it tests the fault you described is the word of the agent.`,
      )
      .build()

    const fixed = await delegate(contract, { base })
    if (fixed.status === 'failed') return undefined
    const { patch } = fixed.lanes.main
    const asked = questions.get(await start.with(patch).id()) ?? []
    for (const [kind, own] of Map.groupBy(asked, (one) => one.kind)) {
      const card = { question: QUESTIONS[kind], options: OPTIONS, evidence: own.map(({ text }) => text) }
      if ((await decide(kind, card)) === 'reject') return { status: 'failed', summary: msg`You rejected the patch.` }
    }
    const proof =
      asked.length > 0
        ? msg`Its checks pass, and you accepted what they could not settle.`
        : msg`Its new test fails without the fix and passes with it, and the old tests are intact.`
    const order = chain.length > 0 ? msg` Apply run ${chain.join(', then ')} first.` : ''
    return {
      summary: msg`The patch changes ${many(patch.files.length, 'file')}. ${proof}${order}`,
      output: { on: chain },
    }
  },
})

function passedPatches({ run, lanes }: RunState): Patch[] {
  const patches = lanes.flatMap(({ status, patch }) => (status === 'passed' && patch ? patch : []))
  if (patches.length > 0) return patches
  const problem = {
    path: 'on',
    message: msg`names run ${run}, which has no passed patch`,
    fix: msg`See the runs with: conductor list`,
  }
  throw new ContractError(msg`input of "fix"`, [problem])
}
