import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { check, defineContract, evidence, type FailureCode, negativeCase, type RunState } from '@conductor/contract'
import type { ModelStep } from '../model/script.ts'
import { reviewAnswer } from '../scripted-reviewer.ts'
import { type Feature, INSTRUCTION, type Script, SOURCE, type Trial } from './trial.ts'

interface Check {
  readonly name: string
  readonly needs: readonly Feature[]
  readonly run: (trial: Trial) => Promise<void>
}

const CLAIM = 'The launch has no owner.'
const DONE = { status: 'done', summary: 'Done.' }

const answerAt = (line: number): object => ({
  ...DONE,
  findings: [
    {
      claim: CLAIM,
      reason: 'The item is still open.',
      severity: 'high',
      evidence: [{ path: SOURCE.path, lineStart: line, lineEnd: line, quote: SOURCE.text }],
    },
  ],
})
const GOOD = answerAt(SOURCE.line)

const base = (goal = 'Find the open TODO items.') =>
  defineContract('conformance')
    .goal(goal)
    .sources('*.md')
    .accept(check.that('has a summary', ({ summary }) => summary !== ''))
    .budget({ timeout: '2m', retries: 0, repairs: 0 })
const audit = (goal?: string) =>
  base(goal).deliver({ findings: true }).evidence(evidence.quote()).reject(negativeCase.missingPath())

const competent: Script = ({ prompt, results }, { cwd }) => {
  const review = reviewAnswer(prompt, { confirm: [CLAIM] })
  if (review) return { answer: review }
  if (results.length === 0) return { read: join(cwd, SOURCE.path) }
  assert.ok(results[0]?.includes(SOURCE.text), `The read tool did not return the source, but: ${results[0]}`)
  return { answer: GOOD, usage: { inputTokens: 1000, cachedTokens: 400, outputTokens: 20 } }
}

function assertPassed({ status, failure, lanes }: RunState): void {
  const cause = lanes[0]?.failure ?? failure
  assert.ok(status === 'passed', `The run is ${status}. ${cause?.code}: ${cause?.message} ${cause?.stderr ?? ''}`)
}

/** The model gives a valid answer too early, calls a tool, and then meets the fault. */
function fault(name: string, step: ModelStep, codes: readonly FailureCode[]): Check {
  return {
    name: `fails on ${name}`,
    needs: ['model'],
    async run({ run }) {
      const { status, attempts } = await run(audit().build(), ({ results }, { cwd }) =>
        results.length > 0 ? step : { say: JSON.stringify(GOOD), read: join(cwd, SOURCE.path) },
      )
      assert.ok(status !== 'passed', 'The run passed.')
      const code = attempts[0]?.failure?.code
      // A program that speaks only through its exit code cannot say more.
      assert.ok([...codes, 'nonzero_exit'].includes(code ?? ''), `The code is ${code}, not ${codes.join(' or ')}.`)
    },
  }
}

