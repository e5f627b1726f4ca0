import { expectAssignable, expectType } from 'tsd'
import { z } from 'zod'
import {
  check,
  type Contract,
  defineContract,
  definePlaybook,
  evidence,
  type Failure,
  negativeCase,
  type Outcome,
  type Patch,
  type Shape,
} from '../dist/index.js'

declare function run<S extends Shape>(contract: Contract<S>): Outcome<S>

const base = defineContract('plan').goal('Review').sources('plan.md', { diff: 'main' }).evidence(evidence.quote())

const review = base
  .lanes({ compliance: 'Duties', schedule: { brief: 'Dates', agent: 'codex' } })
  .deliver({ findings: true, output: z.object({ read: z.array(z.string()), size: z.string().transform(Number) }) })
  .accept(
    check.that('reads', (result, { lane }) => {
      expectType<string[]>(result.output.read)
      expectType<number>(result.output.size)
      expectType<'exact' | 'moved' | undefined>(result.findings[0]?.evidence[0]?.match)
      return lane === 'schedule' || 'Read it all'
    }),
  )
  .reject(negativeCase.missingPath())
  .decision('next', { question: 'Now?', options: { fix: 'Fix', wait: 'Wait' } })
  .decision('tell', { question: 'Tell?', options: { yes: 'Yes' }, default: { option: 'yes', after: '1h' } })
  .build()
expectAssignable<Contract>(review)

const outcome = run(review)
if (outcome.status === 'passed') {
  expectType<'compliance' | 'schedule'>('' as keyof typeof outcome.lanes)
  expectType<string[]>(outcome.lanes.schedule.output.read)
  expectType<Patch | undefined>(outcome.lanes.schedule.patch)
  expectType<'fix' | 'wait'>(outcome.answers.next)
  expectType<'yes'>(outcome.answers.tell)
}
if (outcome.status === 'failed') {
  expectType<Failure>(outcome.failure)
  const lane = outcome.partial.lanes.compliance
  if (lane.status === 'passed') expectType<number>(lane.output.size)
}

// With no findings there need be no negative case, and with no lanes there is `main`.
const fix = base
  .deliver({ patch: { write: ['src/**'] } })
  .accept(check.command('builds', 'make'))
  .build()
const fixed = run(fix)
if (fixed.status === 'passed') {
  expectType<Patch>(fixed.lanes.main.patch)
  expectType<undefined>(fixed.lanes.main.output)
}

// A lane's own checks see the output once it is declared.
base
  .deliver({ output: z.object({ count: z.number() }) })
  .lanes({ a: { brief: 'A', accept: [check.that('counts', (result) => result.output.count > 0)] } })

definePlaybook({
  name: 'audit',
  input: z.object({ files: z.array(z.string()), depth: z.number().default(1) }),
  positional: 'files',
  async run({ input, delegate, decide, step }) {
    expectType<{ files: string[]; depth: number }>(input)
    expectType<'yes' | 'no'>(await decide('fix', { question: 'Fix?', options: { yes: 'Yes', no: 'No' } }))
    expectType<{ id: number }>(await step('notify', async () => ({ id: 1 })))
    const audit = await delegate(review)
    expectType<'passed' | 'flagged' | 'failed'>(audit.status)
    if (audit.status !== 'failed') expectType<string[]>(audit.lanes.compliance.output.read)
  },
})
