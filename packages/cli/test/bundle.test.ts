// A library that works from node_modules can still break once it is bundled, and one that loads on demand breaks late.
import { expect, test } from 'vitest'
import { json, workspace } from './cli.ts'

test.each([
  ['tasks.json', '[{ "name": "dates", "brief": "List the dates" }, /* more to come */]'],
  ['tasks.yaml', 'dates: List the dates'],
  ['tasks.md', 'Some prose.\n\n- [x] old: Begin\n- [ ] dates: List the dates (needs: old)\n'],
  ['tasks.csv', 'name,brief\ndates,List the dates\n'],
])('the built CLI reads %s', async (file, content) => {
  const flags = ['--tasks-file', file, '--must-contain', 'February', '--agent', 'offline']
  const plan = await json(workspace({ [file]: content }), 'check', 'contract-parallel', ...flags)
  expect(plan).toMatchObject({ code: 0, delegations: [{ lanes: [{ name: 'tasks/dates', brief: 'List the dates' }] }] })
})
