import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { copyOf } from './support.ts'

it('catches the false claim, passes the true one, and leaves a record to run again', () => {
  const { cwd, sh, write } = copyOf('done-claim', 'project')
  const check = () => sh('conductor run ../done-claim.ts')
  expect(check()).toMatchObject({ status: 1, stdout: expect.stringContaining('src/tax.js:4') })

  write('src/tax.js', readFileSync(join(cwd, 'src/tax.js'), 'utf8').replace('parseFloat', 'parseAmount'))
  expect(check()).toMatchObject({ status: 0, stdout: expect.stringContaining('True: no old call is left') })

  write('src/amount.js', 'export const parseAmount = Number\n')
  expect(check()).toMatchObject({ status: 1, stdout: expect.stringContaining('FALSE: bad input is still refused') })
  expect(sh('conductor verify 2 --rerun')).toMatchObject({ status: 0 })
})
