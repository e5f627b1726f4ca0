import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { write } from '@conductor/test-kit'
import { expect, test } from 'vitest'
import { EXAMPLES } from '../examples/support.ts'
import { connect, picks } from './client.ts'
import { folder } from './story.ts'

const example = (path: string) => readFileSync(join(EXAMPLES, 'proved-bug', path), 'utf8')

test("a review that runs its agents' tests needs a yes, and the chat is shown the proof", async () => {
  const cwd = folder({ 'package.json': example('project/package.json') })
  write(cwd, { 'src/basket.js': example('project/src/basket.js') })
  const flags = ['--agent', join(EXAMPLES, 'proved-bug/stand-in.mjs')]
  const { call, shown, answers } = await connect(cwd, { flags })
  const request = { playbook: 'review-panel', input: { files: ['src'], dimensions: ['correctness'], reproduce: true } }
  expect(await call('delegate', request)).toMatch(/^ERROR Nothing was done/)
  expect(shown[0].message).toContain('the tests that its agents write')

  // The second yes is for an agent that reports no spend.
  answers.push(picks('yes'), picks('yes'))
  await call('delegate', request)
  expect(await call('status', { wait: 120 })).toMatch(
    /700 !== 1400[^]*toSorted\(\(a, b\)[^]*conductor apply 1 --finding/,
  )
})
