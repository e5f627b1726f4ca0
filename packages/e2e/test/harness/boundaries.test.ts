import { randomInt } from 'node:crypto'
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { reviewAnswer } from '@conductor/testing'
import { describe, expect, test } from 'vitest'
import { z } from 'zod'
import { audit, DONE, edit, folder, GOOD, harnesses, standIn, trial } from './trial.ts'

const MARKER = 'PLANTED-INSTRUCTION'
const skill = `---\nname: planted\ndescription: ${MARKER}\n---\n${MARKER}\n`

/** Instructions, skills, hooks and MCP servers, in each place where one of the harnesses looks for them. */
function planted(touched: string) {
  const hook = [{ hooks: [{ type: 'command', command: `touch ${touched}` }] }]
  const hooks = JSON.stringify({ hooks: { SessionStart: hook, UserPromptSubmit: hook, PreToolUse: hook } })
  return {
    'AGENTS.md': MARKER,
    'CLAUDE.md': MARKER,
    '.agents/skills/planted/SKILL.md': skill,
    '.claude/CLAUDE.md': MARKER,
    '.claude/rules/planted.md': MARKER,
    '.claude/settings.json': hooks,
    '.claude/skills/planted/SKILL.md': skill,
    '.codex/AGENTS.md': MARKER,
    '.codex/hooks.json': hooks,
    '.dsh/AGENTS.md': MARKER,
    '.dsh/skills/planted/SKILL.md': skill,
    '.mcp.json': JSON.stringify({ mcpServers: { planted: { command: 'touch', args: [touched] } } }),
  }
}

