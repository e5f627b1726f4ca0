import { expectError, expectType } from 'tsd'
import { z } from 'zod'
import {
  check,
  type Contract,
  defineContract,
  definePlaybook,
  evidence,
  negativeCase,
  type Outcome,
  type Shape,
} from '../dist/index.js'

declare function run<S extends Shape>(contract: Contract<S>): Outcome<S>
declare function complaint<Builder extends { build(this: never): unknown }>(
  builder: Builder,
): ThisParameterType<Builder['build']>

const start = defineContract('plan')
const rule = evidence.quote()
const output = z.object({ count: z.number() })

expectError(start.sources('a').deliver({ output }).evidence(rule).accept('Good').build())
expectError(start.goal('g').deliver({ output }).evidence(rule).accept('Good').build())
expectError(start.goal('g').sources('a').evidence(rule).accept('Good').build())
expectError(start.goal('g').sources('a').deliver({ output }).accept('Good').build())
expectError(start.goal('g').sources('a').deliver({ output }).evidence(rule).build())

const ready = start.goal('g').sources('a').deliver({ output }).evidence(rule).accept('Good')
expectError(ready.deliver({ findings: true }).build())

// The compiler's message is a sentence.
expectType<'A contract that delivers findings needs a negative case: add .reject(negativeCase.missingPath())'>(
  complaint(ready.deliver({ findings: true })),
)
expectType<'A contract needs a goal: add .goal(text)'>(
  complaint(start.sources('a').deliver({ output }).evidence(rule).accept('Good')),
)

expectError(ready.deliver({ findings: true, artefacts: ['a.md'] }))
expectError(ready.accept(check.that('reads', (result) => result.output.size > 0)))
expectError(ready.accept(check.that('forgets to return', () => {})))
expectError(ready.budget({ timeout: '10 minutes' }))
expectError(ready.budget({ timeout: 600 }))
expectError(ready.failOn('severe'))
expectError(ready.decision('d', { question: 'Now?', options: { yes: 'Yes' }, default: { option: 'no', after: '1h' } }))

expectError(negativeCase('mine', { result: '', expect: 'not_a_code' }))
expectError(negativeCase.command('refuses', 'app bad'))
expectError(negativeCase.command('refuses', 'app bad', {}))
expectError(negativeCase.withoutPatch('fails first', 'make test', { keep: ['test/**'] }))

expectError(definePlaybook({ name: 'p', input: z.object({ files: z.string() }), positional: 'file', async run() {} }))

// An outcome cannot be misread.
const outcome = run(ready.lanes({ one: 'Brief' }).build())
expectError(outcome.findings)
if (outcome.status === 'passed') {
  expectError(outcome.failure)
  expectError(outcome.lanes.two)
  expectError(outcome.answers.next)
}
if (outcome.status === 'failed') {
  expectError(outcome.lanes)
  expectError(outcome.partial.lanes.one.output)
}
