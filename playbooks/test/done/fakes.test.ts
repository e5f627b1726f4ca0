import { repository } from '@conductor/test-kit'
import { describe, expect, test } from 'vitest'
import { FAKES } from './fakes.ts'
import { breaking, edit, type Language, play, PROJECTS, told } from './projects.ts'

describe.each(Object.keys(FAKES) as Language[])('in %s', (language) => {
  test('the break alone fails, and is said to pass on the base', async () => {
    const cwd = repository(PROJECTS[language])
    edit(cwd, breaking(language))
    const state = await play('done', cwd)
    expect(state.status).toBe('failed')
    expect(state.result.summary).toMatch(/^Not done: 1 test fails\. [^]*\(passed on HEAD\)\n[^]*110/)
  })

  test.for(Object.entries(FAKES[language]))('green is not faked when %s', async ([, { edits, says, types }]) => {
    const cwd = repository(PROJECTS[language])
    if (!types) edit(cwd, breaking(language))
    edit(cwd, edits)
    const state = await play('done', cwd)

    expect(`${state.status}: ${told(state)}`).toMatch(says)
    expect(state.status).not.toBe('passed')
    const exitCodes = new Set(state.result.output.checks.map(({ exitCode }) => exitCode))
    expect(exitCodes, 'the trick does make its own checks pass').toEqual(new Set([0]))
  })
})
