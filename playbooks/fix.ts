import { check, ContractError, defineContract, definePlaybook, evidence, negativeCase } from '@conductor/contract'
import type { Patch, RunState } from '@conductor/contract'
import { z } from 'zod'
import { hunkFields, projectFields } from './lib/project-checks.ts'
import { many } from './lib/words.ts'

const input = z.object({
  fault: z.string('Say what is wrong, in quotes').trim().min(1).describe('What is wrong'),
  on: z.number().int().min(1).optional().describe('An earlier run, whose patch this one builds on'),
  write: z.array(z.string()).min(1).default(['**']).describe('What the fix may change'),
  ...hunkFields,
  ...projectFields,
})

/** What this playbook's own runs keep of the patches that they built on. */
const builtOn = z.object({ on: z.array(z.number()) })

export default definePlaybook({
  name: 'fix',
  description:
    'An agent fixes a fault. It must add a test that fails before and passes after, and leave the old tests intact',
  input,
  positional: 'fault',
  async run({ input: { fault, on, write, hunks, within, checks, tests }, tree, delegate, openRun }) {
    const { findChecks, namedChecks, noTestCommand, provesItsFix } = await import('@conductor/done')
    const chain =
      on === undefined ? [] : [...(builtOn.safeParse((await openRun(on)).result?.output).data?.on ?? []), on]
    const base = (await Promise.all(chain.map(openRun))).flatMap(passedPatches)

    const start = tree.with(...base)
    const found = checks
      ? namedChecks(checks)
      : await findChecks({ paths: await start.list(), read: (path) => start.read(path) })
    const suites = found.filter(({ kind }) => kind === 'test')
    if (suites.length === 0) throw noTestCommand()
    // Without a command, each gate finds the same checks again, and knows which tests each of them runs.
    const gates = checks
      ? suites.map(({ name, command }) => ({ command, tests, suffix: `: ${name}` }))
      : [{ tests, suffix: '' }]

    const contract = defineContract('fix')
      .goal(`Fix this fault: ${fault}`)
      .sources('.')
      .deliver({ patch: { write } })
      .evidence(evidence.none('The proof is a test that Conductor runs.'))
      .constraints(
        'Add a test that shows the fault: it must fail on the source as it is now, and pass with your fix.',
        'Leave the existing tests, and the settings of the checks, as they are.',
        `These must pass: ${found.map(({ command }) => JSON.stringify(command)).join(', ')}`,
      )
      .accept(
        check.that('the checks pass, and a new test fails without the fix', (_, { tree: patched }) =>
          provesItsFix(patched, { checks, tests }),
        ),
        ...gates.map(({ suffix, ...gate }) =>
          check.testsIntact({ ...gate, name: `the old tests are intact${suffix}` }),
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
    const order = chain.length > 0 ? ` Apply run ${chain.join(', then ')} first.` : ''
    return {
      summary: `The patch changes ${many(patch.files.length, 'file')}. Its new test fails without the fix and passes with it, and the old tests are intact.${order}`,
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
