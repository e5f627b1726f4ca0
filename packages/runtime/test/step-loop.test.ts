// The fold, the step loop's next action and the process gates are pure, so they are tested without a run.
import { toEnglish } from '@conductor/contract/internal/text'
import { describe, expect, test } from 'vitest'
import { judgeEnding } from '../src/commands/result.ts'
import { EMPTY_RESULT, NO_PROCESS } from '../src/core/job.ts'
import { History } from '../src/dispatch/history.ts'
import { nextAction } from '../src/dispatch/next-action.ts'
import { attemptFailure } from '../src/dispatch/process-gate.ts'
import { Fold } from '../src/ledger/fold.ts'
import { projectState } from '../src/ledger/state.ts'

const STARTED = { type: 'run.started', format: 2, uuid: 'u', run: 1, name: 'n', lang: 'en', sandbox: 'os', spec: '' }

function foldOf(...events) {
  const [first, ...rest] = [STARTED, ...events.flat()].map((event, index) => ({
    ...event,
    seq: index + 1,
    at: new Date(0).toISOString(),
    hash: '00',
  }))
  const fold = new Fold(first)
  for (const event of rest) fold.apply(event)
  return fold
}

/** The events of one attempt. With `status` null, it never ended. */
function attempt(number: number, { reason = 'first', status = 'answered', code = '', ask = 'a', result = {} } = {}) {
  const common = { step: 'lane', attempt: number }
  const started = { type: 'attempt.started', ...common, role: 'lane', agent: 'x', reason, delegation: 'd', ask }
  const failure = code ? { code, message: code } : null
  return status
    ? [started, { type: 'attempt.finished', ...common, status, failure, result: { ...EMPTY_RESULT, ...result } }]
    : [started]
}

describe('the next action', () => {
  const REJECTED = { status: 'failed', failure: { code: 'evidence_rejected', message: 'No.' }, repairable: true }
  const BLOCKED = { status: 'blocked', summary: 'Stuck.', questions: [{ question: 'Which?' }] }
  const busy = { status: 'failed', code: 'provider_error' }

  function next(events, { judgement, isAnswered, ...situation } = {}) {
    const history = new History(foldOf(...events), { name: 'lane', ask: 'a' })
    const judgements = new Map(judgement ? [[history.latestAnswer, judgement]] : [])
    const answered = new Set(isAnswered ? [history.latestAnswer] : [])
    const usual = {
      run: 1,
      now: 0,
      limits: { retries: 1, repairs: 1 },
      halted: false,
      canAsk: true,
      recoveryTried: false,
    }
    return nextAction(history, { ...usual, judgements, answered, ...situation })
  }
  const dispatch = (reason: string) => ({ kind: 'dispatch', reason })
  const fails = (code: string) => ({ kind: 'end', end: { status: 'failed', failure: { code } } })

  test.for([
    ['with no attempt is the first', [], {}, dispatch('first')],
    ['ignores an answer to another question', [attempt(1, { ask: 'b' })], {}, dispatch('first')],
    ['asks for the result of an attempt that never ended', [attempt(1, { status: null })], {}, { kind: 'recover' }],
    [
      'starts again once that result is lost',
      [attempt(1, { status: null })],
      { recoveryTried: true },
      dispatch('first'),
    ],
    ['judges a stored answer before paying again', [attempt(1)], {}, { kind: 'judge' }],
    [
      'ends on a pass',
      [attempt(1)],
      { judgement: { status: 'passed' } },
      { kind: 'end', end: { status: 'passed', attempt: 1 } },
    ],
    ['repairs a rejected answer', [attempt(1)], { judgement: REJECTED }, dispatch('repair')],
    [
      'fails what no repair could mend',
      [attempt(1)],
      { judgement: { ...REJECTED, repairable: false } },
      fails('evidence_rejected'),
    ],
    [
      'fails when the repairs are used up',
      [attempt(1), attempt(2, { reason: 'repair' })],
      { judgement: REJECTED },
      fails('evidence_rejected'),
    ],
    ['backs off after a transient fault', [attempt(1, busy)], {}, { kind: 'back-off', until: 1000 }],
    ['retries once that time has come', [attempt(1, busy)], { now: 1000 }, dispatch('retry')],
    [
      'fails when the retries are used up',
      [attempt(1, busy), attempt(2, { ...busy, reason: 'retry' })],
      { now: 9999 },
      fails('provider_error'),
    ],
    ['never retries a timeout', [attempt(1, { status: 'failed', code: 'timeout' })], { now: 9999 }, fails('timeout')],
    [
      'spends nothing on an attempt that was cut',
      [attempt(1, { status: 'cut', code: 'quota' })],
      {},
      dispatch('first'),
    ],
    ['puts a question to a person', [attempt(1)], { judgement: BLOCKED }, { kind: 'ask' }],
    ['goes on with the answer', [attempt(1)], { judgement: BLOCKED, isAnswered: true }, dispatch('answer')],
    [
      'takes a question that nobody can hear as a refusal',
      [attempt(1)],
      { judgement: BLOCKED, canAsk: false },
      fails('refused'),
    ],
    ['dispatches nothing after a halt', [], { halted: true }, { kind: 'end', end: { status: 'cancelled' } }],
    [
      'forgets what came before a reset',
      [attempt(1, busy), { type: 'attempts.reset', step: 'lane' }],
      {},
      dispatch('first'),
    ],
  ])('%s', ([, events, situation, action]) => expect(toEnglish(next(events, situation))).toMatchObject(action))
})

