import { check, ContractError, defineContract, definePlaybook, evidence, negativeCase } from '@conductor/contract'
import type { Patch, PlaybookResult, RunState } from '@conductor/contract'
import type { FixVerdict } from '@conductor/done'
import { z } from 'zod'
import { listFindingTasks } from './lib/implement/findings.ts'
import type { TaskOutput } from './lib/implement/queue.ts'
import { hunkFields, projectFields, rounds } from './lib/project-checks.ts'
import { many } from './lib/words.ts'

const fields = z.object({
  fault: z.string().trim().min(1).optional().describe('What is wrong'),
  findings: z
    .number()
    .int()
    .min(1)
    .optional()
    .describe('In place of one fault: a run whose open findings to fix, as `implement` would'),
  rounds,
  on: z.number().int().min(1).optional().describe('An earlier run, whose patch this one builds on'),
  write: z.array(z.string()).min(1).default(['**']).describe('What the fix may change'),
  ...hunkFields,
  ...projectFields,
})
const input = fields
  .refine(({ fault, findings }) => fault !== undefined || findings !== undefined, {
    path: ['fault'],
    message: 'Say what is wrong, in quotes',
  })
  .refine(
    ({ fault, on, findings }) => findings === undefined || (fault ?? on) === undefined,
    'Give --findings alone, with no fault and no --on',
  )

/** What this playbook's own runs keep of the patches that they built on. */
const builtOn = z.object({ on: z.array(z.number()) })

const QUESTIONS = {
  skipped:
    'Some tests skipped themselves, for want of something that the checks did not get. Take the patch all the same?',
  expectation: 'The patch changes what old tests expect. Is the new behaviour right?',
  fault: 'Does this show the fault?',
} as const
const OPTIONS = { accept: 'Yes, accept the patch', reject: 'No, reject the patch' }

export default definePlaybook({
  name: 'fix',
  description:
    'An agent fixes a fault. It must add a test that fails before and passes after, and leave the old tests intact',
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
      .goal(`Fix this fault: ${fault}`)
      .sources('.')
      .deliver({ patch: { write } })
      .evidence(evidence.none('The proof is a test that Conductor runs.'))
      .constraints(
        'Add a test that shows the fault: it must fail on the source as it is now, and pass with your fix.',
        'Leave the existing tests, and the settings of the checks, as they are.',
        `These must pass: ${found.map((one) => JSON.stringify(typedCommand(one))).join(', ')}`,
      )
      .accept(
        check.that('the checks pass, and a new test fails without the fix', async (_, { tree: patched }) => {
          const judged = await judgeFix(patched, { checks, tests })
          questions.set(await patched.id(), judged.questions)
          return judged.verdict
        }),
        ...gates.map(({ suffix, ...gate }) =>
          check.testsIntact({ ...gate, allowChangedExpectations: true, name: `the old tests are intact${suffix}` }),
        ),
        ...(hunks ? gates : []).map(({ suffix, ...gate }) =>
          check.hunksTested({ ...gate, ...(within && { within }), name: `a test notices each hunk${suffix}` }),
        ),
      )
      .reject(
        ...gates.map(({ suffix, ...gate }) =>
          negativeCase.plantedFailure({ ...gate, name: `a planted failing test${suffix}` }),
        ),
      )
      .caveats('The new test fails without the patch. That it tests the fault you described is the word of the agent.')
      .build()

    const fixed = await delegate(contract, { base })
    if (fixed.status === 'failed') return undefined
    const { patch } = fixed.lanes.main
    const asked = questions.get(await start.with(patch).id()) ?? []
    for (const [kind, own] of Map.groupBy(asked, (one) => one.kind)) {
      const card = { question: QUESTIONS[kind], options: OPTIONS, evidence: own.map(({ text }) => text) }
      if ((await decide(kind, card)) === 'reject') return { status: 'failed', summary: 'You rejected the patch.' }
    }
    const proof =
      asked.length > 0
        ? 'Its checks pass, and you accepted what they could not settle.'
        : 'Its new test fails without the fix and passes with it, and the old tests are intact.'
    const order = chain.length > 0 ? ` Apply run ${chain.join(', then ')} first.` : ''
    return {
      summary: `The patch changes ${many(patch.files.length, 'file')}. ${proof}${order}`,
      output: { on: chain },
    }
  },
})

function passedPatches({ run, lanes }: RunState): Patch[] {
  const patches = lanes.flatMap(({ status, patch }) => (status === 'passed' && patch ? patch : []))
  if (patches.length > 0) return patches
  const problem = {
    path: 'on',
    message: `names run ${run}, which has no passed patch`,
    fix: 'See the runs with: conductor list',
  }
  throw new ContractError('input of "fix"', [problem])
}
