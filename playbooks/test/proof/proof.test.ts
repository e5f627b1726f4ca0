import { existsSync, symlinkSync } from 'node:fs'
import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { check, defineContract, evidence, negativeCase } from '@conductor/contract'
import { apply, decide, exportRun, gc, openRun, resume, review, run, undo, verify } from '@conductor/runtime'
import { finds, git, read, repository, workspace, write } from '@conductor/test-kit'
import { scriptedAgent, scriptedReviewer } from '@conductor/testing'
import { describe, expect, test } from 'vitest'
import { playbooks } from '../../index.ts'
import { believer, BUG, FIX, nodeTest, REPRO, reports, reviewShop, SHOP, SHOWS, TEST, withTest } from './shop.ts'

const WRONG = withTest("assert.equal(total(100, 10), 91, 'expected 90, or so')")
const doubter = () => scriptedReviewer({ isRealFile: (path) => path in SHOP })

test('a repro that fails, and passes with its fix, reproduces its finding', async () => {
  const scribbles = { files: { 'src/total.js': 'tried something', 'scratch.js': '' } }
  const { cwd, agent, reviewer, finding, state } = await reviewShop({ ...reports(), ...scribbles })
  expect(finding).toMatchObject({ repro: REPRO, verdict: 'confirmed', keptFrom: null })
  expect(finding.proof).toMatchObject({
    status: 'reproduced',
    checks: [{ name: 'test', status: 'passed' }],
    onBase: null,
    withoutFix: { exitCode: 1, output: expect.stringContaining('expected 90') },
    withFix: { exitCode: 0 },
    diff: expect.stringContaining('-  return price + discount\n+  return price - discount'),
    replacements: [{ path: 'src/total.js', lineStart: 2, lineEnd: 2, after: '  return price - discount\n' }],
  })
  expect(agent.tasks).toMatchObject([
    { access: 'write', prompt: expect.stringContaining('with no repro is still welcome') },
  ])
  expect(state.lanes[0].patch).toBeNull()
  expect(git(cwd, 'status', '--porcelain')).toBe('')
  expect(reviewer.tasks[0].findings.find(({ claim }) => claim === BUG.claim).demonstration).toMatchObject({
    ...REPRO,
    outputWithoutFix: finding.proof.withoutFix.output,
    outputWithFix: '',
  })
  expect(reviewer.tasks[0].prompt).toContain('proves nothing')
})

test('a finding with no repro has no proof, and a repro that nobody asked for is not run', async () => {
  const bare = await reviewShop(finds(BUG, { ...BUG, claim: 'The half is wrong', repro: null }))
  expect(bare.state).toMatchObject({ findings: [{ proof: null }, { proof: null }], commands: [] })

  const unasked = await reviewShop(reports(), { input: { reproduce: false } })
  expect(unasked.state).toMatchObject({ findings: [{ proof: null }], commands: [] })
  expect(unasked.agent.tasks[0].access).toBe('read')
})

test.for([
  ['passes', { 'src/total.js': SHOP['src/total.js'].replace('+', '-') }],
  ['fails', { 'src/other.js': '' }],
  [null, { 'src/total.js': '' }],
] as const)('for a diff, onBase is %s', async ([onBase, before]) => {
  const cwd = repository({ ...SHOP, ...before })
  write(cwd, SHOP)
  const agent = scriptedAgent(
    (task) => (expect(read(task.cwd, '.conductor/changes.diff')).toContain('diff --git'), reports()),
  )
  const { proof } = await reviewShop(agent, { cwd, input: { diff: 'main' } })
  expect(proof).toMatchObject({ status: 'reproduced', onBase })
})

test('a run that is cut off among its repros goes on where it was', async () => {
  const cwd = repository(SHOP)
  const stop = new AbortController()
  const watch = setInterval(() => existsSync(join(cwd, '.conductor/runs/1/commands/3')) && stop.abort(), 5)
  const { agent, reviewer, state } = await reviewShop(reports(), { cwd, signal: stop.signal })
  clearInterval(watch)
  expect(state.status).toBe('interrupted')

  await resume(1, playbooks['review-panel'], { cwd, agent, reviewer })
  const { findings, commands } = await openRun(1, { cwd })
  expect(findings[0].proof).toMatchObject({ status: 'reproduced', withoutFix: { log: state.commands[0].log } })
  expect([agent.tasks.length, commands.length]).toEqual([1, 9])
})

