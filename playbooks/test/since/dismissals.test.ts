import { dismiss, report, run, undoDismissal } from '@conductor/runtime'
import { saysTheSame } from '@conductor/runtime/internal/ledger'
import { git, read, workspace, write } from '@conductor/test-kit'
import { definePlaybook } from '@conductor/contract'
import { expect, test } from 'vitest'
import { branch, commit, INJECTED, INJECTION, lane, orders, review, reviewer, states } from './story.ts'

const FILE = 'conductor.dismissals.json'
const AFRESH = { since: undefined }

async function dismissed(bugs = [INJECTION]) {
  const cwd = branch()
  const [{ fingerprint }] = (await review(cwd, { agent: lane(bugs), judge: reviewer(cwd, bugs) })).findings
  await dismiss(1, fingerprint, { cwd, reason: 'The id is always a number.', by: 'a maintainer' })
  return { cwd, fingerprint }
}

test('a dismissal costs nothing to apply, stays visible, and is a SARIF suppression', async () => {
  const { cwd, fingerprint } = await dismissed()
  const second = await review(cwd)
  expect(second).toMatchObject({ calls: 0, status: 'passed', findings: [{ state: 'dismissed', blocking: false }] })
  expect(await report(second.run, { cwd })).toMatch(
    /## Dismissed findings[^]*Dismissed by a maintainer on [\d-]+: The id is always/,
  )
  const [result] = JSON.parse(await report(second.run, { cwd, format: 'sarif' })).runs[0].results
  expect(result.suppressions).toMatchObject([{ kind: 'external', justification: 'The id is always a number.' }])
  expect(result.fingerprints).toEqual({ 'conductor/v1': fingerprint })

  await undoDismissal(second.run, fingerprint, { cwd })
  expect(await review(cwd)).toMatchObject({ calls: 0, status: 'flagged' })
})

test('a branch cannot dismiss its own finding in silence, even from a file that git ignores', async () => {
  const { cwd } = await dismissed()
  for (const files of [{}, { '.gitignore': `${FILE}\n` }]) {
    write(cwd, files)
    const own = await review(cwd)
    expect(own.findings[0].dismissal.addedByChange).toBe(true)
    expect(await report(own.run, { cwd })).toContain('**This change dismisses 1 of its own findings.')
  }
  expect((await review(cwd, { dismissalsFrom: 'main' })).status).toBe('flagged')
})

test("the change's own dismissal is called out even if no lane reports its finding", async () => {
  const { cwd } = await dismissed()
  const markdown = await report((await review(cwd, { ...AFRESH, agent: lane([]) })).run, { cwd })
  expect(markdown).toContain('**This change dismisses 1 of its own findings.')
  expect(markdown).toContain('Not reported in this run: "SQL injection in remove". Dismissed by a maintainer')
})

test("in another clone, the branch's own dismissal is named and does not count", async () => {
  const { cwd } = await dismissed()
  commit(cwd)
  const clone = workspace({})
  git(clone, 'clone', '--quiet', cwd, 'clone')
  const other = `${clone}/clone`
  const seen = await review(other, { input: { diff: 'origin/main' } })
  expect(seen).toMatchObject({ status: 'flagged', dismissals: [{ ignored: true }] })
  expect(seen.laneCalls[0].prompt).not.toContain('Dismissed by the team')
  expect(await report(seen.run, { cwd: other })).toContain('It was not recorded here, so it does not count.')
  expect((await review(cwd)).status).toBe('passed')

  write(cwd, { [FILE]: read(cwd, FILE).replace('"critical"', '"high"') })
  expect((await review(cwd)).status).toBe('flagged')
})

test.each([
  ['SQL injection through the id parameter', 'SQL injection through the name parameter'],
  ['SQL injection through the id parameter', 'The sort order is concatenated, which allows SQL injection'],
  ['SQL injection in remove', 'SQL injection in purge'],
  ['通过编号参数造成注入攻击', '通过名称参数造成注入攻击'],
])('"%s" does not cover "%s" on the same line', async (first, second) => {
  const { cwd, fingerprint } = await dismissed([{ ...INJECTION, claim: first }])
  commit(cwd, { 'orders.js': orders(INJECTED, '// Orders.\n') })
  const bugs = [first, second].map((claim) => ({ ...INJECTION, claim }))
  const next = await review(cwd, { agent: lane(bugs.slice(1)), judge: reviewer(cwd, bugs) })
  expect(next.status).toBe('flagged')
  expect(states(next).toSorted()).toEqual([`dismissed: ${first}`, `new: ${second}`])
  expect(next.findings.find(({ blocking }) => blocking).fingerprint).not.toBe(fingerprint)
})

test('it follows its line into a class in another file', async () => {
  const { cwd, fingerprint } = await dismissed()
  commit(cwd, {
    'orders.js': "export { Store } from './store.js'\n",
    'store.js': `export class Store {\n  remove(db, id) {\n    ${INJECTED}\n  }\n}\n`,
  })
  for (const options of [{}, AFRESH])
    expect(await review(cwd, options)).toMatchObject({
      status: 'passed',
      findings: [{ state: 'dismissed', fingerprint }],
    })
})