describe('the fold', () => {
  const stopped = { type: 'run.stopped', status: 'passed', failure: null, pause: null, complete: true }

  test('calls a run that never stopped interrupted, unless someone owns it', () => {
    expect(projectState(foldOf(), false).status).toBe('interrupted')
    expect(projectState(foldOf(), true).status).toBe('running')
  })

  test('takes a verdict back when the run is resumed', () => {
    expect(projectState(foldOf(stopped), false).status).toBe('passed')
    expect(projectState(foldOf(stopped, { type: 'run.resumed' }), false).status).toBe('interrupted')
  })

  test('gives the weakest sandbox and confinement of any job', () => {
    const confined = attempt(1, { result: { confined: true } })
    expect(projectState(foldOf(confined), false).confinement).toEqual({ network: 'listed', reads: 'listed' })
    const state = projectState(foldOf(confined, attempt(2, { result: { sandbox: 'none' } }), attempt(3)), false)
    expect(state).toMatchObject({ sandbox: 'none', confinement: { network: 'open', reads: 'open' } })
  })

  test('never counts unknown spend as 0', () => {
    const paid = attempt(1, { result: { usage: { inputTokens: 5, outputTokens: 1, usd: 2 } } })
    const state = projectState(foldOf(paid, attempt(2, { status: null })), false)
    expect(state.usage.usd).toBeNull()
    expect(state.knownUsage).toEqual({ tokens: 6, usd: 2, unknownAttempts: 1 })
  })

  test('skips an event of a later release', () => {
    expect(projectState(foldOf({ type: 'from.the.future' }, stopped), false).status).toBe('passed')
  })
})

describe('the process gates', () => {
  const ended = (facts) => ({ ...NO_PROCESS, command: 'agent', exitCode: 0, ...facts })
  const auth = { code: 'auth', message: 'No key.' }

  test.for([
    ['a clean exit passes', {}, {}, undefined],
    ['a deadline outranks exit 0', { stopped: 'timeout' }, {}, 'timeout'],
    ['silence is a stall', { stopped: 'idle' }, {}, 'stalled'],
    ['an exit code counts without a word from the adapter', { exitCode: 3 }, {}, 'nonzero_exit'],
    ['the adapter explains an exit code', { exitCode: 1 }, { failure: auth }, 'auth'],
    ['the adapter cannot explain a signal away', { exitCode: null, signal: 'SIGKILL' }, { failure: auth }, 'signalled'],
    ['a changed snapshot outranks the adapter', {}, { failure: auth, touched: ['a'] }, 'scope_violation'],
  ])('%s', ([, facts, result, code]) => {
    expect(attemptFailure({ ...EMPTY_RESULT, ...result, process: ended(facts) }, { timeoutMs: 1 })?.code).toBe(code)
  })

  test("127 says nothing about the work when it is a shell's", () => {
    expect(judgeEnding(ended({ exitCode: 127 }), { argv: ['sh'] }).reason).toContain('could not find the command')
    expect(judgeEnding(ended({ exitCode: 127 }), { argv: ['own'] })).toEqual({ kind: 'exited', exitCode: 127 })
  })
})
