import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { resume } from '@conductor/runtime'
import { scriptedAgent, scriptedReviewer } from '@conductor/testing'
import { expect, it } from 'vitest'
import { contractParallel } from '../index.ts'
import { done, fault, play, read, workspace } from './support.ts'

const FILES = { 'api.md': 'GET /users\n' }
const standard = { tasks: ['Sum up the API', 'List the risks', 'Name the gaps'], mustContain: ['## Result'] }
const writes = (text: string) => ({ ...done(), artifacts: { 'result.md': text } })

it('gives each task its own artifacts, from arguments and from a file that Windows saved', async () => {
  const yaml = '\ufeff- name: 计划\r\n  brief: 整理计划\r\n  artifacts: [plan.md]\r\n'
  const cwd = workspace({ ...FILES, 'tasks.yaml': Buffer.from(yaml, 'utf16le') })
  const agent = scriptedAgent((task) => ({
    ...done(),
    artifacts: { [task.expectedArtifacts[0]!]: `## Result\n${task.brief}` },
  }))
  const input = { ...standard, tasks: ['Sum up the API'], tasksFile: 'tasks.yaml', accept: ['It is short'] }
  const state = await play('contract-parallel', cwd, input, agent)
  expect(fault(state)).toBe('passed')
  expect(state.lanes.map(({ name, artifacts }) => [name, artifacts[0]?.name, read(cwd, artifacts[0]!)])).toEqual([
    ['tasks/1-sum-up-the-api', 'result.md', '## Result\nSum up the API'],
    ['tasks/计划', 'plan.md', '## Result\n整理计划'],
  ])
  expect(state.delegations[0]?.unexercisedChecks).toEqual([])
  expect(state.criteria.map(({ met }) => met)).toEqual([true, true])
})

it('stops at the first failure, and hands the task to nobody else', async () => {
  const agent = scriptedAgent({ fail: 'refused' })
  const state = await play('contract-parallel', workspace(FILES), { ...standard, concurrency: 1 }, agent)
  expect(state.lanes.map(({ status }) => status)).toEqual(['failed', 'cancelled', 'cancelled'])
  expect(agent.tasks).toHaveLength(1)
})

it.each([
  [done(), /^missing_artifact/],
  [writes('TODO\n'), /^check_failed.*empty or filler/s],
  [writes('Some text'), /^check_failed.*No artifact contains "## Result"/s],
])('fails on %j', async (step, expected) => {
  expect(fault(await play('contract-parallel', workspace(FILES), standard, scriptedAgent(step)))).toMatch(expected)
})

it('fails when the reviewer finds the standard unmet', async () => {
  const input = { tasks: ['Sum up'], accept: ['It is short'] }
  const reviewer = scriptedReviewer({ met: () => false })
  const state = await play('contract-parallel', workspace(FILES), input, scriptedAgent(writes('Long')), reviewer)
  expect(fault(state)).toMatch(/^criterion_unmet/)
})

it.each([
  ['[{"name": "a", "brief": "One"}, {"name": "a", "brief": "Two"}]', 'Two tasks are named "a"'],
  ['[', 'The task file "tasks.json" has a problem'],
])('pays nobody for the task file %s', async (content, message) => {
  const input = { ...standard, tasksFile: 'tasks.json' }
  const agent = scriptedAgent(done())
  await expect(play('contract-parallel', workspace({ 'tasks.json': content }), input, agent)).rejects.toThrow(message)
  expect(agent.tasks).toEqual([])
})

it('needs tasks and a standard', () => {
  expect(contractParallel.input?.safeParse({}).error?.issues.map(({ message }) => message)).toEqual([
    expect.stringContaining('--tasks-file'),
    expect.stringContaining('--must-contain'),
  ])
})

it('of format 2, which read its task file otherwise, pays for no finished task again', async () => {
  const cwd = workspace({})
  execFileSync('tar', ['-xzf', join(import.meta.dirname, 'fixtures/format-2-tasks.tar.gz')], { cwd })
  const agent = scriptedAgent({ ...done(), artifacts: { 'result.md': '# Done, at some length' } })
  expect((await resume(1, contractParallel, { cwd, agent })).status).toBe('passed')
  expect((await resume(2, contractParallel, { cwd, agent })).failure.message).toContain('reads the task file otherwise')
  expect(agent.tasks.map(({ lane }) => lane)).toEqual(['tasks/b'])
})