test('a dismissal that the base has is not called out', async () => {
  const { cwd } = await dismissed()
  git(cwd, 'switch', '--quiet', 'main')
  commit(cwd)
  git(cwd, 'switch', '--quiet', 'feature')
  expect((await review(cwd, { dismissalsFrom: 'main' })).findings[0].dismissal.addedByChange).toBe(false)
  git(cwd, 'rebase', '--quiet', 'main')
  expect((await review(cwd)).findings[0].dismissal.addedByChange).toBe(false)
})

test('with no earlier run, it holds through a rename, moved lines and rewording', async () => {
  const { cwd, fingerprint } = await dismissed()
  git(cwd, 'mv', 'orders.js', 'store.js')
  commit(cwd, { 'store.js': orders(INJECTED, '// Orders.\n\n') })
  const bugs = [{ ...INJECTION, claim: 'Concatenating into the query allows SQL injection' }]
  const fresh = await review(cwd, { ...AFRESH, agent: lane(bugs), judge: reviewer(cwd, bugs) })
  expect(fresh.findings).toMatchObject([{ state: 'dismissed', fingerprint }])
  expect(fresh.laneCalls[0].prompt).toContain('{"claim":"SQL injection in remove","at":["store.js:4"]}')
})

test.each([
  ['another file', { 'copy.js': orders() }],
  ['the same file', { 'orders.js': `${orders()}export function purge(db, id) {\n  ${INJECTED}\n}\n` }],
])('it does not cover a copy of the line in %s', async (_, files) => {
  const { cwd } = await dismissed()
  commit(cwd, files)
  const fresh = await review(cwd, AFRESH)
  expect(states(fresh).toSorted()).toEqual(['dismissed: SQL injection in remove', 'new: SQL injection in remove'])
  expect(fresh.findings.find(({ state }) => state === 'dismissed').evidence[0]).toMatchObject({
    path: 'orders.js',
    lineStart: 2,
  })
  expect(fresh.status).toBe('flagged')
})

test('a reviewer cannot hide a new bug behind a dismissed one by merging them', async () => {
  const { cwd, fingerprint } = await dismissed()
  commit(cwd, { 'orders.js': orders(INJECTED, '// Orders.\n') })
  const other = { claim: 'Anyone may delete any order', severity: 'critical', pattern: /db\.run/ }
  const merge = ({ claim, idOf }) => (claim === other.claim ? { duplicateOf: idOf(INJECTION.claim) } : {})
  const second = await review(cwd, { agent: lane([other]), judge: reviewer(cwd, [INJECTION, other], merge) })
  expect(second.findings).toMatchObject([{ claim: other.claim, state: 'new', blocking: true }])
  expect(second.findings[0].fingerprint).not.toBe(fingerprint)
  expect(second.status).toBe('flagged')
})

test('a dismissed nit does not cover a graver claim in similar words', async () => {
  const { cwd } = await dismissed([{ ...INJECTION, claim: 'No test covers SQL injection', severity: 'low' }])
  expect((await review(cwd, AFRESH)).status).toBe('flagged')
})

test.each([
  [true, 'SQL injection in remove', 'The id is concatenated into the query, which allows SQL injection'],
  [true, '删除语句存在注入漏洞', '拼接导致删除语句可被注入'],
  [false, 'Missing null check on id', 'Missing authorization check on id'],
  [false, 'The delete of orders is not logged', 'The delete of orders is not awaited'],
  [false, '缺少权限检查', '缺少空值检查'],
])('wording: the same is %s for "%s" and "%s"', (same, a, b) => {
  expect(saysTheSame(a, b, INJECTED)).toBe(same)
})

test('bad input is refused, and loses nothing', async () => {
  const { cwd, fingerprint } = await dismissed()
  await expect(dismiss(1, fingerprint, { cwd, reason: ' ' })).rejects.toThrow('needs a reason')
  await expect(dismiss(1, 'nothing', { cwd, reason: 'x' })).rejects.toThrow('Run 1 has no finding "nothing"')
  await expect(review(cwd, { dismissalsFrom: 'nowhere' })).rejects.toThrow('There is no commit nowhere')
  await expect(review(cwd, { dismissals: 'nowhere.json' })).rejects.toThrow('There is no file')
  const conflicted = `<<<<<<< HEAD\n${read(cwd, FILE)}`
  write(cwd, { [FILE]: conflicted })
  await expect(review(cwd)).rejects.toThrow(`${FILE} cannot be read`)
  await expect(dismiss(1, fingerprint, { cwd, reason: 'x' })).rejects.toThrow('cannot be read')
  expect(read(cwd, FILE)).toBe(conflicted)
})

test("a finding of a playbook's own code cannot be dismissed", async () => {
  const cwd = branch()
  const evidence = [{ path: 'orders.js', lineStart: 2, lineEnd: 2, quote: INJECTED }]
  const findings = [{ claim: 'A test was skipped', reason: 'It was.', severity: 'high', evidence }]
  const outcome = await run(definePlaybook({ name: 'own', run: async () => ({ findings, status: 'flagged' }) }), {
    cwd,
  })
  await expect(dismiss(1, outcome.findings[0].fingerprint, { cwd, reason: 'x' })).rejects.toThrow('A program made')
})
