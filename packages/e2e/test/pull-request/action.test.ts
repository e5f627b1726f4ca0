import { spawnSync } from 'node:child_process'
import { cpSync, existsSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { conductor, filesUnder, git, read, repository, workspace, write } from '@conductor/test-kit'
import { expect, test } from 'vitest'
import { parse, stringify } from 'yaml'
import { useActionlint } from '../../../scripts/conda-forge.mjs'
import { TOKEN } from './github.ts'
import { ACTION, ACTION_FOLDER, startRunner } from './runner.ts'
import { commit } from './support.ts'

const PLAN = '# Plan\n\nWe ship in spring.\n\nTODO: name an owner\n'
const OFFLINE = { agent: 'offline', 'fail-on': 'medium', args: '--dimensions\ncompleteness\n' }

function branchWith(base: object, changes: object) {
  const cwd = repository({ 'README.md': '# Orders\nA service that keeps the orders of a shop.\n', ...base })
  git(cwd, 'switch', '--quiet', '--create', 'feature')
  commit(cwd, changes)
  return cwd
}

const paid = ({ attempts }) => attempts.filter(({ reused }) => !reused).length

test('the Action reviews, remembers, answers, and takes a reply', async () => {
  const cwd = branchWith({}, { 'plan.md': PLAN, 'notes.md': 'Some notes on the plan.\n' })
  const { github, runJob } = await startRunner(cwd)
  const first = await runJob(OFFLINE)
  expect(first.code, first.log).toBe(4)
  expect(first.state.confinement.reads).toBe('listed')
  expect(first.state.commits).toMatchObject({ head: git(cwd, 'rev-parse', 'feature').trim(), dirty: false })
  expect(first.summary).toContain('Work is still marked as open')
  expect(first.sarif.runs[0].results).toHaveLength(1)
  expect(github.inline).toMatchObject([{ path: 'plan.md', line: 5 }])

  commit(cwd, { 'notes.md': 'Some more notes on the plan.\n' })
  const second = await runJob(OFFLINE)
  expect(second.state.since).toMatchObject({ changed: ['notes.md'], lanes: { 'panel/completeness': 'narrowed' } })
  expect(second.code).toBe(4)

  github.reply(github.inline[0], 'maintainer', '/conductor dismiss The owner is named next week.')
  const third = await runJob(OFFLINE)
  expect(third.code, third.log).toBe(0)
  expect(paid(third.state)).toBe(0)
  expect(third.sarif.runs[0].results).toEqual([])
  expect(github.comments).toHaveLength(1)
  expect(github.reviews).toHaveLength(1)
})

test("the playbook, the config and the dismissals are the base's, and a damaged cache is not used", async () => {
  const witness = join(workspace({}), 'ran')
  const ran = `import { writeFileSync } from 'node:fs'\nwriteFileSync(${JSON.stringify(witness)}, '')\nexport default {}\n`
  const base = {
    'conductor.config.ts': "export { default } from './ci/settings.ts'\n",
    'ci/settings.ts': "export default { agent: 'offline', lang: 'zh' }\n",
    'ci/review.ts': "import { playbooks } from '@conductor/playbooks'\nexport default playbooks['review-panel']\n",
  }
  const cwd = branchWith(base, { 'plan.md': PLAN })
  await conductor(cwd, 'run', 'review-panel', 'plan.md', '--dimensions', 'completeness', '--lang', 'zh')
  const { findings } = JSON.parse((await conductor(cwd, 'report', '--format', 'json')).stdout)
  expect((await conductor(cwd, 'dismiss', '1', findings[0].fingerprint, '--reason', 'Mine.')).code).toBe(0)
  commit(cwd, { 'conductor.config.ts': ran, 'ci/settings.ts': ran, 'ci/review.ts': ran, 'ci/new.ts': ran })

  const { cache, runJob } = await startRunner(cwd)
  const inputs = { playbook: 'ci/review.ts', args: 'plan.md\n--dimensions=completeness\n--fail-on=medium' }
  const job = await runJob(inputs)
  expect(job.code, job.log).toBe(4)
  expect(job.state.lang).toBe('zh')

  write([...cache.values()][0], { 'run.tgz': 'cut' })
  expect(await runJob(inputs)).toMatchObject({
    code: 4,
    state: { since: null },
    log: expect.stringContaining('does not verify'),
  })
  expect(await runJob({ playbook: 'ci/new.ts' })).toMatchObject({
    code: 2,
    log: expect.stringContaining('merge it first'),
  })
  expect(await runJob({ agent: './ci/agent' })).toMatchObject({
    code: 2,
    log: expect.stringContaining("the pull request's own program"),
  })
  expect(existsSync(witness)).toBe(false)
})

test('a finding stays open after the cache has expired, though no lane finds it again', async () => {
  const { cache, runJob } = await startRunner(branchWith({}, { 'plan.md': PLAN }))
  const [{ fingerprint }] = (await runJob(OFFLINE)).state.findings
  cache.clear()
  const job = await runJob({ ...OFFLINE, args: '--dimensions\ncorrectness\n' })
  expect(job.code, job.log).toBe(4)
  expect(job.state).toMatchObject({ since: null, findings: [{ fingerprint, state: 'open', duplicates: [] }] })
})

test("submodules are brought to the head's commits, and keep no token", async () => {
  const library = repository({ 'notes.md': 'The first version.\n' })
  const local = ['-c', 'protocol.file.allow=always']
  const cwd = repository({ 'README.md': '# Orders\n' })
  git(cwd, ...local, 'submodule', '--quiet', 'add', library, 'library')
  commit(cwd, {})
  const checkout = workspace({})
  git(checkout, ...local, 'clone', '--quiet', '--recurse-submodules', cwd, '.')
  git(join(checkout, 'library'), 'config', 'http.https://github.example/.extraheader', `AUTHORIZATION: ${TOKEN}`)
  commit(library, { 'notes.md': 'The second version.\n' })
  git(cwd, 'switch', '--quiet', '--create', 'feature')
  git(join(cwd, 'library'), 'pull', '--quiet')
  commit(cwd, {})

  const job = await (await startRunner(cwd)).runJob(OFFLINE, { checkout, env: { GIT_ALLOW_PROTOCOL: 'file' } })
  expect(job.code, job.log).toBe(0)
  expect(read(checkout, 'library/notes.md')).toBe('The second version.\n')
  expect(filesUnder(checkout).filter((file) => read(file).includes(TOKEN))).toEqual([])
})

const SUM = {
  'package.json': '{ "type": "module", "scripts": { "test": "env && node --test" } }\n',
  'sum.js': 'export const sum = (a, b) => a + b\n',
  'sum.test.js':
    "import assert from 'node:assert'\nimport { test } from 'node:test'\nimport { sum } from './sum.js'\n\n" +
    "test('sums', () => assert.equal(sum(1, 2), 3))\n",
}

test('done needs no key, and the token reaches no job and no file, whatever the workflow passes on', async () => {
  const cwd = branchWith(SUM, { 'sum.test.js': SUM['sum.test.js'].replace("test('sums'", "test.skip('sums'") })
  const { github, runJob } = await startRunner(cwd)
  // As actions/checkout leaves it: shallow, and with its token.
  const checkout = workspace({})
  git(checkout, 'clone', '--quiet', '--depth=1', `file://${cwd}`, '.')
  git(checkout, 'config', 'http.https://github.example/.extraheader', `AUTHORIZATION: ${TOKEN}`)
  const job = await runJob(
    { mode: 'done', args: '--pass-env=GITHUB_*\n--pass-env=GH_*' },
    { checkout, env: { GH_TOKEN: TOKEN } },
  )
  expect(job.code, job.log).not.toBe(0)
  expect(job.state.findings[0].claim).toMatch(/skip/)
  expect(github.inline).toMatchObject([{ path: 'sum.test.js', line: 5 }])

  const printed = read(checkout, `${job.state.commands[0].log}/stdout`)
  expect(printed).toContain('GITHUB_REPOSITORY=')
  expect(printed).not.toContain('_TOKEN')
  expect(filesUnder(checkout).filter((file) => read(file).includes(TOKEN))).toEqual([])
})

test('a read-only token leaves the verdict to the run, and a run that cannot start fails the job', async () => {
  const { github, runJob } = await startRunner(branchWith(SUM, { 'README.md': '# Sums\n' }))
  github.readOnly = true
  const job = await runJob({ mode: 'done' })
  expect(job).toMatchObject({
    code: 0,
    log: expect.stringContaining('::warning title=Conductor::The token may not write'),
  })
  expect(job.withToken).toEqual(['Check out the pull request and its base', 'Answer on the pull request'])
  expect(await runJob({ mode: 'done', 'fail-on': 'sometimes' })).toMatchObject({
    code: 2,
    summary: expect.stringContaining('could not start'),
  })
  expect((await runJob({ mode: 'other' })).code).toBe(2)
})

test('a changed expectation is a comment for the reviewer, and fails the job only under "expectations: block"', async () => {
  const changes = {
    'sum.js': 'export const sum = (a, b) => a + b + 38\n',
    'sum.test.js': SUM['sum.test.js'].replace(', 3)', ', 41)'),
  }
  const { github, runJob } = await startRunner(branchWith(SUM, changes))
  const job = await runJob({ mode: 'done' })
  expect(job, job.log).toMatchObject({ code: 0, state: { status: 'waiting' } })
  expect(job.log).toContain('::warning title=Conductor::The change alters what tests expect')
  expect(github.comments).toMatchObject([{ body: expect.stringMatching(/sums[^]*41/) }])
  expect(github.comments[0].body).not.toMatch(/not a complete review|is partial/)
  expect(job.sarif.runs[0].invocations[0].executionSuccessful).toBe(true)
  expect((await runJob({ mode: 'done', expectations: 'block' })).code).toBe(3)
  expect(github.comments).toHaveLength(1)
})

test('with no node on the PATH, the Action says what it needs', async () => {
  const { runJob } = await startRunner(branchWith(SUM, { 'README.md': '# Sums\n' }))
  const PATH = workspace({})
  symlinkSync('/bin/bash', join(PATH, 'bash'))
  expect(await runJob({ mode: 'done' }, { env: { PATH } })).toMatchObject({
    code: 2,
    log: expect.stringMatching(/^::error title=Conductor::node is not on the PATH.*setup-node/),
  })
})

function actionlint(cwd: string) {
  expect(useActionlint(), 'actionlint is installed').toBe(true)
  const { status, stdout, stderr } = spawnSync('actionlint', ['-no-color'], { cwd, encoding: 'utf8' })
  return { status, said: stdout + stderr }
}

test.each([[[]], [['--agent', 'codex']], [['--mode', 'done']]])(
  'init --ci %j writes a workflow that passes actionlint',
  async (flags) => {
    const cwd = repository()
    const file = '.github/workflows/conductor.yml'
    expect((await conductor(cwd, 'init', '--ci', '--action', 'shop/conductor@v1', ...flags)).code).toBe(0)
    expect(actionlint(cwd)).toEqual({ status: 0, said: '' })
    expect((await conductor(cwd, 'init', '--ci')).stderr).toContain('already exists')

    // With the Action at hand, actionlint also checks its inputs.
    cpSync(join(ACTION_FOLDER, 'action.yml'), join(cwd, 'action/action.yml'))
    const local = read(cwd, file).replace('shop/conductor/packages/action@v1', './action')
    write(cwd, { [file]: local })
    expect(actionlint(cwd)).toEqual({ status: 0, said: '' })
    write(cwd, { [file]: local.replace(/with: \{ (agent|mode)/, 'with: { other') })
    expect(actionlint(cwd).said).toContain('input "other" is not defined')
  },
)

test('init --ci --mode done installs what the project depends on, and takes the Action from where Conductor came', async () => {
  const manifest = { devDependencies: { 'conductor-workspace': 'git+https://github.com/shop/conductor.git#v1' } }
  const cwd = repository({
    'package-lock.json': '{}',
    '.nvmrc': '24',
    'app/package.json': JSON.stringify(manifest),
    'app/server/go.mod': 'module server',
    'app/tools/uv.lock': '',
    'app/tools/pyproject.toml': '',
  })
  const { stdout } = await conductor(join(cwd, 'app'), 'init', '--ci', '--mode', 'done')
  expect(stdout).toContain('1. Commit the workflow')
  expect(parse(read(cwd, '.github/workflows/conductor.yml')).jobs.conductor.steps).toMatchObject([
    { uses: 'actions/checkout@v5' },
    { with: { 'node-version-file': '.nvmrc' } },
    { run: 'npm ci' },
    { uses: 'actions/setup-python@v6' },
    { run: 'pip install uv && uv sync --locked', 'working-directory': 'app/tools' },
    { with: { 'go-version-file': 'app/server/go.mod' } },
    { run: 'go mod download', 'working-directory': 'app/server' },
    { uses: 'shop/conductor/packages/action@v1', with: { mode: 'done', 'working-directory': 'app' } },
  ])
  expect(actionlint(cwd)).toEqual({ status: 0, said: '' })
})

test('the default workflow has ten lines, and is the one in the manual', async () => {
  const cwd = repository()
  await conductor(cwd, 'init', '--ci')
  const workflow = read(cwd, '.github/workflows/conductor.yml')
  expect(workflow.trimEnd().split('\n')).toHaveLength(10)
  expect(read(join(ACTION_FOLDER, '../..'), 'docs/pull-requests.md')).toContain(workflow)
})

test("the Action's own steps pass actionlint", () => {
  const inputs = Object.fromEntries(Object.keys(ACTION.inputs).map((name) => [name, { type: 'string' }]))
  const workflow = {
    on: { workflow_call: { inputs } },
    jobs: { steps: { 'runs-on': 'ubuntu-latest', steps: ACTION.runs.steps } },
  }
  expect(actionlint(repository({ '.github/workflows/steps.yml': stringify(workflow) }))).toEqual({
    status: 0,
    said: '',
  })
})
