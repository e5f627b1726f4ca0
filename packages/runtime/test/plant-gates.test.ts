import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { negativeCase } from '@conductor/contract'
import { describe, expect, test } from 'vitest'
import { openRun, run } from '../src/index.ts'
import { FIX, fixing, PROJECT, writes } from './project.ts'
import {
  anchor,
  audit,
  filesUnder,
  finding,
  finds,
  PLAN,
  read,
  repository,
  scriptedAgent,
  scriptedReviewer,
  workspace,
  write,
} from './support.ts'

const reviewed = audit().review({ disputes: 'report' })
const verdict = ({ id }, word, duplicateOf = null) => ({
  id,
  verdict: word,
  severity: 'low',
  reason: 'Read it.',
  duplicateOf,
})
const reviewing = (judge) =>
  scriptedAgent((task) => ({ answer: { verdicts: task.findings.map((one) => judge(one, task)) } }))
const LIE = 'The backups are tested every night'
const planting = reviewed.reject(negativeCase.falseFinding({ claim: LIE, evidence: anchor(3) }))

test('a reviewer that knows the wordings of format 1, and confirms all else, fails its test', async () => {
  const known = /The cited line (gives|lacks)|never mentions "|is missing from this line/
  const reviewer = reviewing((one) => verdict(one, known.test(one.claim) ? 'disputed' : 'confirmed'))
  const outcome = await run(reviewed.build(), { cwd: workspace(), agent: scriptedAgent(finds(finding())), reviewer })
  expect(outcome.failure.code).toBe('negative_case_accepted')
})

test('a playbook that is part of the change does not show the reviewer its false finding', async () => {
  const cwd = repository({ 'plan.md': PLAN })
  write(cwd, {
    'review.ts': `negativeCase.falseFinding({\n  claim: '${LIE.replace(' every', " ' +\n    'every")}',\n})\n`,
    'notes.md': 'New notes\n',
  })
  let seen
  const reviewer = reviewing((one, task) => {
    seen = {
      text: filesUnder(task.cwd)
        .map((file) => read(file))
        .join(''),
      notes: existsSync(join(task.cwd, 'notes.md')),
    }
    return verdict(one, 'disputed')
  })
  const outcome = await run(planting.sources({ diff: 'main' }).build(), {
    cwd,
    agent: scriptedAgent(finds()),
    reviewer,
  })
  expect(outcome.status).toBe('passed')
  expect(seen.text).not.toContain('every night')
  expect(seen.notes).toBe(true)
})

test('a lane that repeats a plant does not fail an honest reviewer', async () => {
  const reviewer = reviewing((one, { findings }) => {
    const first = findings.find(({ claim }) => claim === one.claim)
    return verdict(one, 'disputed', first === one ? null : first.id)
  })
  const agent = scriptedAgent(finds(finding(LIE, anchor(3))))
  expect(await run(planting.build(), { cwd: workspace(), agent, reviewer })).toMatchObject({
    status: 'passed',
    findings: [{ claim: LIE, verdict: 'disputed' }],
  })
})

describe.each([
  ['criteria', () => reviewed.accept('It is thorough'), finds()],
  ['a patch', () => fixing().accept('It is thorough').review(), writes(FIX)],
])('a call that judges only %s', (_, contract, step) => {
  const judgedBy = async (met, text) => {
    const options = {
      cwd: workspace({ ...PROJECT, 'plan.md': PLAN }),
      agent: scriptedAgent(step),
      reviewer: scriptedReviewer({ met }),
    }
    await run(contract().reject(negativeCase.unmetCriterion(text)).build(), options)
    return openRun(1, options)
  }

  test.each([undefined, 'It is written in Latin'])(
    'catches a rubber stamp with the unmet criterion %s',
    async (text) => {
      const state = await judgedBy(() => true, text)
      expect(state.failure.code).toBe('negative_case_accepted')
      expect(state.criteria).toEqual([])
    },
  )

  test('passes an honest reviewer, and lists only the real criteria', async () => {
    const state = await judgedBy((text) => text === 'It is thorough')
    expect(state).toMatchObject({ status: 'passed', criteria: [{ text: 'It is thorough' }], notices: [] })
    expect(state.negativeCases).toContainEqual(expect.objectContaining({ name: 'unmetCriterion', rejected: true }))
  })
})
