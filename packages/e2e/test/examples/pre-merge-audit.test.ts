import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { config, copyOf } from './support.ts'

const CLAIM = 'The access check was removed'
const finding = {
  claim: CLAIM,
  reason: 'Anyone can call it. Put the check back.',
  severity: 'critical',
  evidence: [{ path: 'src/route7.js', lineStart: 1, lineEnd: 1, quote: 'requireUser(request)', side: 'base' }],
}
const read = [{ path: 'src/route1.js', lineStart: 2, lineEnd: 2, quote: 'send(1)' }]
const answer = (...findings: object[]) =>
  JSON.stringify({ answer: { status: 'done', summary: 'Read it.', findings, read } })
const HONEST = "met: (text) => !text.includes('ticket'), isRealFile: (path) => path.startsWith('src/route')"
const AGENTS = `{
  finder: scriptedAgent({ lanes: { logic: ${answer()}, security: ${answer(finding)}, tests: ${answer()} } }, { family: 'a' }),
  broken: scriptedAgent({ fail: 'refused' }, { family: 'a' }),
  strict: scriptedReviewer({ confirm: [{ claim: '${CLAIM}', severity: 'high' }], ${HONEST} }, { family: 'b' }),
  mild: scriptedReviewer({ confirm: [{ claim: '${CLAIM}', severity: 'low' }], ${HONEST} }, { family: 'b' }),
  stamp: scriptedReviewer({ confirm: [{ claim: '${CLAIM}', severity: 'high' }] }, { family: 'b' }),
}`

function branch() {
  const { cwd, sh, write } = copyOf('pre-merge-audit')
  const commit = 'git add . && git -c user.name=t -c user.email=t@example.com commit -qm change'
  write('conductor.config.ts', config(AGENTS))
  for (let n = 0; n < 40; n++) write(`src/route${n}.js`, `requireUser(request)\nreply(${n})\n`)
  sh(`git init -qb main && ${commit} && git checkout -qb topic`)
  for (let n = 0; n < 40; n++) write(`src/route${n}.js`, `${n === 7 ? '' : 'requireUser(request)\n'}send(${n})\n`)
  sh(commit)
  const report = (type: string) => readFileSync(join(cwd, `.conductor/audit/audit.${type}`), 'utf8')
  return { audit: (flags: string) => sh(`sh ci.sh --base main ${flags}`), report }
}

it('gives CI an exit code, SARIF and one page for a 40-file branch', () => {
  const { audit, report } = branch()
  expect(audit('--agent finder --reviewer strict')).toMatchObject({ status: 4 })
  expect(JSON.parse(report('sarif')).runs[0].results).toMatchObject([
    { level: 'error', properties: { verdict: 'confirmed' } },
  ])
  expect(report('html')).toContain('<mark>requireUser(request)</mark>')
  expect(report('html')).toContain('reply(7)')
  expect(audit('--agent finder --reviewer mild')).toMatchObject({ status: 0 })
})

it('never lets a dead agent look like a clean review', () => {
  const { audit, report } = branch()
  expect(audit('--agent broken --reviewer strict')).toMatchObject({ status: 1 })
  expect(JSON.parse(report('sarif')).runs[0].invocations[0].executionSuccessful).toBe(false)
})

it('fails a reviewer that finds every criterion met', () => {
  expect(branch().audit('--agent finder --reviewer stamp')).toMatchObject({ status: 1 })
})

it("refuses a reviewer of the lanes' family", () => {
  expect(branch().audit('--agent finder --reviewer broken')).toMatchObject({ status: 2 })
})