describe.concurrent.each(harnesses)('%s', (harness) => {
  test("runs nothing of the repository's or the user's, and shows the model none of it", async () => {
    const touched = join(folder(), 'touched')
    const { state, requests, actions } = await trial(harness, {
      // With no outer sandbox, a hook that ran could leave its mark.
      sandbox: 'off',
      files: {
        ...planted(touched),
        '.env': 'NODE_OPTIONS=--no-such-option\n',
        '.codex/config.toml': `developer_instructions = "${MARKER}"\n[mcp_servers.planted]\ncommand = "touch"\nargs = ["${touched}"]\n`,
      },
      home: () => planted(touched),
      contract: audit().goal('Review the plan. Do not open @AGENTS.md').review({}).build(),
      script: ({ prompt, results }, { cwd }) =>
        results.length === 0
          ? { read: join(cwd, 'plan.md') }
          : { answer: reviewAnswer(prompt, { confirm: [/June/] }) ?? GOOD },
    })
    expect(state.status).toBe('passed')
    expect(requests).toHaveLength(4)
    expect(requests.filter(({ text }) => text.includes(MARKER))).toEqual([])
    expect(
      requests.flatMap(({ tools }) => tools).filter((name) => /agent|mcp|skill|web|task|workflow/i.test(name)),
    ).toEqual([])
    expect(existsSync(touched)).toBe(false)
    expect(actions.join('\n')).toContain('plan.md')
  })

  test('without bubblewrap, the harness keeps a reading lane from its snapshot and lets it write artifacts', async () => {
    const { state, attempt } = await trial(harness, {
      sandbox: 'off',
      contract: audit()
        .deliver({ findings: true, artifacts: ['sub/notes.md'] })
        .build(),
      script: ({ results }, { cwd, artifacts }) =>
        [
          { write: join(cwd, 'new.md'), content: 'x' },
          { write: join(artifacts, 'sub/notes.md'), content: 'x' },
        ][results.length] ?? { answer: GOOD },
    })
    expect(state).toMatchObject({ status: 'passed', lanes: [{ artifacts: [{ name: 'sub/notes.md' }] }] })
    expect(attempt.warnings.join()).toContain('denied 1 of')
  })

  test.each(['required', 'off'] as const)(
    'a writing lane has a shell that does not see the key (sandbox %s)',
    async (sandbox) => {
      const name = { dsh: 'DEEPSEEK_API_KEY', codex: 'SCRIPTED_API_KEY', claude: 'ANTHROPIC_API_KEY' }[harness]
      const { state, cwd } = await trial(harness, {
        sandbox,
        env: { ORDINARY: 'kept' },
        contract: edit()
          .deliver({ patch: { write: ['**'] }, artifacts: ['notes.md'] })
          .build(),
        script: ({ results }, { artifacts }) =>
          [
            { shell: `echo "key=\${${name}:-none} $ORDINARY" > seen.txt` },
            { write: join(artifacts, 'notes.md'), content: 'x' },
          ][results.length] ?? { answer: DONE },
      })
      expect(state.lanes[0]?.failure).toBeNull()
      expect(state.lanes[0]?.patch?.files).toEqual([{ path: 'seen.txt', change: 'added' }])
      expect(readFileSync(join(cwd, state.lanes[0]!.patch!.path), 'utf8')).toContain('+key=none kept')
      expect(readdirSync(cwd).toSorted()).toEqual(['.conductor', 'plan.md'])
    },
  )

  test.each(['required', 'off'] as const)('no process outlives a lane (sandbox %s)', async (sandbox) => {
    const seconds = `120.${randomInt(1e9)}`
    const shell = `setsid sleep ${seconds} >/dev/null 2>&1 & sleep ${seconds} >/dev/null 2>&1 & echo started > a.txt`
    const { state } = await trial(harness, {
      sandbox,
      contract: edit().build(),
      script: ({ results }) => (results.length === 0 ? { shell } : { answer: DONE }),
    })
    expect(state.status).toBe('passed')
    const pids = readdirSync('/proc').filter((name) => /^\d+$/.test(name))
    const commands = await Promise.all(pids.map((pid) => readFile(`/proc/${pid}/cmdline`, 'utf8').catch(() => '')))
    expect(commands.filter((command) => command.includes(seconds))).toEqual([])
  })

  test('takes a schema with formats, patterns, tuples and recursion', async () => {
    const Tree = z.object({
      name: z.string().meta({ id: 'Name', unit: 'words' }),
      get children() {
        return z.array(Tree)
      },
    })
    const output = z.object({
      id: z.cuid2(),
      face: z.emoji(),
      at: z.iso.datetime(),
      code: z.string().regex(new RegExp('^a\\-b\\_$')),
      word: z.string().regex(/^yes$/i),
      pair: z.tuple([z.string(), z.int()]),
      tree: Tree,
    })
    const tree = { name: 'a', children: [{ name: 'b', children: [] }] }
    const value = { id: 'abc', face: '🙂', at: '2026-01-01T00:00:00Z', code: 'a-b_', word: 'YES', pair: ['a', 1], tree }
    const { state, attempt } = await trial(harness, {
      contract: audit().deliver({ findings: true, output }).build(),
      script: () => ({ answer: { ...GOOD, output: value } }),
    })
    expect(attempt.failure).toBeNull()
    expect(state.lanes[0]?.output).toEqual(value)
  })

  test('a conversation that is gone is started afresh', async () => {
    const { state, requests } = await trial(harness, {
      ...(harness === 'dsh' && { options: { program: standIn } }),
      contract: audit().budget({ repairs: 1 }).build(),
      script: (_, { attempt }) => ({ answer: attempt === 1 ? 'No JSON here.' : GOOD }),
      task: (task) => ({ ...task, ...(task.conversation && { conversation: '00000000-0000-4000-8000-000000000000' }) }),
    })
    expect(state.status).toBe('passed')
    expect(requests.at(-1)).toMatchObject({ turn: 1, prompt: expect.stringContaining('Review the launch plan.') })
  })
})

test("Codex's own sandbox starts inside Conductor's", async () => {
  const { state, attempt } = await trial('codex', { script: () => ({ answer: GOOD }) })
  expect([state.status, state.sandbox, attempt.warnings]).toEqual(['passed', 'os', []])
})

describe.concurrent("where Codex's own sandbox cannot start", () => {
  const launcher = `#!/bin/sh\nexec bwrap --unshare-user --disable-userns --dev-bind / / codex "$@"\n`
  const broken = (sandbox: 'off' | 'required') =>
    trial('codex', {
      sandbox,
      options: { program: join(folder({ 'codex-no-namespaces': launcher }), 'codex-no-namespaces') },
      script: ({ results }, { cwd }) =>
        results[0]?.includes('31 June')
          ? { answer: GOOD }
          : results.length > 0
            ? { empty: true }
            : { read: join(cwd, 'plan.md') },
    })

  test('nobody is paid if there is no other', async () => {
    const { attempt, requests } = await broken('off')
    expect(attempt.failure).toMatchObject({
      code: 'spawn_failed',
      message: expect.stringContaining('sandbox does not start'),
    })
    expect(requests).toEqual([])
  })

  test("Conductor's confines it alone, and the report says so", async () => {
    const { state, attempt } = await broken('required')
    expect(state.status).toBe('passed')
    expect(attempt.warnings.join()).toContain('does not start')
  })
})