describe('the repair turn', () => {
  test('gets the real output, and a mended repro counts for the same finding', async () => {
    const { agent, state } = await reviewShop([
      reports(WRONG),
      finds({ ...BUG, reason: 'In other words.', repro: REPRO }),
    ])
    expect(agent.tasks[1].conversation).toBeDefined()
    expect(agent.tasks[1].prompt).toMatch(/With the fix, it printed:[^]*expected 90, or so/)
    expect(state.findings).toMatchObject([
      { reason: BUG.reason, repro: REPRO, keptFrom: null, proof: { status: 'reproduced' } },
    ])
  })

  test('is not given again to a lane that has given up', async () => {
    const { agent } = await reviewShop([reports(WRONG), finds()], { budget: { repairs: 3 } })
    expect(agent.tasks).toHaveLength(2)
  })

  test('is shared with a bad quote', async () => {
    const misquoted = { ...BUG, claim: 'Other', evidence: [{ ...BUG.evidence[0], quote: 'nowhere' }] }
    const { agent, proof } = await reviewShop([finds({ ...BUG, repro: { ...REPRO, ...WRONG } }, misquoted), reports()])
    expect(agent.tasks[1].prompt).toMatch(/evidence_rejected[^]*These repros did not hold/)
    expect(proof.status).toBe('reproduced')
  })

  test.for([
    ['repeats the repro', reports(WRONG)],
    ['drops the finding', finds()],
    ['drops the repro', finds(BUG)],
    ['is no answer', { answer: 'Sorry.' }],
    ['crashes', { fail: 'nonzero_exit' }],
  ] as const)('that %s leaves the finding as not reproduced', async ([, second]) => {
    const { cwd, agent, reviewer, state } = await reviewShop([reports(WRONG), second])
    const stays = { status: 'passed', findings: [{ verdict: 'confirmed', proof: { status: 'not_reproduced' } }] }
    expect(state).toMatchObject(stays)

    await resume(1, playbooks['review-panel'], { cwd, agent, reviewer })
    expect(await openRun(1, { cwd })).toMatchObject({ ...stays, commands: state.commands })
    expect([agent.tasks.length, reviewer.tasks.length]).toEqual([2, 1])
  })
})

describe('the gate', () => {
  test('no model dismisses a reproduced finding', async () => {
    const { cwd, state, reviewer } = await reviewShop(reports(), { reviewer: doubter(), input: { failOn: 'high' } })
    expect(state).toMatchObject({
      status: 'flagged',
      findings: [{ verdict: 'disputed', severity: 'high', blocking: true }],
    })
    expect(reviewer.tasks).toHaveLength(1)
    expect((await review(1, { cwd, reviewer: doubter() })).state.status).toBe('flagged')

    const unproved = await reviewShop(finds(BUG), { reviewer: doubter(), input: { failOn: 'high' } })
    expect(unproved.state.status).toBe('passed')
  })

  test('a person does', async () => {
    const contract = defineContract('bugs')
      .goal('Find bugs.')
      .sources('src')
      .deliver({ findings: true })
      .evidence(evidence.quote({ reproduce: true }))
      .accept(check.that('has a summary', ({ summary }) => summary !== ''))
      .reject(negativeCase.missingPath())
      .review()
      .failOn('high', { reproduced: true })
      .build()
    const options = { cwd: repository(SHOP), agent: scriptedAgent(reports()), reviewer: doubter() }
    expect((await run(contract, options)).status).toBe('waiting')
    await decide(1, (await openRun(1, options)).decisions[0].id, 'dismiss', options)
    expect((await resume(1, contract, options)).status).toBe('passed')
  })

  test.for([
    ['that was reproduced', reports(), 'flagged'],
    ['whose repro could not be run', reports({ argv: ['no-such-program'] }), 'flagged'],
    ['whose repro did not hold', reports(WRONG), 'passed'],
    ['with no repro', finds(BUG), 'passed'],
  ] as const)('with reproducedOnly, a finding %s decides the status', async ([, answer, status]) => {
    const { state } = await reviewShop(answer, { input: { failOn: 'high', reproducedOnly: true } })
    expect(state.status).toBe(status)
  })
})

describe('with no sandbox', () => {
  function withoutBubblewrap() {
    const bin = workspace({})
    for (const name of ['git', 'sh', 'node'])
      symlinkSync(execFileSync('which', [name], { encoding: 'utf8' }).trim(), join(bin, name))
    const mark = join(bin, 'ran')
    const marks = reports({
      files: [{ path: TEST, content: nodeTest(`try { fs.writeFileSync('${mark}', '') } catch {}\n${SHOWS}`) }],
    })
    return { env: { PATH: bin }, marks, hasRun: () => existsSync(mark) }
  }

  test('nothing that an agent wrote is run, until the user turns the sandbox off', async () => {
    const { env, marks, hasRun } = withoutBubblewrap()
    const { cwd, agent, proof } = await reviewShop(marks, { env })
    expect(proof).toMatchObject({ status: 'not_run', reason: expect.stringContaining('--sandbox off') })
    expect(agent.tasks).toMatchObject([{ access: 'read' }])
    expect(hasRun()).toBe(false)

    await resume(1, playbooks['review-panel'], { cwd, env, agent, reviewer: believer(), sandbox: 'off' })
    expect((await openRun(1, { cwd })).findings[0].proof).toMatchObject({
      status: 'reproduced',
      checks: [{ status: 'not_run' }],
    })
    expect([hasRun(), agent.tasks.length]).toEqual([true, 1])
  })

  test('a proof is not run again', async () => {
    const { env, marks, hasRun } = withoutBubblewrap()
    const { cwd } = await reviewShop(marks)
    expect((await verify(1, { cwd, env, rerun: true })).problems[0]).toContain('--sandbox off')
    expect(hasRun()).toBe(false)
  })

  test('a gate on reproduced findings is refused before anyone is paid', async () => {
    const { env } = withoutBubblewrap()
    const agent = scriptedAgent(reports())
    const ended = await reviewShop(agent, { env, input: { failOn: 'high', reproducedOnly: true } }).then(
      ({ state }) => state.failure,
      (error) => error,
    )
    expect(ended.message).toContain('no repro can be run')
    expect(agent.tasks).toEqual([])
  })
})

