import { expect, it } from 'vitest'
import { copyOf } from './support.ts'

it('tells the true finding from the plausible one, and its commands work as they are printed', () => {
  const { sh } = copyOf('proved-bug', 'project')
  const { status, stdout } = sh(
    'conductor run review-panel src --reproduce --dimensions correctness --agent ../stand-in.mjs',
  )
  expect(stdout).toMatch(
    /Reproduced findings\n.*The dearest item[^]*700 !== 1400[^]*\+ {2}return prices.toSorted\(\(a, b\)/,
  )
  expect(stdout).toMatch(/An empty basket throws[^]*Not reproduced: Its command passes without the fix/)
  expect(status).toBe(4)

  const [again, apply] = stdout.match(/conductor (?:verify|apply) 1 .*/g)
  expect(sh(again)).toMatchObject({ status: 0, stdout: expect.stringMatching(/is reproduced again[^]*700 !== 1400/) })
  expect(sh('conductor export 1 run.tgz && conductor verify run.tgz --rerun')).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('This runs the code in run.tgz, in the sandbox.'),
  })
  expect(sh(`${apply} --yes`)).toMatchObject({ status: 0 })
  expect(sh('node --test --test-reporter=tap')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('# pass 3'),
  })
  expect(sh('conductor undo 1 && node --test --test-reporter=tap').stdout).toContain('# pass 2')
})
