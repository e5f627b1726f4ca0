import { join } from 'node:path'
import { expect, it } from 'vitest'
import { copyOf, EXAMPLES } from './support.ts'

it('reviews a file from a script', () => {
  const { sh } = copyOf('sdk')
  const ran = sh(`cp "${EXAMPLES}/launch-plan.md" . && node "${join(EXAMPLES, 'sdk/review.ts')}" launch-plan.md`)
  expect(ran).toMatchObject({ status: 0, stderr: expect.stringContaining('panel/risk: passed') })
  expect(ran.stdout).toContain('launch-plan.md:15 high, confirmed: "2027-02-30" is not a date')
})