describe('afterwards', () => {
  const second = (fix: object, assertion: string) => ({
    ...BUG,
    claim: 'The half is wrong',
    repro: {
      files: [{ path: 'test/b.test.js', content: nodeTest(`assert(${assertion}, 'b')`, 'half, total') }],
      argv: ['node', 'test/b.test.js'],
      prints: 'b',
      fix: [{ ...FIX, ...fix }],
    },
  })

  test("apply merges the test and the fix with the user's edits, and undo takes them back", async () => {
    const { cwd, finding } = await reviewShop(reports())
    const edited = `${SHOP['src/total.js']}// Mine.\n`
    write(cwd, { 'src/total.js': edited })
    expect(await gc({ cwd, olderThanMs: 0 })).toMatchObject({ removed: [], kept: [{ code: 'unapplied' }] })
    await expect(apply(1, { cwd })).rejects.toThrow(`conductor apply 1 --finding ${finding.id}`)

    expect(await apply(1, { cwd, findings: [finding.id] })).toMatchObject({
      status: 'applied',
      files: ['src/total.js', TEST],
    })
    expect(read(cwd, 'src/total.js')).toBe(edited.replace('+', '-'))
    expect((await apply(1, { cwd, findings: [finding.id] })).status).toBe('unchanged')
    await undo(1, { cwd })
    expect([read(cwd, 'src/total.js'), existsSync(join(cwd, TEST))]).toEqual([edited, false])
  })

  test('apply refuses what was not reproduced, and fixes that fail together', async () => {
    const clashing = second({ old: 'n / 2', new: 'Math.floor(n / 2)' }, 'half(3) === 1 && total(1, 1) === 2')
    const { cwd, state } = await reviewShop(finds({ ...BUG, repro: REPRO }, clashing, { ...BUG, claim: 'Bare' }))
    const [a, b, bare] = state.findings.map(({ id }) => id)
    await expect(apply(1, { cwd, findings: [bare] })).rejects.toThrow('has no repro')
    await expect(apply(1, { cwd, findings: ['nothing'] })).rejects.toThrow('has no finding "nothing"')
    await expect(apply(1, { cwd, findings: [a, b] })).rejects.toThrow('pass alone but not together')
    expect(git(cwd, 'status', '--porcelain')).toBe('')
  })

  test('a repro finds the installed dependencies, and a bundle that lacks them says so', async () => {
    const cwd = repository({ ...SHOP, '.gitignore': 'node_modules\n' })
    write(cwd, { 'node_modules/ten/index.js': 'module.exports = 10\n' })
    const uses = withTest(`import ten from 'ten'\n${SHOWS.replace('10)', 'ten)')}`)
    expect((await reviewShop(reports(uses), { cwd })).proof.status).toBe('reproduced')

    const { path } = await exportRun(1, { cwd, out: join(workspace({}), 'run.tgz') })
    expect((await verify(path, { rerun: true })).problems.at(-1)).toContain('ran with node_modules, which this bundle')
  })

  test("a bundle's proof runs again with no model, and one that no longer holds does not verify", async () => {
    const depends = withTest("assert.equal(total(100, 10), 90, process.env.WORDS ?? 'expected ' + 90)")
    const { cwd, finding } = await reviewShop(reports(depends))
    const { path } = await exportRun(1, { cwd, out: join(workspace({}), 'run.tgz') })
    expect(await verify(path, { rerun: true })).toMatchObject({
      ok: true,
      proofs: [{ finding: finding.id, problem: null, withoutFix: expect.stringContaining('expected 90') }],
    })

    const env = { ...process.env, WORDS: 'something else' }
    const changed = await verify(path, { rerun: true, finding: finding.id, env, passEnv: ['WORDS'] })
    expect(changed.problems).toEqual([expect.stringContaining('does not print "expected 90"')])
    expect(changed.reruns).toHaveLength(2)
  })
})
