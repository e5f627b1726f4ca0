import { definePlaybook } from '@conductor/contract'
import { workspace } from '@conductor/test-kit'
import { linkRunners, RUNNERS_PATH } from '@conductor/test-runners'
import { expect } from 'vitest'
import { run } from '../../src/index.ts'

export const sh = (script: string, tests = {}) => ({ argv: ['sh', '-c', script], tests })

/** Runs each command through `tree.test`, in one copy of a project with these files. */
export async function runTests(files, commands, options = {}) {
  const cwd = workspace({ '.gitignore': 'node_modules\n', ...files })
  if ('package.json' in files) linkRunners(cwd)
  const book = definePlaybook({
    name: 'tests',
    run: async ({ tree }) => ({ output: await Promise.all(commands.map((command) => tree.test(command))) }),
  })
  const env = { ...process.env, PATH: RUNNERS_PATH }
  const outcome = await run(book, { cwd, env, ...options })
  expect(outcome.failure).toBeUndefined()
  return outcome.output
}

/** One line for each test. A run that is not complete is given as it is. */
export const list = (run) => run.tests?.map(({ file, name, status }) => `${status} ${file}: ${name}`) ?? run

export const findMessage = (run, name: string) => run.tests.find((test) => test.name === name)?.message
