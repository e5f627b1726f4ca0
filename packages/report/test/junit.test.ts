import type { RunState } from '@conductor/contract'
import { SaxesParser } from 'saxes'
import { expect, it } from 'vitest'
import { renderJunit } from '../src/index.ts'
import { appealed } from './gate-states.ts'
import { ACTIVE, eventful, finding, passed } from './states.ts'

/** Throws unless the XML is well-formed. */
function elements(state: RunState) {
  const found: { tag: string; attributes: Record<string, string> }[] = []
  const parser = new SaxesParser()
  parser.on('opentag', ({ name, attributes }) => found.push({ tag: name, attributes }))
  parser.write(renderJunit(state)).close()
  return found
}
const red = (state: RunState) => elements(state).filter(({ tag }) => tag === 'failure' || tag === 'error')

it('is red exactly when the run did not pass', () => {
  expect(red(passed({ findings: [finding()] }))).toEqual([])
  for (const status of ['flagged', 'failed', 'running', 'waiting', 'paused', 'cancelled', 'interrupted'] as const)
    expect(red(passed({ status })).map(({ attributes }) => attributes.type)).toEqual([status])
})

it('skips what failed in a run that passed by a waiver', () => {
  expect(red({ ...eventful(), status: 'passed', failure: null })).toEqual([])
})

it('fails the findings that stand at or above failOn', () => {
  const delegations = passed().delegations.map((one) => ({
    ...one,
    status: 'flagged' as const,
    failOn: 'high' as const,
  }))
  const findings = [
    finding({ severity: 'critical', verdict: 'disputed' }),
    finding({ verdict: 'unverified', blocking: true }),
    finding({ severity: 'medium' }),
  ]
  const types = red(passed({ status: 'flagged', delegations, findings })).map(({ attributes }) => attributes.type)
  expect(types).toEqual(['flagged', 'high'])
})

it('counts what it holds, and gives the cause of a failure', () => {
  const all = elements(eventful())
  const count = (name: string) => String(all.filter(({ tag }) => tag === name).length)
  expect(all[0]?.attributes).toMatchObject({
    tests: count('testcase'),
    failures: '4',
    skipped: count('skipped'),
    time: '95',
  })
  expect(renderJunit(eventful())).toContain('End of stderr: error: connection reset')
})

it.each([...ACTIVE, '\n[[ATTACHMENT|notes.txt]]'])('keeps %j as text', (active) => {
  const state = appealed((text) => text + active)
  expect(elements(state).map(({ tag }) => tag)).toEqual(elements(appealed()).map(({ tag }) => tag))
  expect(renderJunit(state)).not.toMatch(/<system-out>[^<]*\[\[ATTACHMENT/)
})