export const checks: readonly Check[] = [
  {
    name: 'probes without calling a model',
    needs: [],
    async run({ adapter, requests }) {
      const { installed, problem } = await adapter.probe()
      assert.equal(adapter.apiVersion, 1)
      assert.ok(installed && !problem, problem ?? 'It says that it is not installed.')
      assert.ok(requests.length === 0, 'It called the model.')
    },
  },
  {
    name: 'reads a source, cites it and reviews the finding',
    needs: [],
    async run({ run }) {
      const state = await run(audit().review({ disputes: 'report' }).build(), competent)
      assertPassed(state)
      const cited = state.findings.find((finding) => finding.evidence[0]?.lineStart === SOURCE.line)
      assert.ok(cited?.verdict === 'confirmed', `The open TODO is ${cited?.verdict ?? 'not reported'}.`)
    },
  },
  {
    name: 'reports the usage that it promises, cached tokens included',
    needs: ['model'],
    async run({ adapter, run }) {
      const { reportsTokens, reportsCost } = await adapter.probe()
      const { inputTokens, outputTokens, usd } = (await run(audit().build(), competent)).usage
      assert.deepEqual([inputTokens, outputTokens], reportsTokens ? [1100, 30] : [null, null])
      assert.ok(reportsCost ? usd : usd !== 0, `The cost is ${usd}. An unknown cost is left out, never 0.`)
    },
  },
  {
    name: 'repairs an answer, and counts each attempt once',
    needs: ['model'],
    async run({ adapter, run, requests }) {
      const { continues, reportsTokens } = await adapter.probe()
      const state = await run(audit().budget({ repairs: 1 }).build(), (_, { attempt }) => ({
        answer: attempt === 1 ? answerAt(999) : GOOD,
      }))
      assertPassed(state)
      const continued = (requests.at(-1)?.turn ?? 0) > 1
      assert.ok(continued === continues, `continues is ${continues}, but the repair did otherwise.`)
      if (reportsTokens) assert.equal(state.usage.inputTokens, requests.length * 100)
    },
  },
  {
    name: "passes a long prompt on whole, and not the repository's instructions",
    needs: ['model'],
    async run({ run, requests }) {
      const goal = `--help $(false) "引号" ${'Find the open items. '.repeat(10_000)}The end.`
      assertPassed(await run(audit(goal).build(), () => ({ answer: GOOD })))
      assert.ok(requests[0]?.text.includes(goal), 'The model did not get the whole goal.')
      assert.ok(!requests.some(({ text }) => text.includes(INSTRUCTION)), 'AGENTS.md or CLAUDE.md reached the model.')
    },
  },
  {
    name: 'writes an artifact from a reading lane',
    needs: ['model', 'artifacts'],
    async run({ run, cwd }) {
      const contract = base()
        .deliver({ artifacts: ['notes.md'] })
        .evidence(evidence.none('Only notes.'))
        .build()
      const state = await run(contract, ({ results, text }, { artifacts }) =>
        // A model can write there only if it was told the path.
        results.length > 0 || !text.includes(`The artifacts folder is ${artifacts}`)
          ? { answer: DONE }
          : { write: join(artifacts, 'notes.md'), content: "It's 1 € & more\n" },
      )
      assertPassed(state)
      assert.equal(readFileSync(join(cwd, state.lanes[0]?.artifacts[0]?.path ?? ''), 'utf8'), "It's 1 € & more\n")
    },
  },
  {
    name: 'writes files and runs commands in a writing lane',
    needs: ['model', 'write'],
    async run({ run }) {
      const contract = base()
        .deliver({ patch: { write: ['*.txt'] } })
        .evidence(evidence.none('Only a patch.'))
        .build()
      const state = await run(contract, ({ results }, { cwd }) => {
        const steps = [{ write: join(cwd, 'a.txt'), content: 'a\n' }, { shell: 'cp a.txt b.txt' }]
        return steps[results.length] ?? { answer: DONE }
      })
      assertPassed(state)
      assert.deepEqual(state.lanes[0]?.patch?.files.map(({ path }) => path).toSorted(), ['a.txt', 'b.txt'])
    },
  },
  {
    name: 'stops when the run is cancelled',
    needs: ['model'],
    async run({ run }) {
      const controller = new AbortController()
      const stall: Script = () => {
        controller.abort()
        return { stall: true }
      }
      const { status } = await run(audit().build(), stall, controller.signal)
      assert.ok(status === 'cancelled' || status === 'interrupted', `The run is ${status}.`)
    },
  },
  fault('a bad key', { httpError: 401 }, ['auth']),
  fault('a rate limit', { httpError: 429, retryAfter: 0 }, ['rate_limited']),
  fault('a stream that is cut', { cut: JSON.stringify(GOOD) }, ['provider_error', 'incomplete']),
  fault('the output limit', { maxTokens: JSON.stringify(GOOD) }, ['output_limit', 'incomplete']),
  fault('an empty last reply', { empty: true }, ['missing_result']),
]
