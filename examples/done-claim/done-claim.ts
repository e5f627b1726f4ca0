import { type Claim, definePlaybook } from '@conductor/contract'

const OLD_CALL = 'parseFloat('

export default definePlaybook({
  name: 'done-claim',
  description: 'Checks the claim that every call of parseFloat was migrated to parseAmount. It uses no model',
  async run({ tree }) {
    const search = await tree.exec(['grep', '-rnF', OLD_CALL, 'src'])
    const tests = await tree.exec(['node', '--test'])
    const badInput = await tree.exec(['node', 'src/cli.js', '12abc', '1'])

    const checks = Object.entries({
      // grep exits with 1 when it finds nothing, and with 2 when it could not search.
      'no old call is left': search.exitCode === 1,
      'the tests pass': tests.exitCode === 0,
      'bad input is still refused': badInput.exitCode === 2 && badInput.stderr.includes('not an amount'),
    })
    const findings = [...search.stdout.matchAll(/^(.+?):(\d+):(.*)$/gm)].map(
      ([, path = '', line, quote = '']): Claim => ({
        claim: 'This call was not migrated',
        reason: 'parseFloat reads "12abc" as 12. Use parseAmount.',
        severity: 'high',
        evidence: [{ path, lineStart: Number(line), lineEnd: Number(line), quote }],
      }),
    )
    const summary = checks.map(([name, holds]) => `${holds ? 'True' : 'FALSE'}: ${name}.`).join('\n')
    return checks.every(([, holds]) => holds) ? { summary } : { summary, findings, status: 'failed' }
  },
})
