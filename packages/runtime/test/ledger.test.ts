import { createHash } from 'node:crypto'
import { appendFileSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { apply, exportRun, gc, listRuns, openRun, resume, run, start, verify } from '../src/index.ts'
import { usualDurationMs } from '../src/internal-ledger.ts'
import { FIX, fixing, PROJECT, writes } from './project.ts'
import {
  audit,
  done,
  eventsOf,
  filesUnder,
  finding,
  finds,
  PLAN,
  read,
  scriptedAgent,
  scriptedReviewer,
  until,
  workspace,
  write,
} from './support.ts'

const contract = audit()
  .deliver({ findings: true, artifacts: ['a.md'] })
  .review()
  .build()

async function finished(cwd = workspace()) {
  const answer = done({ summary: 'One\u2028line, 一行', findings: [finding()] })
  const options = {
    cwd,
    agent: scriptedAgent({ answer, artifacts: { 'a.md': 'Notes' } }),
    reviewer: scriptedReviewer({ confirm: [/Real/] }),
  }
  const { run: id } = await run(contract, options)
  const ledger = join(cwd, `.conductor/runs/${id}/spans.jsonl`)
  return { cwd, options, ledger, head: (await openRun(id, { cwd })).head, lines: read(ledger).split('\n').slice(0, -1) }
}

const save = (ledger, lines) => writeFileSync(ledger, lines.map((line) => `${line}\n`).join(''))

/** What a forger who knows the format would do. */
function rechain(events) {
  let previous = ''
  return events.map(({ hash: _hash, ...event }) => {
    const text = JSON.stringify(event).slice(0, -1)
    previous = createHash('sha256')
      .update(previous + text)
      .digest('hex')
    return `${text},"hash":"${previous}"}`
  })
}

describe('verify', () => {
  test('fails when any event is changed, dropped or moved', async () => {
    const { cwd, ledger, head, lines } = await finished()
    expect(await verify(1, { cwd, head })).toMatchObject({
      ok: true,
      afterHead: 0,
      checked: { events: lines.length, anchors: 1 },
    })
    for (const [index, line] of lines.entries()) {
      const other = (index + 1) % lines.length
      for (const forged of [
        lines.with(index, line.replace('"at":"2', '"at":"1')),
        lines.toSpliced(index, 1),
        lines.with(index, lines[other]).with(other, line),
      ]) {
        save(ledger, forged)
        expect((await verify(1, { cwd, head })).ok, `line ${index + 1}`).toBe(false)
      }
    }
  })

  test('fails when any stored file is changed or lost', async () => {
    const { cwd } = await finished()
    const files = filesUnder(join(cwd, '.conductor')).filter((file) => !/heartbeat|lock\/|\.gitignore|spans/.test(file))
    expect(files.map((file) => file.split('/').at(-1))).toEqual(
      expect.arrayContaining(['spec.json', 'report.md', 'result', 'prompt', 'a.md']),
    )
    for (const file of files) {
      const bytes = readFileSync(file)
      const beside = () => (writeFileSync(`${file}.new`, bytes), appendFileSync(file, ' '))
      for (const harm of [beside, () => [file, `${file}.new`].forEach((one) => rmSync(one))]) {
        harm()
        expect((await verify(1, { cwd })).ok, file).toBe(false)
      }
      writeFileSync(file, bytes)
    }
    expect((await verify(1, { cwd })).ok).toBe(true)
  })

  test('sees a rewritten ledger only by its head, and a forged quote even without', async () => {
    const { cwd, ledger, head } = await finished()
    const events = eventsOf(cwd)
    const forge = (from, to) => save(ledger, rechain(JSON.parse(JSON.stringify(events).replaceAll(from, to))))
    forge('Because.', 'Otherwise.')
    expect([(await verify(1, { cwd })).ok, (await verify(1, { cwd, head })).ok]).toEqual([true, false])
    forge('30 February', '28 February')
    expect((await verify(1, { cwd })).problems).toContainEqual(expect.stringContaining('An anchor does not hold'))
  })

  test('needs only the bundle', async () => {
    const { cwd, head } = await finished()
    const out = join(workspace({}), 'run.tgz')
    await exportRun(1, { cwd, out })
    rmSync(cwd, { recursive: true })
    expect(await verify(out, { head })).toMatchObject({ ok: true, status: 'passed', checked: { anchors: 1 } })
    writeFileSync(out, readFileSync(out).subarray(0, -200))
    expect((await verify(out, { head })).ok).toBe(false)
  })
})

describe('a damaged ledger', () => {
  test.each([
    ['half a line', '{"seq":99,"type":"no'],
    ['zeros', '\0\0\0\0\n'],
  ])('with %s at its end goes on', async (_, tail) => {
    const { cwd, ledger, options } = await finished()
    appendFileSync(ledger, tail)
    expect([(await openRun(1, { cwd })).status, (await verify(1, { cwd })).ok]).toEqual(['passed', false])
    expect((await resume(1, contract, options)).lanes.main.summary).toBe('One\u2028line, 一行')
    expect(
      filesUnder(join(cwd, '.conductor'))
        .filter((file) => file.includes('torn'))
        .map((file) => read(file)),
    ).toEqual([tail])
    expect([(await verify(1, { cwd })).ok, options.agent.tasks.length]).toEqual([true, 1])
  })

  test('cut after any event, or in the middle of one, resumes to the same result', async () => {
    const { cwd, ledger, options, lines } = await finished()
    const { findings } = await openRun(1, { cwd })
    for (let kept = lines.length - 1; kept > 0; kept--) {
      const paid = lines.slice(0, kept).filter((line) => line.includes('"attempt.finished"')).length
      const calls = () => options.agent.tasks.length + options.reviewer.tasks.length
      const before = calls()
      const hasStopped = lines.slice(0, kept).some((line) => line.includes('"run.stopped"'))
      for (const step of ['main', '@review-1'].slice(paid))
        rmSync(join(cwd, '.conductor/runs/1/steps', step), { recursive: true, force: true })
      writeFileSync(ledger, lines.slice(0, kept).join('\n') + ['', '\n', `\n${lines[kept].slice(0, 30)}`][kept % 3])
      expect((await openRun(1, { cwd })).status).toBe(hasStopped ? 'passed' : 'interrupted')
      expect((await resume(1, contract, options)).findings).toEqual(findings)
      expect([calls() - before, (await verify(1, { cwd })).problems]).toEqual([2 - paid, []])
    }
  })

  test('in the middle is refused by its line, is left as it is, and hides no other run', async () => {
    const { cwd, ledger, options, lines } = await finished()
    await finished(cwd)
    save(ledger, lines.with(2, 'garbage'))
    await expect(resume(1, contract, options)).rejects.toMatchObject({
      code: 'damaged',
      message: expect.stringContaining('line 3 of'),
    })
    expect(read(ledger).split('\n')).toHaveLength(lines.length + 1)
    expect(await listRuns({ cwd })).toMatchObject({ runs: [{ run: 2 }], unreadable: [{ run: 1 }] })
    expect(await gc({ cwd, olderThanMs: 0 })).toMatchObject({ removed: [2], swept: false })
  })

  test.each(['spans.jsonl', 'spec.json'])('is not what a newer format in %s is called', async (name) => {
    const { cwd } = await finished()
    const file = join(cwd, '.conductor/runs/1', name)
    writeFileSync(file, read(file).replace(/"format": ?\d+/, '"format":1000'))
    await expect(openRun(1, { cwd })).rejects.toMatchObject({
      code: 'format',
      message: expect.stringContaining('Upgrade Conductor'),
    })
  })
})

test('an owner whose pid now belongs to another process is dead', async () => {
  const options = { cwd: workspace(), agent: scriptedAgent({ hang: true }) }
  const handle = await start(audit().build(), options)
  await until(() => options.agent.tasks.length === 1)
  expect((await openRun(1, options)).status).toBe('running')
  const lock = join(options.cwd, '.conductor/runs/1/lock/1')
  const holder = read(lock)
  writeFileSync(lock, JSON.stringify({ ...JSON.parse(holder), start: '1' }))
  expect(await openRun(1, options)).toMatchObject({ status: 'interrupted', attempts: [{ status: 'cut' }] })
  writeFileSync(lock, holder)
  await handle.cancel()
})

test('the usual duration is unknown until a run of that name has finished', async () => {
  const cwd = workspace()
  expect(usualDurationMs('audit', { cwd })).toBeNull()
  await finished(cwd)
  expect([usualDurationMs('audit', { cwd }), usualDurationMs('other', { cwd })]).toEqual([
    (await openRun(1, { cwd })).elapsedMs,
    null,
  ])
})

describe('gc', () => {
  test('keeps what is unfinished or unapplied with all that it needs, and reuses no id', async () => {
    const cwd = workspace({ ...PROJECT, 'plan.md': PLAN })
    const asking = audit()
      .decision('d', { question: 'q', options: { a: 'A', b: 'B' } })
      .build()
    await run(fixing().build(), { cwd, agent: scriptedAgent(writes(FIX)) })
    await run(asking, { cwd, agent: scriptedAgent(finds()) })
    write(cwd, { 'plan.md': `${PLAN}Only in run three.\n` })
    await finished(cwd)
    expect((await gc({ cwd, olderThanMs: 3_600_000 })).removed).toEqual([])
    expect((await gc({ cwd, olderThanMs: 0, dryRun: true })).removed).toEqual([3])
    expect(await gc({ cwd, olderThanMs: 0 })).toMatchObject({
      removed: [3],
      swept: true,
      kept: [{ reason: 'it has an unapplied patch' }, { reason: 'it is unfinished' }],
    })
    expect(filesUnder(join(cwd, '.conductor')).filter((file) => read(file).includes('Only in run three'))).toEqual([])
    expect([(await verify(1, { cwd })).ok, (await verify(2, { cwd })).ok]).toEqual([true, true])
    await apply(1, { cwd })
    expect((await gc({ cwd, maxBytes: 0 })).removed).toEqual([1])
    await finished(cwd)
    expect(existsSync(join(cwd, '.conductor/runs/4'))).toBe(true)
  })

  test('by size takes the oldest first, and spares the store while a run is live', async () => {
    const cwd = workspace()
    for (const _ of [1, 2, 3]) await finished(cwd)
    const size = filesUnder(join(cwd, '.conductor/runs')).reduce((sum, file) => sum + readFileSync(file).length, 0)
    const handle = await start(audit().build(), { cwd, agent: scriptedAgent({ hang: true }) })
    expect(await gc({ cwd, maxBytes: size })).toMatchObject({ removed: [1], swept: false })
    await handle.cancel()
  })
})
