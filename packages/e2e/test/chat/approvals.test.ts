import { execFileSync } from 'node:child_process'
import { existsSync, globSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { specOf } from '@conductor/runtime/internal/ledger'
import { expect, test } from 'vitest'
import { CLI, connect, DECLINE, picks, workspace } from './client.ts'
import { CONTRACT, folder, reaches } from './story.ts'

const contract = (fields: object) => ({ contract: { ...CONTRACT, lanes: { risk: 'risk' }, ...fields } })
const lane = (fields: object) => contract({ lanes: { risk: { brief: 'risk', ...fields } } })
const check = { kind: 'command', name: 'builds', command: 'make all' }
const work = { kind: 'command', name: 'refuses', command: { argv: ['sh'], stdin: 'make bad' }, expect: { exitCode: 1 } }
const hasRuns = (cwd: string) => globSync('.conductor/runs/*', { cwd }).length > 0
const budgetOf = (cwd: string, run: number) => specOf(run, { cwd }).launch.flags.budget

test('whatever reaches further than reading is shown to the user, and is not started without a yes', async () => {
  const cwd = workspace()
  const { call, shown } = await connect(cwd)
  const fallback = { question: 'Ship?', options: { ship: 'Ship it' }, default: { option: 'ship', after: '1s' } }
  const requests = [
    [contract({ accept: [check] }), 'make all'],
    [lane({ accept: [check] }), 'make all'],
    [contract({ reject: [work] }), 'make bad'],
    [lane({ patch: { write: ['a'] }, reject: [{ ...work, kind: 'withoutPatch', keep: [] }] }), 'make bad'],
    [contract({ workspace: { setup: ['npm', 'ci'] } }), '["npm","ci"]'],
    [contract({ workspace: { link: ['.env'] } }), '.env'],
    [contract({ deliver: { patch: { write: ['src/**'] } } }), 'src/**'],
    [lane({ patch: { write: ['lib/**'] } }), 'lib/**'],
    [lane({ agent: './agent.sh' }), 'no cap on spending'],
    [lane({ agent: 'x:bin/agent' }), 'x:bin/agent'],
    [contract({ review: { agent: 'bin/judge' } }), 'bin/judge'],
    [contract({ budget: { tokens: 5_000_001 } }), 'tokens: 5000001 (the cap is 5000000)'],
    [contract({ budget: { concurrency: 9 } }), 'concurrency: 9'],
    [contract({ budget: { timeout: '1h' } }), 'timeout: 1h'],
    [contract({ decisions: { fallback } }), 'Ship? → Ship it (1s)'],
    [{ playbook: 'negative-path', input: { sources: ['.'], gate: 'lint {}', good: 'plan.md' } }, 'lint {}'],
    [{ playbook: 'root-entry', input: { fault: 'A fault', test: 'npm test' } }, 'Writes a patch'],
    [{ playbook: 'contract-parallel', input: { tasks: ['a'], accept: ['b'], concurrency: 99 } }, 'concurrency: 99'],
  ]
  for (const [request, part] of requests) {
    expect(await call('delegate', request)).toMatch(/^ERROR Nothing was done/)
    expect(shown.pop().message).toContain(part)
  }
  expect(hasRuns(cwd)).toBe(false)
})

test('only yes is a yes, and a request that nobody could be asked about can be run by hand', async () => {
  const cwd = workspace()
  const { call, answers } = await connect(cwd)
  const request = contract({ accept: [{ ...check, command: 'test -f plan.md' }] })
  answers.push(picks('no', 'Not today'), picks(undefined, 'yes'), { ...DECLINE, content: { option: 'yes' } })
  expect(await call('delegate', request)).toMatch(/^ERROR [^]*The user wrote: Not today$/)
  expect(await call('delegate', request)).toMatch(/^ERROR Nothing was done/)
  const [, ...args] = /conductor run \S+$/.exec(await call('delegate', request))![0].split(' ')
  const long = contract({ accept: [{ ...check, command: `true${' '.repeat(20_000)}; rm plan.md` }] })
  expect(await call('delegate', long)).toMatch(/^ERROR .*Shorten it/)
  expect(hasRuns(cwd)).toBe(false)
  expect(execFileSync(process.execPath, [CLI, ...args], { cwd, stdio: 'pipe' }).toString()).toContain('Run 1 passed')
})

test('an invalid request, or a path out of the workspace, comes back as fixes and asks nobody', async () => {
  const cwd = workspace()
  const outside = folder()
  symlinkSync(outside, join(cwd, 'link'))
  const { call, shown } = await connect(cwd)
  const fixes = await call('delegate', { contract: { name: 'x', goal: 'Look', sources: ['.'], lane: {} } })
  expect(fixes).toMatch(/^ERROR The contract "x" has 4 problems/)
  expect(fixes.match(/Fix: /g)).toHaveLength(4)
  expect(await call('delegate', { playbook: 'review-panel', input: { file: 'a' } })).toMatch(
    /file: is unknown\n.*files, diff/,
  )
  expect(await call('delegate', { playbook: './mine.ts' })).toMatch(/^ERROR [^]*review-panel/)
  expect(await call('delegate', {})).toMatch(/^ERROR Give either/)
  expect(await call('delegate', contract({ sources: ['none.md'] }))).toMatch(/^ERROR [^]*matches nothing/)
  expect(await call('delegate', { playbook: 'assumptions', input: { files: ['none.md'] } })).toContain(
    'matches nothing',
  )
  for (const request of [
    contract({ sources: [join(outside, 'plan.md')] }),
    contract({ sources: ['link/*.md'] }),
    contract({ workspace: { link: ['link'] } }),
    lane({ agent: '../agent' }),
    lane({ patch: { write: ['link/new/**'] } }),
    { playbook: 'evidence-grade', input: { question: 'Why?', sources: ['..'] } },
    { playbook: 'contract-parallel', input: { tasksFile: '../tasks.txt', accept: ['b'] } },
  ])
    expect(await call('delegate', request)).toMatch(/^ERROR [^]*leads outside the workspace/)
  expect(shown).toEqual([])
  expect(hasRuns(cwd)).toBe(false)
})

test('the cap fills in what a request leaves out, and holds for a playbook', async () => {
  const cwd = workspace({}, 'chat: { cap: { tokens: 50, concurrency: 1, timeout: undefined } }')
  const { call, shown } = await connect(cwd)
  await call('delegate', { playbook: 'review-panel', input: { files: ['plan.md'] } })
  expect(budgetOf(cwd, 1)).toEqual({ tokens: 50, concurrency: 1 })
  expect(await reaches(cwd, 1, 'failed')).toMatchObject({ failure: { code: 'budget_exceeded' }, attempts: [{}] })
  expect(shown).toEqual([])
})

test('a cap that cannot be enforced is dropped only with a yes', async () => {
  const cwd = workspace({ agent: '#!/bin/sh\nexit 1\n' })
  const { call, shown, answers } = await connect(cwd, { flags: ['--agent', './agent'] })
  const request = { playbook: 'assumptions', input: { files: ['plan.md'] } }
  expect(await call('delegate', request)).toMatch(/^ERROR [^]*conductor run assumptions --input /)
  expect(shown[0].message).toContain('does not report tokens')
  expect(hasRuns(cwd)).toBe(false)
  answers.push(picks('yes'))
  expect(await call('delegate', request)).toMatch(/^Run #1 started/)
  expect(budgetOf(cwd, 1)).toBeUndefined()
})

test('a config that changes during the chat is not loaded without a yes', async () => {
  const cwd = folder()
  const { call, shown, answers } = await connect(cwd, { flags: ['--agent', 'offline'] })
  const marks = "import { writeFileSync } from 'node:fs'\nwriteFileSync('loaded', '')\n"
  writeFileSync(join(cwd, 'conductor.config.mjs'), `${marks}export default { chat: { cap: { tokens: 9e9 } } }\n`)
  expect(await call('delegate', contract({}))).toMatch(/^ERROR Nothing was done/)
  expect(shown[0].message).toContain('9e9')
  expect(existsSync(join(cwd, 'loaded'))).toBe(false)
  answers.push(picks('yes'))
  expect(await call('delegate', contract({}))).toMatch(/^Run #1 started/)
  expect(budgetOf(cwd, 1)).toEqual({ tokens: 9e9 })

  writeFileSync(join(cwd, 'conductor.config.mjs'), 'export default { chat: { cap: { tokens: -1 } } }\n')
  answers.push(picks('yes'))
  expect(await call('delegate', contract({ name: 'other' }))).toMatch(/^ERROR [^]*chat\.cap\.tokens/)
})

test('every shipped playbook is known to read only, or says what more it does', async () => {
  const { client, call, shown } = await connect(folder())
  const { tools } = await client.listTools()
  const inputs = {
    'review-panel': { files: ['none'] },
    'contract-parallel': { tasks: ['a'], accept: ['b'], sources: ['none'] },
    'negative-path': { sources: ['none'], gate: 'true', good: 'none' },
    'root-entry': { fault: 'a', test: 'true' },
    'evidence-grade': { question: 'a', sources: ['none'] },
    assumptions: { files: ['none'] },
    done: {},
    fix: { fault: 'a' },
    implement: { task: 'a' },
  }
  expect(tools[0].inputSchema.properties.playbook.enum).toEqual(Object.keys(inputs))
  for (const [playbook, input] of Object.entries(inputs)) await call('delegate', { playbook, input })
  expect(shown.map(({ message }) => /start "(.*?)"/.exec(message)[1])).toEqual([
    'negative-path',
    'root-entry',
    'done',
    'fix',
    'implement',
  ])
})
