import { beforeAll, expect, test } from 'vitest'
import {
  conductor,
  contract,
  done,
  finding,
  git,
  json,
  odt,
  PLANS,
  program,
  read,
  repository,
  saveDocuments,
  workspace,
  write,
} from './cli.ts'

let files: Record<string, Buffer>

beforeAll(() => {
  const later = PLANS.plan.map((part) => part.replace('1200', '9900'))
  files = {
    ...saveDocuments('docx', { ...PLANS, later }),
    ...saveDocuments('pdf', { ...PLANS, scan: [odt.paragraph(odt.scan())] }),
  }
}, 120_000)

const review = (cwd: string, ...args: string[]) => json(cwd, 'run', 'review-panel', '--agent', 'offline', ...args)

test.each([
  ['plan.docx', { heading: 'Schedule' }, { heading: 'Risks' }, 'under "Risks"'],
  ['plan.pdf', { page: 1 }, { page: 2 }, 'page 2'],
  ['方案.docx', { heading: '排期' }, { heading: '风险' }, 'under "风险"'],
  ['方案.pdf', { page: 1 }, { page: 2 }, 'page 2'],
])('%s is reviewed, with the place beside each line, and verifies elsewhere', async (path, first, second, shown) => {
  const cwd = workspace({ [path]: files[path] })
  expect(await review(cwd, path, '--fail-on', 'high')).toMatchObject({
    code: 4,
    findings: [
      { severity: 'high', verdict: 'confirmed', evidence: [{ path, ...first }] },
      { severity: 'medium', verdict: 'confirmed', evidence: [{ path, ...second }] },
    ],
    coverage: { quoted: [path], unquoted: [] },
  })
  expect(read(cwd, '.conductor/runs/1/report.md')).toMatch(new RegExp(`\`${path}:\\d+\` · ${shown}`))
  await conductor(cwd, 'export', '1', 'run.tgz')
  expect(await json(workspace({}), 'verify', `${cwd}/run.tgz`)).toMatchObject({ ok: true })
})

test.each([
  ['plan.docx', 'The budget is 1200', 'The budget is 9900'],
  ['方案.pdf', '预算为十二万元', '预算为二十万元'],
])('a quote from %s is looked up in its text, and a forged one is rejected', async (name, real, forged) => {
  const cwd = workspace({
    [name]: files[name],
    'c.json': contract({ sources: [name], accept: ['Useful'], review: {} }),
  })
  const text = `.conductor/text/${name}.txt`
  const quoting = async (quote: string) => {
    const answer = done({ findings: [finding('Too much', { path: text, lineStart: 2, lineEnd: 3, quote })] })
    const agent = program(`grep -qF '${real}' '${text}' && echo '${JSON.stringify(answer)}'`)
    return (await json(cwd, 'run', 'c.json', '--agent', agent, '--reviewer', 'offline')).lanes[0]
  }
  expect(await quoting(real)).toMatchObject({ status: 'passed' })
  expect(await quoting(forged)).toMatchObject({ failure: { code: 'evidence_rejected' } })
})

test('a document that cannot be read is refused by name, or else is under "Not checked"', async () => {
  const cwd = workspace({
    'docs/README.md': 'See the files.\n',
    'docs/scan.pdf': files['scan.pdf'],
    'docs/old.doc': '\0',
    'scans/a.pdf': files['scan.pdf'],
  })
  for (const source of ['docs/scan.pdf', 'scans'])
    expect(await review(cwd, source)).toMatchObject({
      code: 2,
      error: { message: expect.stringContaining('it is a scan') },
    })
  const { run } = await review(cwd, 'docs')
  const gaps = read(cwd, `.conductor/runs/${run}/report.md`).split('## Not checked')[1]
  expect(gaps).toMatch(/docs\/old.doc was not read[^]*docs\/scan.pdf was not read. No page of it has text/)
})

test('a changed document is a diff of its text', async () => {
  const cwd = repository({ 'plan.docx': files['plan.docx'] })
  write(cwd, {
    'plan.docx': files['later.docx'],
    'c.json': contract({ sources: [{ diff: 'main' }], accept: [{ kind: 'command', name: 'ok', command: 'true' }] }),
  })
  git(cwd, 'add', '.')
  const old = { path: 'plan.docx', side: 'base', lineStart: 2, lineEnd: 2, quote: 'The budget is 1200' }
  const answer = JSON.stringify(done({ findings: [finding('It grew', old)] }))
  const agent = program(`grep -q '^+The budget is 9900' .conductor/changes.diff && echo '${answer}'`)
  expect(await json(cwd, 'run', 'c.json', '--agent', agent)).toMatchObject({
    code: 0,
    findings: [{ evidence: [{ side: 'base', heading: 'Schedule' }] }],
  })
})

test('a later review is pointed at the document that changed, and carries its findings', async () => {
  const cwd = workspace({ 'plan.docx': files['plan.docx'], 'notes.md': 'Notes\n', '方案.pdf': files['方案.pdf'] })
  await review(cwd, '.')
  write(cwd, { 'plan.docx': files['later.docx'], 'notes.md': 'More notes\n' })
  const { lanes, findings } = await review(cwd, '.', '--since', 'last')
  expect(lanes[0].summary).toContain('searched 2 files')
  expect(findings.map(({ state, evidence: [at] }) => [state, at.page ?? at.heading]).toSorted()).toEqual([
    ['open', 1],
    ['open', 2],
    ['open', 'Risks'],
    ['open', 'Schedule'],
  ])
})

test('a writing lane gets the text of a document that is named, and its patch does not', async () => {
  const cwd = repository({ 'plan.docx': files['plan.docx'], 'data/scan.pdf': files['scan.pdf'] })
  const fields = {
    sources: ['plan.docx', 'data'],
    deliver: { patch: { write: ['**'] } },
    evidence: { kind: 'none', reason: 'A patch has no anchors.' },
    accept: [{ kind: 'command', name: 'copied', command: 'grep -q 1200 budget.txt' }],
    reject: [],
  }
  write(cwd, { 'c.json': contract(fields) })
  const agent = program('grep budget .conductor/text/plan.docx.txt > budget.txt; echo "$ANSWER"')
  expect(await json(cwd, 'run', 'c.json', '--agent', agent)).toMatchObject({
    code: 0,
    notices: [],
    lanes: [{ patch: { files: [{ path: 'budget.txt' }] } }],
  })
})
